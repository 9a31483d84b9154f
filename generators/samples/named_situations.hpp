// The kinds of position and game that users can ask for by name.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "generators/positions/situations.hpp"
#include "model/case.hpp"

namespace arbiter {

struct NamedSituation {
  std::string_view name;
  std::string_view description;
  // About the last position. It holds for every position of this name, and somewhere in every game.
  bool (*holds)(History) = nullptr;
  // One of these two builds it.
  PositionGenerator position = nullptr;
  Case (*game)(Rng&) = nullptr;
  Variant variant = Variant::Standard;
  bool needs_history = false;  // No position shows it alone.

  [[nodiscard]] bool is_shown_by(const Game& candidate) const;
};

std::span<const NamedSituation> named_situations();

// Both throw std::invalid_argument, with the names that would do.
const NamedSituation& situation_of_games(std::string_view name);
const NamedSituation& situation_of_positions(std::string_view name);

// The names of those that the game passes through, except the ones that hold for any game.
std::vector<std::string> situations_reached(const Game& game);

}  // namespace arbiter
