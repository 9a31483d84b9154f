// Guesses that steer the search for a mate. No answer depends on their being right.
#pragma once

#include <array>
#include <cstddef>

#include "search/moves.hpp"

namespace arbiter::search {

// Left uninitialised, like a move.
struct Guess {
  FastMove move;
  std::int16_t distance;  // From a mate after the move, in no particular unit.
  bool may_be_mate;       // A hint: the mate still has to be tested, and some mates lack it.
  Bits flights;           // Of the loser's king.
};

class GuessList {
 public:
  void add(const Guess& guess) { guesses_[size_++] = guess; }
  const Guess* begin() const { return guesses_.data(); }
  const Guess* end() const { return guesses_.data() + size_; }

 private:
  std::array<Guess, most_moves> guesses_;
  std::size_t size_ = 0;
};

// Every legal move, each for little more than one attack's work.
GuessList guess_moves(const FastBoard& board, Colour winner);

}  // namespace arbiter::search
