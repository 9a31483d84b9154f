// The scenarios and properties one at a time, for a test framework. <arbiter/gtest.hpp> is built on this.
#pragma once

#include <arbiter/engine.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace arbiter {

struct CheckResult {
  bool tested = false;  // False if the engine lacks what the check is about.
  bool failed = false;
  std::string report;  // Each finding with its board, or what the engine lacks.
};

// "scenario/ID" and "property/NAME".
std::vector<std::string> check_names();

// Throws std::invalid_argument for an unknown name.
CheckResult run_check(const std::string& name, const EngineFactory& engine, std::uint64_t seed = 1);

}  // namespace arbiter
