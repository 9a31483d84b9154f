// One whole run, from a plan to a result.
#pragma once

#include "adapters/driver.hpp"
#include "runner/plan.hpp"

namespace arbiter {

// Throws CannotDrive if the engine never answers, and BadInput for a file of games that cannot be read.
// Ctrl-C gives a result that is marked as cut short. The caller fills in the two `command` members.
Result certify(const Plan& plan, const DriverFactory& make_driver);

}  // namespace arbiter
