// An answer that agrees with the shortcut passes, so the shortcut must agree with the oracle.
#include <gmock/gmock.h>

#include "generators/families/families.hpp"
#include "generators/stream.hpp"
#include "model/oracle_answer.hpp"
#include "runner/check/case_checker.hpp"
#include "specs/loader/cases.hpp"
#include "specs/loader/loader.hpp"

namespace arbiter {
namespace {

// Two plies show how each move is made, too.
testing::AssertionResult follows_the_oracle(const Case& test_case) {
  CaseGame game;
  for (const Step& step : test_case.steps) {
    apply_step(game, step);
    if (!is_question(step.request)) continue;
    std::vector<Move> ours = fast_legal_moves(game.position());
    std::vector<Move> lawful = legal_moves(game.position());
    std::ranges::sort(ours);
    std::ranges::sort(lawful);
    Shortcut().rules_out_claim(game.history());  // A first use is checked, and throws if it is wrong.
    const bool counts = step.request == Request::AskAll || step.request == Request::Perft;
    if (ours != lawful || (counts && fast_perft(game.position(), 2) != perft(game.position(), 2)))
      return testing::AssertionFailure() << "they differ in " << to_fen(game.position());
  }
  return testing::AssertionSuccess();
}

TEST(FastBoardCertificate, CoversTheScenarios) {
  for (const Scenario& scenario : builtin_scenarios())
    for (const Case& test_case : cases_of(scenario)) ASSERT_TRUE(follows_the_oracle(test_case)) << scenario.id;
}

TEST(FastBoardCertificate, CoversTheGeneratedCases) {
  for (std::uint64_t index = 0; index < 4'000; ++index)
    ASSERT_TRUE(follows_the_oracle(draw_case(generator_of_case(index), 1, index))) << "case " << index;
}

// Checks a run of cases in which the engine makes the same mistake as the fast board.
void check_run(Shortcut shortcut, const Step& question, const Answer& answer, int first_spoilt_case) {
  RunStats stats;
  const Position spoilt = parse_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 9");
  for (int i = 0; i < first_spoilt_case + static_cast<int>(Shortcut::sampling_interval); ++i) {
    const Position position = i < first_spoilt_case ? initial_position() : spoilt;
    const Answer given = position == spoilt ? answer : oracle_answer({&position, 1}, question);
    const CaseCheck check = check_case({{Step::set_up(position), question}}, {{{Done{}}, {given}}}, shortcut, stats);
    ASSERT_THAT(check.mismatches, testing::IsEmpty());
  }
}

std::vector<Move> no_rook_moves(const Position& position) {
  return position.board.count() == 3 ? std::vector{*parse_uci("e1e2")} : legal_moves(position);
}

TEST(Shortcut, AWrongFastBoardEndsTheRunInsteadOfPassingAnEngine) {
  Shortcut wrong_list;
  wrong_list.list_moves = no_rook_moves;
  Shortcut wrong_count;
  wrong_count.count_leaves = [](const Position& position, int) -> std::uint64_t {
    return no_rook_moves(position).size();
  };
  for (const int first : {0, 1, 100}) {
    EXPECT_THROW(check_run(wrong_list, Step::ask(Request::Moves), MoveList{{*parse_uci("e1e2")}}, first),
                 ShortcutIsWrong);
    EXPECT_THROW(check_run(wrong_count, Step::perft(1), Count{1}, first), ShortcutIsWrong);
  }
}

TEST(Shortcut, AWrongFastBoardAccusesNobody) {
  Shortcut shortcut;
  shortcut.list_moves = no_rook_moves;
  shortcut.legal_moves(initial_position());  // So that the next use is not in the sample.
  RunStats stats;
  const Position position = parse_fen("4k3/8/8/8/8/8/8/R3K3 w - - 0 9");
  const Exchange right{{{Done{}}, {MoveList{legal_moves(position)}}}};
  EXPECT_THAT(check_case({{Step::set_up(position), Step::ask(Request::Moves)}}, right, shortcut, stats).outcomes,
              testing::Each(Outcome::Right));
}

TEST(SlowFastBoardCertificate, CoversTheCastlingAndEnPassantFamilies) {
  for (const char* name : {"castling", "en-passant"}) {
    const Family family = family_named(name);
    for (std::uint64_t index = 0; index < family.size; ++index) ASSERT_TRUE(follows_the_oracle(family.member(index)));
  }
}

}  // namespace
}  // namespace arbiter
