// Makes an exhibit small, and follows it back to the most basic answer that is wrong.
#pragma once

#include <chrono>

#include "adapters/driver.hpp"
#include "adapters/process/interrupt.hpp"
#include "runner/triage/counterexample.hpp"

namespace arbiter {

struct ShrinkOptions {
  Driver& driver;
  Deadline deadline;
  bool needs_fresh_process = false;  // Each try may spoil the next, as when the fault is a leak.
};

// The result was seen in `Driver::run` only, and still needs a replay.
Counterexample reduce(Counterexample example, const ShrinkOptions& reduction);

// The wrong reply in this exchange that shows the same fault, if there is one.
std::optional<Counterexample> same_fault(const Case& test_case, const Exchange& exchange, const Mismatch& fault);

}  // namespace arbiter
