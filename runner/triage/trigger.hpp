// A crash names no rule. This varies its case by one quantity at a time, to find a limit that the engine has.
#pragma once

#include <optional>

#include "runner/diagnose/controls.hpp"
#include "runner/triage/context.hpp"

namespace arbiter {

// Nothing unless the cases on both sides of a limit were run, and all agree with it.
std::optional<Trigger> find_trigger(const Counterexample& example, const TriageContext& context);

}  // namespace arbiter
