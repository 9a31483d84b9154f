// A case whose last step draws a wrong answer.
#pragma once

#include "runner/check/mismatch.hpp"

namespace arbiter {

struct Counterexample {
  Case test_case;
  Mismatch mismatch;
  bool is_minimal = false;  // Shrinking ran to its end, so each step that is left plays a part.
};

// The case as far as the mismatch.
inline Counterexample counterexample_of(const Case& whole, const Mismatch& mismatch) {
  return {{{whole.steps.begin(), whole.steps.begin() + mismatch.step + 1}}, mismatch};
}

// The game in which the last step is sent. A move that was refused is not played in it.
inline std::optional<Game> game_at_last_step(const Case& test_case) {
  const std::span<const Step> steps = test_case.steps;
  const bool is_move = steps.back().request == Request::Play || steps.back().request == Request::Null;
  return game_after(is_move ? steps.first(steps.size() - 1) : steps);
}

}  // namespace arbiter
