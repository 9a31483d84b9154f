// A short, greedy search that finds a mate from most ordinary positions. It never proves that there is none.
#pragma once

#include <cstdint>
#include <vector>

#include "search/blueprint.hpp"
#include "search/fast_board.hpp"

namespace arbiter::search {

struct HuntResult {
  std::vector<FastMove> line;  // Empty if no mate was found.
  std::uint64_t nodes = 0;
};

HuntResult hunt(const FastBoard& root, Colour winner, std::uint64_t budget);
HuntResult hunt(const FastBoard& root, Colour winner, std::uint64_t budget, const Blueprint& goal);

}  // namespace arbiter::search
