// Positions, games and moves as values of their own, from the generators and the shrinker of cases.
#pragma once

#include <rapidcheck.h>

#include "generators/samples/named_situations.hpp"

namespace arbiter {

// A smaller `size`, on RapidCheck's scale up to 100, gives fewer men and moves. The shrinks keep the situation.
rc::Shrinkable<Game> sample_game(const NamedSituation& situation, int size, Rng& rng);
rc::Shrinkable<Position> sample_position(const NamedSituation& situation, int size, Rng& rng);

// None if no plausible position was found. The shrinks keep the pieces.
std::optional<rc::Shrinkable<Position>> sample_position_with(std::span<const Piece> pieces, Rng& rng);

// Special moves are favoured. The same random numbers pick the same move again after other pieces are taken away.
std::optional<Move> sample_move(const Position& position, Rng& rng);

// The one with the most moves that the case passes through.
Game longest_game_in(const Case& test_case);

}  // namespace arbiter
