// Guesses that steer the search for a mate. No answer depends on their being right.
#pragma once

#include "search/fast_board.hpp"

namespace arbiter::search {
extern int P[96];

struct Guess {
  int distance = 0;  // From a mate, in no particular unit.
  Bits flights = 0;  // Of the loser's king.
  bool may_be_mate = false;
};

// Looks at a position once, and then guesses at each of its moves for little more than one attack's work.
class Guide {
 public:
  Guide(const FastBoard& board, Colour winner);
  Guess guess(FastMove move) const;

  struct Weights;

 private:
  // Where the men stand, flights apart.
  class Layout {
   public:
    Layout(const FastBoard& board, Colour winner);
    int distance() const { return distance_; }
    const Weights& weights() const { return *weights_; }
    int pull(Piece piece, int square) const;
    bool needs_promotion(Colour colour) const { return promoter_ == colour; }

   private:
    Colour winner_;
    int king_;
    const Weights* weights_;
    Bits shade_ = all_squares;
    std::optional<Colour> promoter_;
    int distance_ = 0;
  };

  const FastBoard& board_;
  Colour winner_;
  Layout layout_;
  Bits attacked_ = 0;
  Bits attacked_twice_ = 0;
  BySquare<Bits> attacks_;  // Of each of the winner's pieces.
};

}  // namespace arbiter::search
