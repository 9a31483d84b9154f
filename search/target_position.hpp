// Target positions for the greedy search: mates built from the pieces on the board, with the pawns where they are. A
// target is only a heuristic, and no answer depends on whether it can be reached.
#pragma once

#include <cstdint>
#include <vector>

#include "search/fast_board.hpp"

namespace arbiter::search {

// How many moves a piece needs from one square to each of the others, with only pawns in its way.
using Distances = BySquare<std::uint8_t>;

struct Placement {
  Piece piece;
  int square = 0;
};

// The loser's king comes first and the checking piece second.
using TargetPosition = std::vector<Placement>;

// The nearest target found for each square of the loser's king, sorted by distance.
std::vector<TargetPosition> find_targets(const FastBoard& board, Colour winner);

// Estimates how many moves a position is from one target.
class TargetDistance {
 public:
  TargetDistance(const FastBoard& board, const TargetPosition& target);
  int distance(const FastBoard& board) const;

 private:
  std::vector<std::pair<Piece, Distances>> distances_;
  Bits pawns_;
};

}  // namespace arbiter::search
