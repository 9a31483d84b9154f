// The runner takes an answer that matches the fast board for right, so `certify` cannot test that board. This does.
#include <gmock/gmock.h>

#include "generators/families/families.hpp"
#include "generators/stream.hpp"
#include "search/perft.hpp"
#include "specs/loader/cases.hpp"
#include "specs/loader/loader.hpp"

namespace arbiter {
namespace {

// Two plies show how each move is made, too.
testing::AssertionResult follows_the_oracle(const Case& test_case) {
  Line line;
  for (const Step& step : test_case.steps) {
    line.follow(step);
    if (line.empty() || !is_question(step.request)) continue;
    std::vector<Move> ours = fast_legal_moves(line.position());
    std::vector<Move> lawful = legal_moves(line.position());
    std::ranges::sort(ours);
    std::ranges::sort(lawful);
    const bool counts = step.request == Request::AskAll || step.request == Request::Perft;
    if (ours != lawful || (counts && fast_perft(line.position(), 2) != perft(line.position(), 2)))
      return testing::AssertionFailure() << "they differ in " << to_fen(line.position());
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

TEST(SlowFastBoardCertificate, CoversTheCastlingAndEnPassantFamilies) {
  for (const char* name : {"castling", "en-passant"}) {
    const Family family = family_named(name);
    for (std::uint64_t index = 0; index < family.size; ++index) ASSERT_TRUE(follows_the_oracle(family.member(index)));
  }
}

}  // namespace
}  // namespace arbiter
