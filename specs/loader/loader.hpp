// Reads scenario files. A fault is a BadInput with the file, the line and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "specs/loader/scenario.hpp"

namespace arbiter {

// Files, and folders with *.yaml and *.yml files at any depth. Ids must be unique among them all, and the oracle must
// agree with every expectation that `can_mate` lets it decide.
std::vector<Scenario> load_scenarios(const std::vector<std::filesystem::path>& paths,
                                     const MateTest& can_mate = can_mate_by_material);

// The scenarios built into the program.
const std::vector<Scenario>& builtin_scenarios();

// One file's text. Its moves must be legal, but its expectations are not put to the oracle.
std::vector<Scenario> parse_scenarios(std::string_view text, const std::string& file);
std::vector<Scenario> read_scenario_file(const std::filesystem::path& path);

// The scenario files at these paths, each once, in a fixed order.
std::vector<std::filesystem::path> scenario_files(const std::vector<std::filesystem::path>& paths);

// Throws if an id occurs twice.
void check_unique_ids(const std::vector<Scenario>& scenarios);

// The keys of a scenario, and of a step under `then`.
std::vector<std::string_view> scenario_keys();
std::vector<std::string_view> step_keys();
// The JSON Schema of a scenario file, for editors.
std::string_view scenario_schema();

}  // namespace arbiter
