// Rare situations, built on purpose. Each may fail, and is then tried again.
#pragma once

#include <optional>

#include "generators/positions/position_builder.hpp"

namespace arbiter {

using PositionGenerator = std::optional<Situation> (*)(Rng&);

inline Situation generate(PositionGenerator generator, Rng& rng) {
  while (true)
    if (std::optional<Situation> situation = generator(rng)) return *situation;
}

namespace situation {

// pawn_situations.cpp
std::optional<Situation> en_passant(Rng& rng);
std::optional<Situation> promotion(Rng& rng);
std::optional<Situation> pawn_steps(Rng& rng);
std::optional<Situation> pawn_block(Rng& rng);

// castling_situations.cpp
std::optional<Situation> castling(Rng& rng);
std::optional<Situation> castling_960(Rng& rng);
std::optional<Situation> opening_960(Rng& rng);
std::optional<Situation> close_castling_960(Rng& rng);
std::optional<Situation> en_passant_and_castling(Rng& rng);
std::optional<Situation> cramped_castling(Rng& rng);
std::optional<Situation> false_castling(Rng& rng);
std::optional<Situation> rights_at_stake(Rng& rng);
std::optional<Situation> rights_at_stake_960(Rng& rng);

// king_situations.cpp
std::optional<Situation> pins(Rng& rng);
std::optional<Situation> checks(Rng& rng);
std::optional<Situation> discovery(Rng& rng);
// Just after castling, en passant or promotion has given check, and mostly a double one.
std::optional<Situation> special_check(Rng& rng);
// No legal move, or only the one that another situation was built around.
std::optional<Situation> cornered(Rng& rng);
// The key move mates or stalemates.
std::optional<Situation> last_move(Rng& rng);

// material_situations.cpp
std::optional<Situation> scattered(Rng& rng);
std::optional<Situation> small_material(Rng& rng);
std::optional<Situation> crowd(Rng& rng);
std::optional<Situation> rivals(Rng& rng);
std::optional<Situation> pawn_wall(Rng& rng);

}  // namespace situation
}  // namespace arbiter
