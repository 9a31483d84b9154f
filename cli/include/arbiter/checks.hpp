// The scenarios and properties one at a time, for a test framework. <arbiter/gtest.hpp> is built on this.
#pragma once

#include <arbiter/engine.hpp>
#include <cstdint>
#include <optional>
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

// Runs "property/NAME" by RapidCheck, which must not be in use on another thread. RC_PARAMS applies, except that a seed
// given here comes first. The report of a pass says what the cases reached.
CheckResult run_property(const std::string& name, const EngineFactory& engine, std::optional<std::uint64_t> seed = {});

// For <arbiter/gtest.hpp>. These may change in any release. `lacking` names functions that the engine does not
// override.
namespace detail {
std::vector<std::string> test_names(const std::vector<std::string>& lacking);
CheckResult run_test(const std::string& name, const EngineFactory& engine, const std::vector<std::string>& lacking,
                     std::optional<std::uint64_t> seed);
}  // namespace detail

}  // namespace arbiter
