// A best-first search for a mate, with both players helping.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "search/position_tree.hpp"

namespace arbiter::search {

// Positions by cost; among equals the newest comes first.
class Agenda {
 public:
  void push(int cost, NodeId id) {
    cost = std::min(cost, costs - 1);
    entries_.push_back({id, heads_[cost]});
    heads_[cost] = entries_.size();
    cheapest_ = std::min(cheapest_, cost);
  }
  std::optional<NodeId> pop() {
    while (cheapest_ < costs && heads_[cheapest_] == 0) ++cheapest_;
    if (cheapest_ == costs) return std::nullopt;
    const Entry& entry = entries_[heads_[cheapest_] - 1];
    heads_[cheapest_] = entry.next;
    return entry.id;
  }

 private:
  struct Entry {
    NodeId id;
    std::uint32_t next;
  };
  static constexpr int costs = 512;
  std::vector<Entry> entries_;
  std::array<std::uint32_t, costs> heads_{};
  int cheapest_ = costs;
};

enum class Outcome : std::uint8_t { Mate, Exhausted, OutOfBudget };

class HelpmateSearch {
 public:
  HelpmateSearch(const FastBoard& root, Colour winner, bool thorough);
  Outcome run(std::uint64_t budget);
  std::vector<FastMove> line() { return tree_.line_to(mate_); }
  std::uint64_t nodes() const { return tree_.size(); }

 private:
  bool expand(NodeId id);
  Colour winner_;
  bool thorough_;
  PositionTree tree_;
  std::array<Agenda, 3> agendas_;
  std::vector<std::uint8_t> seen_;
  NodeId mate_ = 0;
  unsigned turn_ = 0;
};

}  // namespace arbiter::search
