#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <arbiter/rapidcheck.hpp>

#include "packed.hpp"
#include "perch_engine.hpp"

RC_GTEST_PROP(Perch, AgreesWithTheLaws, (const arbiter::Game& game)) {
  PerchEngine engine;
  RC_ASSERT(arbiter::agrees_with_oracle(engine, game));
}

RC_GTEST_PROP(Perch, PacksAndUnpacks, ()) {
  const arbiter::Position position = *arbiter::gen::position("en-passant");
  const std::string unpacked = perch::unpack(perch::pack(arbiter::to_fen(position)));
  RC_ASSERT(arbiter::is_same_position(arbiter::parse_fen(unpacked), position));
}

// Counting moves must leave the board as it was.
struct CountMoves : arbiter::Command<PerchEngine> {
  void run(const arbiter::Game& game, PerchEngine& engine) const override {
    RC_ASSERT(engine.moves().size() == arbiter::legal_moves(game.position()).size());
  }
};

RC_GTEST_PROP(Perch, FollowsCommands, ()) {
  PerchEngine engine;
  arbiter::check_commands<CountMoves>(engine);
}
