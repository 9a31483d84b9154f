// Engines that we have never seen, played by the fake.
#include "model/case_text.hpp"
#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

const std::string en_passant_position = "position 7k/8/8/3pP3/8/8/8/K7 w - d6 0 30";
const std::string its_moves = "a1a2 a1b1 a1b2 e5d6 e5e6";
const std::string mated_position = "position R6k/8/6K1/8/8/8/8/8 b - - 0 60";
const std::string castling_position = "position 4k3/8/8/8/8/8/8/4K2R w K - 0 30";
const std::string promotion_position = "position 7k/P7/8/8/8/8/8/K7 w - - 0 60";

class PerftDialects : public testing::TestWithParam<std::string> {};

TEST_P(PerftDialects, AreLearnedFromAnEngineThatIsWrongInTheTrialPositions) {
  const auto driver = fake_driver("uci,no-double-step," + GetParam());
  EXPECT_THAT(answers(*driver, {en_passant_position, "moves", "perft 2", "play e5d6", "perft 1", mated_position,
                                "moves", "perft 2", "position " + to_fen(initial_position()), "perft 1"}),
              ElementsAre(its_moves, "19", "3", "", "0", "12"));
  EXPECT_FALSE(driver->info().capabilities.has_in_part(Request::Moves));
}

INSTANTIATE_TEST_SUITE_P(Uci, PerftDialects,
                         testing::Values("go-perft", "padded", "dperft", "go-perft-divide", "splitperft", "numbered",
                                         "labelled", "no-total"));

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

TEST(UnknownUci, FillerInAPrintedFenIsNotJudged) {
  EXPECT_THAT(answers(*fake_driver("uci,go-perft,filler-counters"), {en_passant_position, "fen"}),
              ElementsAre("7k/8/8/3pP3/8/8/8/K7 w - d6 * * ..."));
}

TEST(UnknownUci, AFamiliarNameWithOtherCommandsIsProbed) {
  EngineSpec spec{.command = fake_command("uci,calls-itself-stockfish,splitperft"), .protocol = "uci"};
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

TEST(OwnProfile, TheFrozenSampleDrivesADialectThatProbingCannotFind) {
  const auto driver = connect({.command = fake_command("uci,own-words,filler-counters"),
                               .profile = ARBITER_SOURCE_DIR "/tests/adapters/dialects/profile_v1.yaml"})();
  EXPECT_EQ(driver->info().capabilities.max_perft_depth, 3);
  EXPECT_THAT(answers(*driver, {en_passant_position, "moves", "fen", "perft 2"}),
              ElementsAre(its_moves, "7k/8/8/3pP3/8/8/8/K7 w - d6 * * ...", "19"));
}

TEST(OwnProfile, OneThatDoesNotFitSaysSoAndAccusesNobody) {
  const EngineSpec spec{.command = fake_command("uci,dies-on-unknown-input"),
                        .profile = ARBITER_SOURCE_DIR "/tests/adapters/dialects/profile_v1.yaml"};
  EXPECT_THAT(message_of<CannotDrive>([&] { connect(spec); }), AllOf(HasSubstr("does not fit"), HasSubstr("'moves'")));
}

TEST(UnknownXboard, AFaultyUndoSpoilsNoProbeButShowsOnItsOwnRoute) {
  const auto driver = fake_driver("xboard,usermove,undo-loses-castling");
  EXPECT_THAT(answers(*driver, {castling_position, "legal h1h2", "legal e1g1", "play h1h2", "undo", "legal e1g1"}),
              ElementsAre("true", "true", "false"));
  const Exchange exchange = driver->replay(parse_case({castling_position, "legal h1h2", "legal e1g1"}));
  EXPECT_THAT(exchange.transcript, Not(testing::Contains("undo")));
  EXPECT_EQ(exchange.transcript.back(), "usermove e1g1");
}

TEST(UnknownXboard, AnAcceptedIllegalMoveSpoilsNoOtherProbe) {
  EXPECT_THAT(
      answers(*fake_driver("xboard,no-undo,castles-through-check"),
              {"position 4kr2/8/8/8/8/8/8/4K2R w K - 0 30", "legal h1h2", "legal e1g1", "legal e8e7", "legal e1d1"}),
      ElementsAre("true", "true", "false", "true"));
}

TEST(UnknownXboard, AnEngineOlderThanPingAndSetboardIsSetUpByEdit) {
  const auto driver = connect({.command = fake_command("xboard,version-1")})();
  EXPECT_THAT(
      answers(*driver, {en_passant_position, "legal e5d6", "legal e5f6", "position 7k/8/8/8/8/8/8/K5R1 b - - 0 9",
                        "legal h8h7", "position 4k3/8/8/8/8/8/8/4K2R w - - 0 30", "legal e1g1",
                        "position 7k/8/8/8/8/8/8/KR6 w - - 99 90", "play b1b2", "fifty"}),
      ElementsAre("true", "false", "true", "unseen", "unseen"));
}

TEST(UnknownXboard, SilenceIsNotAcceptanceFromAnEngineThatNeverRefuses) {
  const auto driver = fake_driver("xboard,drops-illegal-moves");
  EXPECT_FALSE(driver->info().capabilities.has(Request::Legal));
  EXPECT_THAT(answers(*driver, {"position 7k/8/8/8/8/8/r7/6rK w - - 0 30", "moves"}), ElementsAre("h1g1 ..."));
}

TEST(UnknownXboard, OnlyTheDrawsThatItAnnouncesAreCapabilities) {
  const Capabilities modest = fake_driver("xboard,announces-no-draws")->info().capabilities;
  EXPECT_TRUE(modest.has(Request::Stalemate));
  EXPECT_FALSE(modest.has(Request::Threefold) || modest.has(Request::Fifty) || modest.has(Request::Insufficient));
}

TEST(UnknownXboard, DrawsAnnouncedEarlyOrLateAreSeen) {
  EXPECT_THAT(answers(*fake_driver("xboard,draws-at-second-occurrence,draws-at-101"),
                      {"position " + to_fen(initial_position()), "play g1f3 g8f6 f3g1 f6g8", "threefold",
                       "position 7k/8/8/8/8/8/8/KR6 w - - 99 90", "fifty", "play b1b2", "fifty"}),
              ElementsAre("true", "unseen", "false"));
}

TEST(UnknownXboard, AReplayWaitsForAResultThatTrailsThePong) {
  const auto driver = fake_driver("xboard,results-trail-pong");
  ASSERT_TRUE(driver->info().capabilities.has(Request::Checkmate));
  const Case mate = parse_case({"position 7k/8/6K1/8/8/8/8/R7 w - - 0 60", "play a1a8", "checkmate"});
  EXPECT_EQ(driver->replay(mate).replies.back().answer, Answer(true));
}

TEST(Perftree, AScriptIsDetectedAndItsArgumentsAreTheTranscript) {
  const auto driver = connect({.command = fake_command("perftree,no-en-passant")})();
  EXPECT_EQ(driver->info().protocol, "perftree");
  EXPECT_THAT(answers(*driver, {en_passant_position, "moves", "play e5e6", "perft 1", mated_position, "moves"}),
              ElementsAre("a1a2 a1b1 a1b2 e5e6", "4", ""));
  EXPECT_THAT(driver->replay(parse_case({en_passant_position, "play e5e6 d5d4", "perft 2"})).transcript,
              ElementsAre("2 '7k/8/8/3pP3/8/8/8/K7 w - d6 0 30' 'e5e6 d5d4'"));
}

TEST(Perftree, AHangIsABreakdown) {
  const auto driver = fake_driver("perftree,hangs-on-promotion");
  driver->set_timeout(std::chrono::milliseconds(200));
  EXPECT_EQ(driver->replay(parse_case({promotion_position, "moves"})).failure.value().kind, EngineFailure::Kind::Hang);
}

TEST(Detection, CopesWithEnginesThatDieOrKeepSilentOrStartLate) {
  const auto protocol_of = [](const std::string& traits) {
    return connect({.command = fake_command(traits)})()->info().protocol;
  };
  EXPECT_EQ(protocol_of("uci,go-perft,dies-on-unknown-input"), "uci");
  EXPECT_EQ(protocol_of("xboard,dies-on-unknown-input"), "xboard");
  EXPECT_EQ(protocol_of("xboard,silent-on-unknown-input,starts-slowly"), "xboard");
  EXPECT_EQ(connect({.command = {ARBITER_PROGRAM, "serve"}})()->info().protocol, "arbiter");
}

TEST(Detection, SaysWhatWasTriedAndWhatWasPrinted) {
  const EngineSpec spec{.command = {"sh", "-c", R"(printf 'no \033[2Jlicence\n' >&2; exit 4)"}};
  EXPECT_THAT(message_of<CannotDrive>([&] { connect(spec); }),
              AllOf(HasSubstr("UCI, with 'uci': exited with status 4"), HasSubstr("licence"), Not(HasSubstr("\x1b")),
                    HasSubstr("arbiter doctor -- sh -c")));
}

TEST(Detection, AnEngineThatShowsNothingCannotBeDriven) {
  EngineSpec spec{.command = fake_command("uci,never-moves"), .protocol = "uci"};
  spec.timeout = std::chrono::milliseconds(100);
  EXPECT_THAT(message_of<CannotDrive>([&] { connect(spec); }),
              AllOf(HasSubstr("shows no moves"), HasSubstr("uciok"), HasSubstr("docs/protocol.md")));
}

}  // namespace
}  // namespace arbiter
