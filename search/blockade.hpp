// The blockade proof: no mate can be formed on the squares that the pieces can ever reach.
#pragma once

#include <span>
#include <vector>

#include "search/fast_board.hpp"
#include "search/piece_regions.hpp"

namespace arbiter::search {

// True if no later move of the winner can mate; false proves nothing. The caller must test whether the position is
// already mate. `free_pieces` adds pieces that are not on `board` and are known only by their regions.
bool is_blockaded(const FastBoard& board, Colour winner, std::span<const PieceRegion> free_pieces = {});

// The regions that the proof uses, including those of the kings. Empty if the proof does not apply.
std::vector<PieceRegion> regions_of(const FastBoard& board);

}  // namespace arbiter::search
