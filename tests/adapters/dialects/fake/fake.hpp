// An engine with the dialects, quirks and faults that no packaged engine has. Its arguments name them.
#pragma once

#include <arbiter/oracle.hpp>
#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace arbiter::fake {

using Words = std::vector<std::string>;

// The oracle's rules, less the planted faults.
class Rules {
 public:
  explicit Rules(const Words& traits) : traits_(traits.begin(), traits.end()) {}

  [[nodiscard]] bool has(const std::string& trait) const { return traits_.contains(trait); }
  [[nodiscard]] std::vector<Move> moves(const Position& position) const;
  [[nodiscard]] bool allows(const Position& position, Move move) const;
  [[nodiscard]] std::uint64_t count(const Position& position, int depth) const;
  void complain_of(const std::string& command) const;

 private:
  std::set<std::string> traits_;
};

void speak_uci(const Rules& rules);
void speak_xboard(const Rules& rules);

}  // namespace arbiter::fake
