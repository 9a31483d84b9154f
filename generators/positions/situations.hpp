// Generators of positions that random play seldom reaches. Each may fail, and is then tried again.
#pragma once

#include <optional>

#include "generators/positions/position_builder.hpp"

namespace arbiter {

using PositionGenerator = std::optional<Situation> (*)(Rng&);

// Retries until the generator returns a value.
auto generate(const auto& generator, Rng& rng) {
  while (true)
    if (auto result = generator(rng)) return std::move(*result);
}

inline Situation generate_one_of(std::initializer_list<PositionGenerator> generators, Rng& rng) {
  return generate(rng.pick(generators), rng);
}

namespace situation {

// pawns.cpp
std::optional<Situation> en_passant(Rng& rng);
std::optional<Situation> promotion(Rng& rng);
std::optional<Situation> pawn_steps(Rng& rng);
std::optional<Situation> pawn_block(Rng& rng);

// castling.cpp
std::optional<Situation> castling(Rng& rng);
std::optional<Situation> castling_960(Rng& rng);
std::optional<Situation> opening_960(Rng& rng);
std::optional<Situation> close_castling_960(Rng& rng);
std::optional<Situation> en_passant_and_castling(Rng& rng);
std::optional<Situation> cramped_castling(Rng& rng);
std::optional<Situation> false_castling(Rng& rng);
std::optional<Situation> rights_at_stake(Rng& rng);
std::optional<Situation> rights_at_stake_960(Rng& rng);

// king_safety.cpp
std::optional<Situation> pins(Rng& rng);
std::optional<Situation> checks(Rng& rng);
std::optional<Situation> discovery(Rng& rng);
// Just after castling, en passant or promotion has given check, and mostly a double one.
std::optional<Situation> special_check(Rng& rng);
// No legal move, or only the one that another generator built the position around.
std::optional<Situation> few_moves(Rng& rng);
// The focus move mates or stalemates.
std::optional<Situation> last_move(Rng& rng);

// material.cpp
std::optional<Situation> scattered(Rng& rng);
std::optional<Situation> small_material(Rng& rng);
std::optional<Situation> crowd(Rng& rng);
std::optional<Situation> rivals(Rng& rng);
std::optional<Situation> pawn_wall(Rng& rng);

}  // namespace situation

// Mostly around a special move or a right, where an engine easily loses state.
inline Situation stateful_situation(Rng& rng) {
  using namespace situation;
  return generate_one_of({en_passant, en_passant, castling, castling, rights_at_stake, rights_at_stake, promotion,
                          promotion, pawn_steps, last_move, small_material, checks, castling_960, rights_at_stake_960},
                         rng);
}

}  // namespace arbiter
