// Compares an engine's replies to a case with the oracle's answers.
#pragma once

#include <vector>

#include "model/reply.hpp"
#include "runner/check/position_checker.hpp"
#include "runner/check/run_stats.hpp"
#include "runner/searches/conventions.hpp"

namespace arbiter {

struct CaseCheck {
  std::vector<Outcome> outcomes;     // One per step.
  std::vector<Mismatch> mismatches;  // In the order of their steps.
};

// Without `conventions`, searches count as unobserved. For the cases of a run, this counts what they tested.
CaseCheck check_case(const Case& test_case, const Exchange& exchange, Shortcut& shortcut, RunStats& stats,
                     const DeclaredConventions& declared = {}, const SearchConventions* conventions = nullptr);
// For a case that is asked again, or made while shrinking.
CaseCheck check_case(const Case& test_case, const Exchange& exchange, const DeclaredConventions& declared = {},
                     const SearchConventions* conventions = nullptr);

// For each mismatch, the index of the earlier one that explains it, or else its own.
std::vector<std::size_t> root_of_each(const std::vector<Mismatch>& mismatches);

}  // namespace arbiter
