// Exhausts the outline game, and remembers the results from one position to the next.
#pragma once

#include <cstdint>
#include <set>
#include <unordered_map>
#include <vector>

#include "search/outline.hpp"

namespace arbiter::search {

class OutlineProver {
 public:
  enum class Result : std::uint8_t { NoMate, NotProved, OutOfBudget };

  explicit OutlineProver(OutlineRules rules) : rules_(rules) {}

  // With no budget, this only looks up what is known. A mate that already stands is the caller's to see.
  Result prove(const FastBoard& board, std::uint64_t budget);

  std::uint64_t nodes() const { return nodes_; }
  bool has_proofs() const { return has_proofs_; }

 private:
  struct Key {
    PackedBoard exact;
    const std::vector<RoamingMan>* roaming;  // Equal lists are kept once.
    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };
  struct State {
    State* parent = nullptr;
    bool may_mate = false;
  };

  Key key_of(const Outline& outline);

  OutlineRules rules_;
  std::set<std::vector<RoamingMan>> lists_;
  // Between calls, a state is here only if it leads to a move that may mate, or is proved not to.
  std::unordered_map<Key, State, KeyHash> states_;
  std::uint64_t nodes_ = 0;
  bool has_proofs_ = false;
};

}  // namespace arbiter::search
