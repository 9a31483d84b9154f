#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

TEST(OwnProfile, TheFrozenSampleDrivesADialectThatProbingCannotFind) {
  const auto driver = connect({.command = fake_command("uci,own-words,filler-counters"),
                               .profile = ARBITER_SOURCE_DIR "/tests/adapters/dialects/profile_v1.yaml"})();
  EXPECT_EQ(driver->info().capabilities.max_perft_depth, 3);
  EXPECT_THAT(answers(*driver, {en_passant_position, "moves", "fen", "perft 2"}),
              ElementsAre(its_moves, "7k/8/8/3pP3/8/8/8/K7 w - d6 * * ...", "19"));
}

TEST(OwnProfile, OneThatDoesNotFitSaysSoAndAccusesNobody) {
  const EngineConfig spec{.command = fake_command("uci,dies-on-unknown-input"),
                          .profile = ARBITER_SOURCE_DIR "/tests/adapters/dialects/profile_v1.yaml"};
  EXPECT_THAT(message_of<CannotDrive>([&] { connect(spec); }), AllOf(HasSubstr("does not fit"), HasSubstr("'moves'")));
}

}  // namespace
}  // namespace arbiter
