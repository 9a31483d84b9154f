// `arbiter generate`.
#include <gmock/gmock.h>

#include <arbiter/rapidcheck.hpp>
#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/program.hpp"
#include "tests/support/support.hpp"

namespace arbiter {
namespace {

class Generate : public InScratchFolder {
 protected:
  static std::string printed(std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), "generate");
    const ProgramRun run = run_arbiter(arguments);
    EXPECT_EQ(run.status, 0) << run.output;
    return run.output;
  }

  ProgramRun judged(const std::string& name, const std::string& text) {
    std::ofstream(folder / name) << text;
    return run_arbiter({"judge", folder / name});
  }
};

TEST_F(Generate, PrintsWhatThePublicGeneratorsGive) {
  const std::vector<std::string> lines = split(trim(printed({"pins", "--seed", "5", "--count", "3"})), '\n');
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(lines[2], to_fen(gen::position("pins")(rc::Random({5, 0, 2, 0}), 100).value()));
  EXPECT_NE(printed({"pins", "--seed", "6", "--count", "1"}), lines[0] + '\n');
}

TEST_F(Generate, WritesPgnAndEpdThatPassTheJudge) {
  for (const char* situation : {"any", "chess960", "checkmate"}) {
    const std::string pgn = printed({situation, "--format", "pgn", "--count", "40"});
    for (const std::string& line : split(pgn, '\n')) EXPECT_TRUE(line.size() < 80 || line.starts_with('[')) << line;
    const ProgramRun games = judged("games.pgn", pgn);
    EXPECT_EQ(games.status, 0) << games.output;
    const ProgramRun suite = judged("suite.epd", printed({situation, "--format", "epd", "--depth", "2"}));
    EXPECT_EQ(suite.status, 0) << suite.output;
  }
  EXPECT_THAT(printed({"--material", "KvK", "--format", "epd", "--depth", "2", "--count", "1"}),
              testing::MatchesRegex(".* - - 0 [0-9]+ ;D1 [2-8] ;D2 [0-9]+\n"));
}

TEST_F(Generate, GivesTheOraclesAnswersAsJson) {
  const nlohmann::json mate = nlohmann::json::parse(printed({"checkmate", "--format", "jsonl", "--count", "1"}));
  EXPECT_EQ(mate.at("format"), 1);
  EXPECT_EQ(mate.at("checkmate"), true);
  EXPECT_EQ(mate.at("stalemate"), false);
  EXPECT_EQ(mate.at("moves"), nlohmann::json::array());
  EXPECT_EQ(mate.at("perft"), nlohmann::json({0, 0, 0}));

  const nlohmann::json repeated = nlohmann::json::parse(printed({"repetition", "--format", "jsonl", "--count", "1"}));
  Game game(parse_fen(repeated.at("position").get<std::string>()));
  for (const auto& move : repeated.at("play")) game.play(*parse_uci(move.get<std::string>()));
  EXPECT_GE(game.moves().size(), 4U);
  EXPECT_EQ(repeated.at("fen"), to_fen(game.position()));
  EXPECT_EQ(repeated.at("threefold"), occurrences(game.history()) >= 3);
  EXPECT_EQ(repeated.at("san").size(), legal_moves(game.position()).size());
}

TEST_F(Generate, NamesTheBadArgument) {
  for (const auto& [arguments, message] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{{{"generate", "pin"}, "pins, "},
                                                                     {{"generate", "--material", "KQ"}, "--material"},
                                                                     {{"generate", "--count", "-1"}, "--count"},
                                                                     {{"generate", "--format", "xml"}, "jsonl"}}) {
    const ProgramRun run = run_arbiter(arguments);
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.output, testing::HasSubstr(message));
  }
}

}  // namespace
}  // namespace arbiter
