// The short form of the survey: real engines of each protocol, with their faults and their traps.
#include <fstream>
#include <nlohmann/json.hpp>

#include "adapters/process/find_program.hpp"
#include "model/case_text.hpp"
#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

using Json = nlohmann::json;
using testing::ElementsAre;
using testing::IsEmpty;

Json certified(const Texts& arguments) {
  Texts command{ARBITER_PROGRAM, "certify", "--jobs", "1", "--timeout", "30s", "--json", "report.json"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Process process(command);
  const Deadline deadline = real_clock.deadline_in(std::chrono::minutes(5));
  while (process.read_line(deadline)) {
  }
  std::ifstream file(process.working_folder() / "report.json");
  if (!file) throw std::runtime_error("no report:\n" + join(process.log(), "\n"));
  return Json::parse(file);
}

Texts finding_ids(const Json& report) {
  Texts ids;
  for (const Json& finding : report["findings"])
    ids.push_back(finding["id"].get<std::string>() + " " + finding["article"].get<std::string>());
  return ids;
}

TEST(RealEngines, StockfishPassesAndItsDrawRulesAreUntestedWithoutSearches) {
  SKIP_WITHOUT("stockfish");
  const Json report = certified({"--no-builtin-specs", "--cases", "200", "--", "stockfish"});
  EXPECT_EQ(report["verdict"], "pass");
  EXPECT_EQ(report["areas"]["moves"], "pass");
  EXPECT_EQ(report["areas"]["draws"], "untested");
}

// Read from the total, one or two counts in a hundred are too high here.
TEST(RealEngines, StockfishCountsAreNotSpoiltByThePositionSentAfterThem) {
  SKIP_WITHOUT("stockfish");
  Texts lines{"position " + to_fen(initial_position())};
  lines.insert(lines.end(), 10, "play g1f3 g8f6 f3g1 f6g8");
  lines.emplace_back("perft 2");
  const std::vector<Case> cases(1'500, parse_case(lines));
  const std::unique_ptr<Driver> driver = connect({.command = {"stockfish"}, .protocol = "uci"})();
  ASSERT_THAT(driver->info().false_alarm_reason, testing::HasSubstr("commands ahead"));
  const std::vector<Exchange> exchanges = driver->run(cases);
  EXPECT_EQ(
      std::ranges::count(exchanges, "400", [](const Exchange& one) { return to_text(one.replies.back().answer); }),
      1'500);
}

TEST(RealEngines, ABestMoveAloneIsNoFullPass) {
  SKIP_WITHOUT("gnuchess");
  const Json report = certified({"--no-builtin-specs", "--cases", "10", "--", "gnuchess", "--uci"});
  EXPECT_THAT(finding_ids(report), IsEmpty());
  EXPECT_NE(report["areas"]["moves"], "pass");
}

TEST(RealEngines, PhalanxCallsARepetitionThatALostCastlingRightRulesOut) {
  SKIP_WITHOUT("phalanx");
  const Json report = certified({"--only", "9.2.3.2", "--cases", "1", "--", "phalanx"});
  EXPECT_THAT(finding_ids(report), ElementsAre("repetition/ignores-castling-rights 9.2.3.2"));
}

TEST(RealEngines, SjengLosesEnPassantByUndoAndNotByOurProbes) {
  SKIP_WITHOUT("sjeng");
  const auto driver = connect({.command = {"sjeng"}, .protocol = "xboard"})();
  const std::string start = "position 4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1";
  EXPECT_THAT(answers(*driver, {start, "play d7d5", "legal e1e2", "legal e5e6", "legal e5d6", "play e5d6", "undo",
                                "legal e5d6"}),
              ElementsAre("true", "true", "true", "false"));
}

TEST(RealEngines, SjengMayPlayOnOrClaimByItsNextMove) {
  SKIP_WITHOUT("sjeng");
  const auto driver = connect({.command = {"sjeng"}, .protocol = "xboard"})();
  const auto threefold = [&](const std::string& fen, const std::string& moves) {
    const Exchange exchange = driver->replay(parse_case({"position " + fen, "play " + moves, "threefold"}));
    return shown(exchange.replies.back(), Request::Threefold);
  };
  EXPECT_EQ(threefold("6k1/6p1/8/7Q/8/8/rr6/7K w - - 0 40", "h5e8 g8h7 e8h5 h7g8 h5e8 g8h7 e8h5 h7g8 h5e8"), "unseen");
  const std::string rook = "4k3/8/8/8/8/8/8/4K2R w K - 0 40";
  EXPECT_EQ(threefold(rook, "h1h2 e8d8 h2h1 d8e8 h1h2 e8d8 h2h1 d8e8"), "unseen");
  // Here no move repeats a position for the third time, so the claim is wrong.
  EXPECT_EQ(threefold(rook, "h1h2 e8d8 h2h1 d8e8 h1h3 e8e7 h3h1 e7e8"), "true");
}

TEST(RealEngines, HoiChessIsSentNoBadMoveWhileItStarts) {
  SKIP_WITHOUT("hoichess");
  const Texts late{"sh", "-c", "sleep 1; exec \"$0\"", find_program("hoichess")->string()};
  EXPECT_TRUE(connect({.command = late, .protocol = "xboard"})()->info().capabilities.has(Request::Moves));
}

TEST(RealEngines, HoiChessListsMovesAfterItsStopAtAClaimableDrawAndThatIsOnlyANote) {
  SKIP_WITHOUT("hoichess");
  const std::string game = "position 6k1/8/8/8/8/8/R7/1K6 w - - 0 40; play a2a3 g8h8 a3a2 h8g8 a2a3 g8h8 a3a2 h8g8";
  const Json report = certified({"--case", game + "; moves; play a2b2", "--", "hoichess"});
  EXPECT_THAT(finding_ids(report), ElementsAre("repetition/ends-game-unclaimed 9.2"));
  EXPECT_EQ(report["verdict"], "pass");
}

TEST(RealEngines, APerftreeScriptAroundStockfishIsDrivenUnchanged) {
  SKIP_WITHOUT("stockfish");
  const std::string script = R"(printf 'position fen %s moves %s\ngo perft %s\n' "$2" "$3" "$1" | "$0" |
                                sed -n 's/^\([a-h][1-8][a-h][1-8][qrbn]*\): /\1 /p; s/^Nodes searched: /\n/p')";
  const auto driver = connect({.command = {"sh", "-c", script, find_program("stockfish")->string()}})();
  EXPECT_EQ(driver->info().protocol, "perftree");
  EXPECT_THAT(answers(*driver, {"position 7k/3p4/8/4P3/8/8/8/K7 b - - 0 30", "play d7d5", "moves", "perft 2"}),
              ElementsAre("a1a2 a1b1 a1b2 e5d6 e5e6", "19"));
}

}  // namespace
}  // namespace arbiter
