// Rare situations, built on purpose. Each may fail, and is then tried again.
#pragma once

#include <optional>

#include "generators/sketch.hpp"

namespace arbiter {

using Composer = std::optional<Situation> (*)(Dice&);

inline Situation compose(Composer composer, Dice& dice) {
  while (true)
    if (std::optional<Situation> situation = composer(dice)) return *situation;
}

namespace situation {

// pawn_situations.cpp
std::optional<Situation> en_passant(Dice& dice);
std::optional<Situation> promotion(Dice& dice);
std::optional<Situation> pawn_steps(Dice& dice);
std::optional<Situation> pawn_block(Dice& dice);

// castling_situations.cpp
std::optional<Situation> castling(Dice& dice);
std::optional<Situation> castling_960(Dice& dice);
std::optional<Situation> opening_960(Dice& dice);
std::optional<Situation> close_castling_960(Dice& dice);
std::optional<Situation> en_passant_and_castling(Dice& dice);
std::optional<Situation> cramped_castling(Dice& dice);
std::optional<Situation> false_castling(Dice& dice);
std::optional<Situation> rights_at_stake(Dice& dice);
std::optional<Situation> rights_at_stake_960(Dice& dice);

// king_situations.cpp
std::optional<Situation> pins(Dice& dice);
std::optional<Situation> checks(Dice& dice);
std::optional<Situation> discovery(Dice& dice);
// Just after castling, en passant or promotion has given check, and mostly a double one.
std::optional<Situation> special_check(Dice& dice);
// No legal move, or only the one that another situation was built around.
std::optional<Situation> cornered(Dice& dice);
// The key move mates or stalemates.
std::optional<Situation> last_move(Dice& dice);

// material_situations.cpp
std::optional<Situation> scattered(Dice& dice);
std::optional<Situation> small_material(Dice& dice);
std::optional<Situation> crowd(Dice& dice);
std::optional<Situation> rivals(Dice& dice);
std::optional<Situation> pawn_wall(Dice& dice);

}  // namespace situation
}  // namespace arbiter
