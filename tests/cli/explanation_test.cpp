// What findings say about engines that run as processes: triggers, the engine's own lines, and transcripts.
#include "adapters/process/process.hpp"
#include "model/case_text.hpp"
#include "model/move_kinds.hpp"
#include "tests/cli/support.hpp"

namespace arbiter {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST_F(Certify, ACrashNamesItsTrigger) {
  const auto explanation = [&](const std::string& fen, const std::string& habit) {
    return only_finding("position " + fen + "; moves", {MISBEHAVING_ENGINE, habit})["explanation"].get<std::string>();
  };
  EXPECT_THAT(explanation("4k3/8/8/8/8/8/8/R3K3 w - - 3 900", "nine-bit-move-number"),
              HasSubstr("from move number 512"));
  EXPECT_THAT(explanation("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 90", "short-move-list"),
              HasSubstr("with more than 128 legal moves"));
  EXPECT_THAT(explanation("4k3/8/8/8/8/8/NNNNN3/4K3 w - - 0 90", "short-piece-list"),
              HasSubstr("with more than 3 white knights"));
  EXPECT_THAT(explanation("7k/8/8/3pP3/8/8/8/K7 w - d6 0 30", "crashes"), testing::Not(HasSubstr("It happens")));
}

TEST_F(Certify, ACrashInALongGameNamesItsLength) {
  Game game(parse_fen("r5k1/6pp/8/8/8/8/6PP/1R4K1 w - - 0 40"));
  while (game.moves().size() < 30) game.play(quiet_moves(game).front());
  const json finding = only_finding("position " + to_fen(game.start()) + "; play " + to_uci_list(game.moves()),
                                    {MISBEHAVING_ENGINE, "short-history"});
  EXPECT_THAT(finding["explanation"].get<std::string>(), HasSubstr("when 24 half-moves lead to the position"));
}

TEST_F(Certify, WhatFollowsARefusedPositionIsNotBlamedOnTheEngine) {
  for (const char* habits : {"refuses-high-clock", "refuses-high-clock+holds"}) {
    const json result = report(1, {"--cases", "0", "--only", "fifty-moves/seventy*", "--", MISBEHAVING_ENGINE, habits});
    EXPECT_EQ(result["cut_short"], "");
    EXPECT_THAT(last_run.output, HasSubstr("from half-move clock 141"));
    EXPECT_THAT(last_run.output, testing::Not(HasSubstr("engine/")));
  }
}

TEST_F(Certify, AnEngineThatAnnouncesTheWrongWinnerIsToldSo) {
  const json finding = only_finding("position 7k/8/6K1/8/8/8/8/R7 w - - 0 60; play a1a8; checkmate",
                                    {FAKE_ENGINE, "xboard,wrong-winner"});
  EXPECT_THAT(finding["explanation"].get<std::string>(), HasSubstr("wrong winner"));
  EXPECT_EQ(finding["actual"], "`0-1 {Black mates}`");
}

TEST_F(Certify, AClockThatIsIgnoredInAFenIsNotShownWithCastling) {
  const json finding =
      only_finding("position 7k/8/8/8/8/8/8/R3K3 w Q - 99 90; play e1c1; fifty", {FAKE_ENGINE, "xboard,ignores-clock"});
  EXPECT_NE(finding["moves"][0], "e1c1");
  EXPECT_THAT(finding["explanation"].get<std::string>(), HasSubstr("how it reads the clock of a FEN"));
}

TEST_F(Certify, ATranscriptAloneDrawsTheLineThatTheFindingQuotes) {
  const std::vector<std::string> engine{FAKE_ENGINE, "uci,castles-through-check"};
  const json finding = only_finding("position 4kr2/8/8/8/8/8/8/4K2R w K - 0 30; moves", engine);
  const std::vector<std::string> transcript = finding["transcript"];
  EXPECT_THAT(transcript, testing::IsSupersetOf({"uci", "ucinewgame", "isready"}));
  EXPECT_EQ(finding["actual"], "`bestmove e1g1`");

  Process process(engine);
  for (const std::string& line : transcript) process.send_line(line);
  process.close_input();
  while (process.read_line(real_clock.deadline_in(std::chrono::minutes(1)))) continue;
  EXPECT_EQ(process.log().back(), "bestmove e1g1");
}

}  // namespace
}  // namespace arbiter
