// The positions that a search has visited, each stored once with a link to its parent.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "search/fast_board.hpp"

namespace arbiter::search {

using NodeId = std::uint32_t;

// Positions are compared in full, never by hash alone, because a collision would make a proof by exhaustion unsound.
class PositionTree {
 public:
  struct Node {
    [[no_unique_address]] PackedBoard board;  // The next two members fit in its padding.
    bool expanded = false;
    NodeId parent = 0;
  };

  static constexpr NodeId root = 0;  // The first one added.

  // Empty if the position is known already.
  std::optional<NodeId> add(const PackedBoard& board, std::uint64_t hash, NodeId parent) {
    const auto tag = static_cast<std::uint32_t>(hash);
    std::size_t place = tag & (slots_.size() - 1);
    for (; slots_[place].id_plus_one != 0; place = (place + 1) & (slots_.size() - 1)) {
      if (slots_[place].tag == tag && (*this)[slots_[place].id_plus_one - 1].board == board) return std::nullopt;
    }
    if (size_ % block_size == 0) blocks_.emplace_back().reserve(block_size);
    blocks_.back().push_back({board, false, parent});
    slots_[place] = {tag, ++size_};
    if (size_ > slots_.size() / 4 * 3) grow_table();
    return size_ - 1;
  }

  // Starts loading the slot that `add` will read.
  void prefetch([[maybe_unused]] std::uint64_t hash) const {
#ifdef __GNUC__
    __builtin_prefetch(&slots_[hash & (slots_.size() - 1)]);
#endif
  }

  Node& operator[](NodeId id) { return blocks_[id / block_size][id % block_size]; }
  NodeId size() const { return size_; }

  // The moves that lead from the root to this node.
  std::vector<FastMove> line_to(NodeId id);

 private:
  struct Slot {
    std::uint32_t tag = 0;
    NodeId id_plus_one = 0;  // Zero marks an empty slot.
  };
  static constexpr NodeId block_size = 512;

  void grow_table();

  std::vector<std::vector<Node>> blocks_;
  std::vector<Slot> slots_ = std::vector<Slot>(1024);
  NodeId size_ = 0;
};

}  // namespace arbiter::search
