// A coarser game, for positions where free pieces make the real one too large to exhaust.
//
// Kings, pawns, caged pieces and the turn stay exact. Any other piece roams: it is somewhere in a region, or has been
// taken, and it is assumed to stand wherever that allows the most. So every real move has its match here, every real
// mate is matched by a move that may mate, and a game with no such move proves that the real one has no mate.
#pragma once

#include <functional>
#include <vector>

#include "search/fast_board.hpp"
#include "search/mating_picture.hpp"

namespace arbiter::search {

// Whose pieces may roam. With the winner's kept exact the game is larger, but it shows in what order they can arrive.
enum class Roamers : std::uint8_t { All, Losers };

struct OutlineRules {
  Colour winner;
  Roamers roamers;
};

struct Outline {
  FastBoard exact;
  std::vector<RoamingMan> roaming;  // Sorted. No region holds an exact man other than a king.
};

// The board must have no castling rights.
Outline outline_of(const FastBoard& board, OutlineRules rules);

// Calls `reach` with the result of every move. Stops, and returns true, at a move of the winner that may mate.
bool may_mate_in_one(const Outline& outline, OutlineRules rules, const std::function<void(const Outline&)>& reach);

}  // namespace arbiter::search
