// Judges the searches of one case.
#pragma once

#include "runner/check/position_checker.hpp"
#include "runner/searches/conventions.hpp"

namespace arbiter {

struct SearchCheck {
  Outcome outcome = Outcome::Unobserved;
  Mismatches mismatches{};
  std::optional<SearchRule> rule{};  // If the search showed whether the engine applies it.
};

// `steps` end with the search, and lead to `game`.
SearchCheck check_search(std::span<const Step> steps, const Game& game, const SearchReport& report,
                         const SearchConventions& conventions);

// audit.cpp: what is wrong with the moves and the claims of a search, whatever the position.
std::optional<Mismatch> audit(const Game& game, int depth, const SearchReport& report,
                              const SearchConventions& conventions);

}  // namespace arbiter
