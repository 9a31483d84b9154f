// A case whose last step draws a wrong reply.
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

// The game in which the last step is asked.
inline Line line_before_last_step(const Case& test_case) {
  Line line;
  for (const Step& step : test_case.steps)
    if (&step != &test_case.steps.back() || step.request != Request::Play) line.follow(step);
  return line;
}

}  // namespace arbiter
