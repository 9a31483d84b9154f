// Quicker ways to the three answers that cost the oracle most. An engine that agrees with the shortcut passes without
// the oracle being asked, so a sample of every run is compared with the oracle. The shortcut never accuses an engine.
#pragma once

#include <arbiter/game.hpp>
#include <cstdint>
#include <stdexcept>
#include <vector>

#include "search/perft.hpp"

namespace arbiter {

// The shortcut and the oracle disagree. No pass could be trusted, so the run ends with no report.
struct ShortcutIsWrong : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Each function throws ShortcutIsWrong if the oracle contradicts it.
class Shortcut {
 public:
  // The first use of each function is checked, and then one in this many.
  static constexpr std::uint64_t sampling_interval = 32;

  std::vector<Move> legal_moves(const Position& position);
  std::uint64_t perft(const Position& position, int depth);
  // True if the game and its clock are too short for any claim of a draw.
  bool rules_out_claim(History game);

  // The fast board of search/.
  std::vector<Move> (*list_moves)(const Position&) = fast_legal_moves;
  std::uint64_t (*count_leaves)(const Position&, int) = [](const Position& position, int depth) {
    return fast_perft(position, depth);
  };

 private:
  std::uint64_t lists_ = 0;
  std::uint64_t counts_ = 0;
  std::uint64_t claims_ = 0;
};

}  // namespace arbiter
