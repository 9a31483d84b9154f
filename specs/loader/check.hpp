// Runs a scenario on the oracle.
#pragma once

#include <string>
#include <vector>

#include "specs/loader/scenario.hpp"

namespace arbiter {

// Each entry reads "file:line: id: cause".
struct ScenarioCheck {
  std::vector<std::string> denied;     // The oracle answers otherwise.
  std::vector<std::string> undecided;  // The answer depends on whether a mate is possible, which `can_mate` left open.
};

// As written, with colours swapped and mirrored.
ScenarioCheck check_scenario(const Scenario& scenario, const MateTest& can_mate = can_mate_by_material);

}  // namespace arbiter
