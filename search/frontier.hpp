// The positions that the full search has yet to expand. Their order is a heuristic, but none may be lost.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>
#include <vector>

#include "search/move_heuristic.hpp"
#include "search/position_tree.hpp"
#include "search/priority_queue.hpp"

namespace arbiter::search {

// Ordering by distance alone gets stuck where pieces can move back and forth. So three priority queues take turns, and
// each adds a penalty to a move that it has often seen in the same context.
class Frontier {
 public:
  Frontier(Colour winner, std::uint64_t budget)
      : winner_(winner), seen_(std::bit_ceil(std::clamp<std::uint64_t>(budget, 1 << 10, 1 << 20))) {
    for (auto& queue : queues_) queue.push(0, PositionTree::root);
  }

  void add(NodeId id, const FastBoard& board, const ScoredMove& scored) {
    const auto times_seen = [&](std::uint64_t context) {
      const int move = scored.move.to + 64 * (static_cast<int>(scored.move.kind) + 8 * static_cast<int>(board.to_move));
      std::uint8_t& times = seen_[mix(mix(context, 0), move) & (seen_.size() - 1)];
      return times < 255 ? times++ : 255;
    };
    const int distance = scored.distance;
    queues_[0].push(distance + 4 * times_seen(distance), id);
    queues_[1].push(distance / 8 + 8 * times_seen(mix(scored.flights, board.king(opponent(winner_)))), id);
    queues_[2].push(distance + 64 * times_seen(structure_hash(board)), id);
  }

  // Every position is in every queue, so one empty queue means that all are expanded.
  std::optional<NodeId> next(PositionTree& tree) {
    PriorityQueue<NodeId>& queue = queues_[turn_++ % queues_.size()];
    while (const auto id = queue.pop()) {
      if (!std::exchange(tree[*id].expanded, true)) return id;
    }
    return std::nullopt;
  }

 private:
  Colour winner_;
  std::array<PriorityQueue<NodeId>, 3> queues_;
  std::vector<std::uint8_t> seen_;  // How often each move was seen, by a hash of the move and its context.
  std::size_t turn_ = 0;
};

}  // namespace arbiter::search
