// A short, greedy search that finds a mate from most ordinary positions. It never proves that there is none.
#pragma once

#include <cstdint>
#include <vector>

#include "search/fast_board.hpp"
#include "search/target_position.hpp"

namespace arbiter::search {

struct GreedyResult {
  std::vector<FastMove> line;  // Empty if no mate was found.
  std::uint64_t nodes = 0;
};

GreedyResult greedy_search(const FastBoard& root, Colour winner, std::uint64_t budget);
GreedyResult greedy_search(const FastBoard& root, Colour winner, std::uint64_t budget, const TargetPosition& target);

}  // namespace arbiter::search
