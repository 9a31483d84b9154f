// Scenarios as JSON, for people who want the cases without the runner.
#pragma once

#include <string>
#include <vector>

#include "specs/loader/scenario.hpp"

namespace arbiter {

// Every move is in UCI notation, and every step has its position and its legal moves. docs/specs.md has the keys.
std::string export_scenarios(const std::vector<Scenario>& scenarios, bool with_mirrors);

}  // namespace arbiter
