// Runs the controls that the explanation of a counterexample needs.
#pragma once

#include <variant>

#include "runner/diagnose/controls.hpp"
#include "runner/triage/context.hpp"

namespace arbiter {

// If the engine gets a control wrong too, that is a simpler counterexample, and is returned in place of the outcomes.
std::variant<Controls, Reproduction> run_controls(const Counterexample& example, const TriageContext& context);

}  // namespace arbiter
