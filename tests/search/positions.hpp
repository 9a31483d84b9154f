// Positions for testing the search. Many could not arise in a game, and the search must be right about those too.
#pragma once

#include <arbiter/position.hpp>
#include <array>
#include <string>
#include <vector>

#include "generators/rng.hpp"

namespace arbiter::test {

// Pawn chains that face each other, sometimes with a flaw, and a few pieces.
Position walled_position(Rng& rng);
// Pieces packed around the kings: checks, pins, stalemates, promotions, castling and en passant are all near.
Position cramped_position(Rng& rng);
// The same, altered again and again towards fewer moves for both players.
Position caged_position(Rng& rng);
// Up to three pieces besides the kings.
Position small_position(Rng& rng);
// One piece added, removed, moved or changed, or the turn passed.
Position altered(const Position& position, Rng& rng);
// Up to this many random moves later.
Position advanced(Position position, int plies, Rng& rng);

// Both drop the castling rights.
Position mirrored(const Position& position);
Position colour_swapped(const Position& position);

struct LabelledPosition {
  Position position;
  std::array<bool, 2> can_mate;  // White, then Black.
};

// Every `stride`th line of the form "W- FEN". Empty if there is no such file.
std::vector<LabelledPosition> read_labelled(const std::string& path, int stride = 1);

}  // namespace arbiter::test
