// From one mismatch to a finding: confirm it in a fresh process, shrink it, replay it and diagnose it.
#pragma once

#include <functional>
#include <optional>

#include "adapters/driver.hpp"
#include "runner/schedule/engine_limits.hpp"
#include "runner/triage/unconfirmed.hpp"

namespace arbiter {

struct TriageContext {
  Driver& driver;
  const Clock& clock;
  Timeouts timeouts;
  Deadline deadline;                       // Of the search for a smaller case, or for one that reproduces the fault.
  std::function<Case(CaseId id)> case_at;  // No steps if the case cannot be made again.
};

// The mismatches have one symptom, and the first that can be confirmed speaks for all. If none can, the finding says
// that the fault does not repeat. There is no finding if each was only inferred or ran into a shortened timeout.
std::optional<Finding> triage(const std::vector<UnconfirmedMismatch>& alike, const TriageContext& context);

// What is left to say of a mismatch that no fresh process shows.
Finding unreproduced_finding(const UnconfirmedMismatch& unconfirmed, const EngineInfo& engine);

}  // namespace arbiter
