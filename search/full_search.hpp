// The full search: a best-first search in which both players cooperate towards the mate. It drops a position only with
// a proof that it leads to no mate, so running out of positions proves that there is none.
#pragma once

#include <cstdint>
#include <vector>

#include "search/fast_board.hpp"

namespace arbiter::search {

struct SearchResult {
  std::vector<FastMove> line;  // Empty if no mate was found.
  bool exhausted = false;
  std::uint64_t nodes = 0;
};

SearchResult full_search(const FastBoard& root, Colour winner, std::uint64_t budget);

}  // namespace arbiter::search
