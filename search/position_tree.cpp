#include "search/position_tree.hpp"

#include <algorithm>

#include "search/moves.hpp"

namespace arbiter::search {

std::vector<FastMove> PositionTree::line_to(NodeId id) {
  std::vector<FastMove> line;
  for (; id != root; id = (*this)[id].parent) {
    const Node& node = (*this)[id];
    const FastBoard before = unpack((*this)[node.parent].board);
    const MoveList moves(before);
    line.push_back(
        *std::ranges::find_if(moves, [&](FastMove move) { return pack(after(before, move)) == node.board; }));
  }
  std::ranges::reverse(line);
  return line;
}

void PositionTree::grow_table() {
  std::vector<Slot> larger(2 * slots_.size());
  for (const Slot& slot : slots_) {
    if (slot.id_plus_one == 0) continue;
    std::size_t place = slot.tag & (larger.size() - 1);
    while (larger[place].id_plus_one != 0) place = (place + 1) & (larger.size() - 1);
    larger[place] = slot;
  }
  slots_ = std::move(larger);
}

}  // namespace arbiter::search
