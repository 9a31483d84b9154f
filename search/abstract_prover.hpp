// Searches the abstract game completely, and caches the results from one position to the next.
#pragma once

#include <cstdint>
#include <set>
#include <unordered_map>
#include <vector>

#include "search/abstract_game.hpp"

namespace arbiter::search {

class AbstractProver {
 public:
  enum class Result : std::uint8_t { NoMate, NotProved, OutOfBudget };

  explicit AbstractProver(Abstraction rules) : rules_(rules) {}

  // With no budget, this only consults the cache. The caller must test whether the position is already mate.
  Result prove(const FastBoard& board, std::uint64_t budget);

  std::uint64_t nodes() const { return nodes_; }
  bool has_proofs() const { return has_proofs_; }

 private:
  struct Key {
    PackedBoard exact;
    const std::vector<PieceRegion>* free_pieces;  // Points into `lists_`, which stores equal lists once.
    bool operator==(const Key&) const = default;
  };
  struct KeyHash {
    std::size_t operator()(const Key& key) const;
  };
  struct State {
    State* parent = nullptr;
    bool may_mate = false;
  };

  Key key_of(const AbstractPosition& abstract);

  Abstraction rules_;
  std::set<std::vector<PieceRegion>> lists_;
  // Between calls, a state is here only if it leads to a move that may mate, or is proved not to.
  std::unordered_map<Key, State, KeyHash> states_;
  std::uint64_t nodes_ = 0;
  bool has_proofs_ = false;
};

}  // namespace arbiter::search
