// The one comparison: what came of a case, beside the oracle.
#pragma once

#include <vector>

#include "model/reply.hpp"
#include "runner/check/position_checker.hpp"
#include "runner/check/run_stats.hpp"

namespace arbiter {

struct CaseCheck {
  std::vector<Outcome> outcomes;     // One a step.
  std::vector<Mismatch> mismatches;  // In the order of their steps.
};

CaseCheck check_case(const Case& test_case, const Exchange& exchange, RunStats* stats = nullptr);

// Those that no earlier one explains.
std::vector<Mismatch> first_causes(const std::vector<Mismatch>& mismatches);

}  // namespace arbiter
