// The one comparison: what came of a case, beside the oracle.
#pragma once

#include <vector>

#include "model/reply.hpp"
#include "runner/station.hpp"
#include "runner/tally.hpp"

namespace arbiter {

struct Review {
  std::vector<Outcome> outcomes;     // One a step.
  std::vector<Mismatch> mismatches;  // In the order of their steps.
};

Review review(const Case& test_case, const Exchange& exchange, Tally* tally = nullptr);

// Those that no earlier one explains.
std::vector<Mismatch> first_causes(const std::vector<Mismatch>& mismatches);

}  // namespace arbiter
