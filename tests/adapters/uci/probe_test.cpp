// UCI engines that we have never seen, played by the fake.
#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

class PerftDialects : public testing::TestWithParam<std::string> {};

TEST_P(PerftDialects, AreLearnedFromAnEngineThatIsWrongInTheTrialPositions) {
  const auto driver = fake_driver("uci,no-double-step," + GetParam());
  EXPECT_THAT(answers(*driver, {en_passant_position, "moves", "perft 2", "play e5d6", "perft 1", mated_position,
                                "moves", "perft 2", "position " + to_fen(initial_position()), "perft 1"}),
              ElementsAre(its_moves, "19", "3", "", "0", "12"));
  EXPECT_FALSE(driver->info().capabilities.is_partly_observable(Request::Moves));
}

INSTANTIATE_TEST_SUITE_P(Uci, PerftDialects,
                         testing::Values("go-perft", "padded", "dperft", "go-perft-divide", "splitperft", "numbered",
                                         "labelled", "bare-numbers", "no-total"));

TEST(UnknownUci, ACountWithoutAListComesWithTheBestMove) {
  const auto driver = fake_driver("uci,count-only");
  EXPECT_THAT(answers(*driver, {en_passant_position, "perft 1", "moves"}), ElementsAre("5", EndsWith(" ...")));
}

TEST(UnknownUci, APerftThatIgnoresThePositionIsNotUsed) {
  EXPECT_FALSE(fake_driver("uci,own-position")->info().capabilities.has(Request::Perft));
}

TEST(UnknownUci, MultiPvIsAWholeListOnlyIfTheSearchTakesNoShortCuts) {
  EXPECT_THAT(answers(*fake_driver("uci,multipv"), {en_passant_position, "moves"}), ElementsAre(its_moves));
  EXPECT_THAT(answers(*fake_driver("uci,multipv,stops-at-mate"), {"position 7k/8/6K1/8/8/8/8/R7 w - - 0 60", "moves"}),
              ElementsAre("a1a8 ..."));
}

TEST(UnknownUci, SearchmovesAnswersForOneMove) {
  const auto driver = fake_driver("uci,searchmoves,no-en-passant");
  EXPECT_FALSE(driver->info().capabilities.has(Request::Moves));
  EXPECT_THAT(answers(*driver, {en_passant_position, "legal e5e6", "legal e5d6", "legal e5f6"}),
              ElementsAre("true", "false", "false"));
}

TEST(UnknownUci, ASearchThatRunsOutOfTimeIsUnseenAndNoHang) {
  const auto driver = fake_driver("uci,multipv,thinks-for-ever-in-check");
  EXPECT_THAT(answers(*driver, {"position 7k/8/8/8/8/8/8/K6r w - - 0 30", "moves", en_passant_position, "moves"}),
              ElementsAre("unseen", its_moves));
}

TEST(UnknownUci, AGameTooLongForTheInputBufferIsUnseenButOneTooLongForTheHistoryIsNot) {
  const auto count_after_check = [](const std::string& traits, int laps) {
    Texts lines{"position 7k/7p/8/8/8/8/8/KR6 w - - 0 60"};
    for (int lap = 0; lap < laps; ++lap) lines.emplace_back("play a1a2 h8g8 a2a1 g8h8");
    lines.insert(lines.end(), {"play b1b8", "perft 1"});
    return answers(*fake_driver("uci,go-perft," + traits), lines).at(0);
  };
  EXPECT_EQ(count_after_check("short-buffer", 40), "1");
  EXPECT_EQ(count_after_check("short-buffer", 60), "unseen");
  EXPECT_EQ(count_after_check("short-buffer,single-spaces", 40), "1");
  EXPECT_EQ(count_after_check("short-buffer,single-spaces", 60), "unseen");
  EXPECT_EQ(count_after_check("single-spaces", 400), "1");
  EXPECT_EQ(count_after_check("short-history", 60), "6");  // That of an earlier position.
}

TEST(UnknownUci, TheInputBufferIsFoundByASearchAlone) {
  EXPECT_THAT(fake_driver("uci,short-buffer")->info().profile, HasSubstr("longest_command: 950"));
}

TEST(UnknownUci, FillerInAPrintedFenIsNotJudged) {
  EXPECT_THAT(answers(*fake_driver("uci,go-perft,filler-counters"), {en_passant_position, "fen"}),
              ElementsAre("7k/8/8/3pP3/8/8/8/K7 w - d6 * * ..."));
}

TEST(UnknownUci, AMoveNumberThatIsOneOffIsNoFiller) {
  EXPECT_THAT(answers(*fake_driver("uci,go-perft,low-move-number"), {"position 7k/8/8/8/8/8/P7/K7 w - - 3 40", "fen"}),
              ElementsAre("7k/8/8/8/8/8/P7/K7 w - - 3 39"));
}

TEST(UnknownUci, AFamiliarNameWithOtherCommandsIsProbed) {
  EngineConfig spec{.command = fake_command("uci,calls-itself-stockfish,splitperft"), .protocol = "uci"};
  spec.timeout = std::chrono::seconds(1);
  EXPECT_THAT(answers(*connect(spec)(), {en_passant_position, "moves"}), ElementsAre(its_moves));
}

TEST(UnknownUci, ACrashIsBlamedOnItsStepAndTheNextCaseRuns) {
  const auto driver = fake_driver("uci,go-perft,crashes-on-promotion");
  const Exchange exchange = driver->replay(parse_case({en_passant_position, "moves", promotion_position, "moves"}));
  ASSERT_TRUE(exchange.failure);
  EXPECT_EQ(exchange.failure->kind, EngineFailure::Kind::Crash);
  EXPECT_EQ(exchange.replies.size(), 3U);
  EXPECT_EQ(exchange.transcript.back(), "go perft 1");
  EXPECT_THAT(answers(*driver, {promotion_position, "moves"}), ElementsAre(HasSubstr("SIGKILL")));
  EXPECT_THAT(answers(*driver, {en_passant_position, "moves"}), ElementsAre(its_moves));
  EXPECT_THAT(driver->info().name, Not(HasSubstr("\x07")));
}

}  // namespace
}  // namespace arbiter
