// What the parts of triage work with.
#pragma once

#include <functional>

#include "adapters/driver.hpp"
#include "runner/schedule/engine_limits.hpp"

namespace arbiter {

struct TriageContext {
  Driver& driver;
  const Clock& clock;
  Timeouts timeouts;
  Deadline deadline;    // Of the search for a smaller case, or for one that reproduces the fault.
  Deadline give_up_at;  // No answer is waited for past this. The finding is then reported as far as it has got.
  const std::vector<KnownFinding>& known;
  std::function<Case(CaseId id)> case_at;  // No steps if the case cannot be made again.
  bool stays_in_running_process = false;   // The controls start no fresh one. See draft.hpp.
};

// A counterexample as a fresh process showed it.
struct Reproduction {
  Counterexample example;
  Exchange exchange;
};

}  // namespace arbiter
