// A bucket queue for small integer costs. The cheapest item comes first, and among equals the newest.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace arbiter::search {

template <class Item>
class PriorityQueue {
 public:
  PriorityQueue() { entries_.reserve(2048); }

  void push(int cost, Item item) {
    cost = std::clamp(cost, 0, costs - 1);
    entries_.push_back({item, heads_[cost]});
    heads_[cost] = static_cast<std::uint32_t>(entries_.size());
    cheapest_ = std::min(cheapest_, cost);
  }

  std::optional<Item> pop() {
    while (cheapest_ < costs && heads_[cheapest_] == 0) ++cheapest_;
    if (cheapest_ == costs) return std::nullopt;
    const Entry& entry = entries_[heads_[cheapest_] - 1];
    heads_[cheapest_] = entry.next;
    return entry.item;
  }

 private:
  // Each cost has a linked list. Links count from 1, and 0 ends a list.
  struct Entry {
    Item item;
    std::uint32_t next;
  };
  static constexpr int costs = 1024;

  std::vector<Entry> entries_;
  std::array<std::uint32_t, costs> heads_{};
  int cheapest_ = costs;
};

}  // namespace arbiter::search
