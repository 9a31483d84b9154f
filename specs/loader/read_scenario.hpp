// One scenario, from its YAML.
#pragma once

#include <string_view>
#include <vector>

#include "specs/loader/scenario.hpp"
#include "support/yaml.hpp"

namespace arbiter {

// The keys of a scenario, and of a step under `then`.
std::vector<std::string_view> scenario_keys();
std::vector<std::string_view> step_keys();

Scenario read_scenario(const YamlNode& node);

}  // namespace arbiter
