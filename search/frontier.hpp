// The positions that the full search has yet to expand. The order is a guess; only that none is lost matters.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <optional>
#include <utility>
#include <vector>

#include "search/agenda.hpp"
#include "search/guide.hpp"
#include "search/position_tree.hpp"

namespace arbiter::search {

// A guess at the distance alone gets stuck where the men shuffle without end. So three agendas take turns, and each
// puts off a move that it has often seen in the same circumstances.
class Frontier {
 public:
  Frontier(Colour winner, std::uint64_t budget)
      : winner_(winner), seen_(std::bit_ceil(std::clamp<std::uint64_t>(budget, 1 << 10, 1 << 20))) {
    for (auto& agenda : agendas_) agenda.push(0, PositionTree::root);
  }

  void add(NodeId id, const FastBoard& board, const Guess& guess) {
    const auto times_seen = [&](std::uint64_t circumstances) {
      const int move = guess.move.to + 64 * (static_cast<int>(guess.move.kind) + 8 * static_cast<int>(board.to_move));
      std::uint8_t& times = seen_[mix(mix(circumstances, 0), move) & (seen_.size() - 1)];
      return times < 255 ? times++ : 255;
    };
    const int distance = guess.distance;
    agendas_[0].push(distance + 4 * times_seen(distance), id);
    agendas_[1].push(distance / 8 + 8 * times_seen(mix(guess.flights, board.king(opponent(winner_)))), id);
    agendas_[2].push(distance + 64 * times_seen(skeleton_of(board)), id);
  }

  // Every position is on every agenda, so one empty agenda means that all are expanded.
  std::optional<NodeId> next(PositionTree& tree) {
    Agenda<NodeId>& agenda = agendas_[turn_++ % agendas_.size()];
    while (const auto id = agenda.pop()) {
      if (!std::exchange(tree[*id].expanded, true)) return id;
    }
    return std::nullopt;
  }

 private:
  Colour winner_;
  std::array<Agenda<NodeId>, 3> agendas_;
  std::vector<std::uint8_t> seen_;  // By hash.
  std::size_t turn_ = 0;
};

}  // namespace arbiter::search
