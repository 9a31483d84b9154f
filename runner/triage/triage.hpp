// From a disagreement to a finding: confirm, reduce, replay, diagnose.
#pragma once

#include <functional>
#include <optional>

#include "adapters/driver.hpp"
#include "adapters/process/interrupt.hpp"
#include "runner/triage/counterexample.hpp"

namespace arbiter {

struct UnconfirmedFailure {
  std::uint64_t order = 0;
  std::string source;
  Counterexample example;                // For a breakdown, the whole case.
  std::vector<std::uint64_t> earlier{};  // The orders of the last cases that the same process was given.
  std::vector<std::string> log{};
  bool was_hurried = false;  // A hang under a shorter time-out than the user's, which proves nothing yet.
};

struct Timeouts {
  std::chrono::milliseconds full;
  std::chrono::milliseconds brief;  // For a search among cases of which some hang.
};

struct TriageContext {
  Driver& driver;
  Timeouts timeouts;
  Deadline stop_shrinking;
  std::function<Case(std::uint64_t order)> recall;  // No steps if the case cannot be made again.
};

// Empty if no fresh process shows the disagreement.
std::optional<Finding> triage(const UnconfirmedFailure& suspect, const TriageContext& context);

// What is left to say of such a suspect. Empty where a probe or our own haste may be to blame.
std::optional<Finding> unrepeated_finding(const UnconfirmedFailure& suspect, const EngineInfo& engine);

}  // namespace arbiter
