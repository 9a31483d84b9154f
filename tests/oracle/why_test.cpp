#include <gmock/gmock.h>

#include "tests/program.hpp"

namespace arbiter {
namespace {

void expect_why(std::vector<std::string> arguments, int status, const std::string& words) {
  arguments.insert(arguments.begin(), "why");
  const ProgramRun run = run_arbiter(arguments);
  EXPECT_EQ(run.status, status) << run.output;
  EXPECT_THAT(run.output, testing::HasSubstr(words));
}

TEST(Why, AllowsALegalMoveByItsArticle) {
  expect_why({"g1f3"}, 0, "Nf3 is legal (Article 3.6).\nThe knight on g1 may go to f3");
  expect_why({"--moves", "1.e4 Nf6 2. e5 2... d5", "ed6"}, 0, "exd6 is legal (Article 3.7.3.1)");
  expect_why({"--fen", "4k3/8/8/8/8/8/8/4K2R w K -", "0-0"}, 0, "O-O is legal (Article 3.8.2)");
  expect_why({"--chess960", "--fen", "4k3/8/8/8/8/8/8/4K2R w K -", "e1h1"}, 0, "O-O is legal (Guideline II.3)");
  expect_why({"--fen", "4k3/8/8/8/8/8/8/4K3 w - -", "Ke2"}, 0, "The game has already ended: dead (Article 5.2.2)");
}

TEST(Why, RefusesAnIllegalMoveByItsArticle) {
  expect_why({"--fen", "7k/8/8/KPp4r/8/8/8/8 w - c6 0 2", "bxc6"}, 1, "bxc6 is illegal (Article 3.9.2).\nCapturing en");
  expect_why({"O-O"}, 1, "(Article 3.8.2.2).\nWhite may not castle kingside: the bishop on f1 is in the way.");
  expect_why({"--fen", "4k3/7p/8/8/8/8/8/4K3 w - -", "Qd4"}, 1, "White has no queen.");
}

TEST(Why, NamesTheFaultInBadInput) {
  expect_why({"hello"}, 2, "'hello' is not a move");
  expect_why({"\x1b[2J"}, 2, "'\\x1b[2J' is not a move");
  expect_why({"--moves", "d3 d6 Nf3 Nf6", "Nd2"}, 2, "ambiguous");
  expect_why({"--moves", "e4 e4", "Nf3"}, 2, "--moves, half-move 2: ");
  expect_why({"--fen", "8/8 w - -", "e4"}, 2, "FEN field 1 (placement)");
  expect_why({}, 2, "MOVE");
}

}  // namespace
}  // namespace arbiter
