// Mates built from the pieces at hand with the pawns left standing, as goals for a hunt.
// A blueprint is only a guess: no answer depends on its being within reach.
#pragma once

#include <cstdint>
#include <vector>

#include "search/fast_board.hpp"

namespace arbiter::search {

// The moves that a piece needs between one square and each other, with only pawns in its way.
using Distances = BySquare<std::uint8_t>;

struct Post {
  Piece piece;
  int square = 0;
};

// The loser's king comes first and the checking piece second.
using Blueprint = std::vector<Post>;

// The nearest one found for each square of the loser's king, nearest first.
std::vector<Blueprint> find_blueprints(const FastBoard& board, Colour winner);

// Measures how far a position is from one blueprint.
class BlueprintGauge {
 public:
  BlueprintGauge(const FastBoard& board, const Blueprint& blueprint);
  int distance(const FastBoard& board) const;

 private:
  std::vector<std::pair<Piece, Distances>> posts_;
  Bits pawns_;
};

}  // namespace arbiter::search
