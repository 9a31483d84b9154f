// The one shrinker, whatever the source of a case.
#pragma once

#include <rapidcheck.h>

#include <optional>

#include "model/case.hpp"

namespace arbiter {

// Its shrinks have fewer steps, pieces or rights, or lower counters. Each is fair to put to an engine, and ends in the
// same kind of step.
rc::Shrinkable<Case> shrinkable_case(Case test_case);

// The case with counters and SAN brought into line, if its positions are plausible and all its steps are allowed.
std::optional<Case> made_fair(Case test_case);

}  // namespace arbiter
