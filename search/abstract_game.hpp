// An abstraction of the game, for positions where mobile pieces make the real game too large to search completely.
//
// Kings, pawns, pieces with little room and the side to move stay exact. Any other piece is free: it is somewhere in a
// region, or has been captured, and is assumed to stand wherever that allows the most. So every real move has a
// matching abstract move, and every real mate matches a move that may mate. If there is no such move, there is no real
// mate.
#pragma once

#include <functional>
#include <vector>

#include "search/fast_board.hpp"
#include "search/piece_regions.hpp"

namespace arbiter::search {

// Whose pieces may become free. Keeping the winner's exact costs more nodes, but tracks the order in which they arrive.
enum class FreePieces : std::uint8_t { All, Losers };

struct Abstraction {
  Colour winner;
  FreePieces scope;
};

struct AbstractPosition {
  FastBoard exact;
  std::vector<PieceRegion> free_pieces;  // Sorted. No region contains an exact piece other than a king.
};

// The board must have no castling rights.
AbstractPosition to_abstract(const FastBoard& board, Abstraction rules);

// Calls `reach` with the result of every move. Stops, and returns true, at a move of the winner that may mate.
bool may_mate_in_one(const AbstractPosition& abstract, Abstraction rules,
                     const std::function<void(const AbstractPosition&)>& reach);

}  // namespace arbiter::search
