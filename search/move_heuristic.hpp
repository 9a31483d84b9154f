// The heuristic that orders moves in the mate search. It affects speed, but cannot make an answer wrong.
#pragma once

#include <array>
#include <cstddef>

#include "search/moves.hpp"

namespace arbiter::search {

// Left uninitialised for speed, like `FastMove`.
struct ScoredMove {
  FastMove move;
  std::int16_t distance;  // The estimated distance to mate after the move, in arbitrary units.
  bool may_be_mate;       // Only a hint: the mate still has to be tested, and some mates are not flagged.
  Bits flights;           // The flight squares of the loser's king.
};

class ScoredMoves {
 public:
  void add(const ScoredMove& scored) { moves_[size_++] = scored; }
  const ScoredMove* begin() const { return moves_.data(); }
  const ScoredMove* end() const { return moves_.data() + size_; }

 private:
  std::array<ScoredMove, most_moves> moves_;
  std::size_t size_ = 0;
};

// Scores every legal move. Most cost little more than one attack lookup.
ScoredMoves score_moves(const FastBoard& board, Colour winner);

}  // namespace arbiter::search
