// Guesses that steer the search for a mate. No answer depends on their being right.
#pragma once

#include "search/fast_board.hpp"

namespace arbiter::search {
extern int P[64];

struct Estimate {
  int distance = 0;  // From a mate, in no particular unit.
  Bits flights = 0;  // Of the loser's king.
  bool check = false;
};

Estimate estimate(const FastBoard& board, Colour winner);

}  // namespace arbiter::search
