// The proof that a position is locked: no mate fits the squares that the men can ever reach.
#pragma once

#include <span>
#include <vector>

#include "search/fast_board.hpp"
#include "search/mating_picture.hpp"

namespace arbiter::search {

// True if no later move of the winner can mate; false proves nothing. A mate that already stands is the caller's
// to see. `roaming` adds pieces whose squares are not known.
bool is_blockaded(const FastBoard& board, Colour winner, std::span<const RoamingMan> roaming = {});

// The regions on which the proof rests, those of the kings included. None if it is declined.
std::vector<RoamingMan> regions_of(const FastBoard& board);

}  // namespace arbiter::search
