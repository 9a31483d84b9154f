// From a disagreement to a finding: confirm, reduce, replay, diagnose.
#pragma once

#include <functional>
#include <optional>

#include "adapters/driver.hpp"
#include "adapters/interrupt.hpp"
#include "runner/exhibit.hpp"

namespace arbiter {

struct Suspect {
  std::uint64_t order = 0;
  std::string source;
  Exhibit exhibit;                       // For a breakdown, the whole case.
  std::vector<std::uint64_t> earlier{};  // The orders of the last cases that the same process was given.
  std::vector<std::string> log{};
  bool was_hurried = false;  // A hang under a shorter time-out than the user's, which proves nothing yet.
};

struct Patience {
  std::chrono::milliseconds full;
  std::chrono::milliseconds brief;  // For a search among cases of which some hang.
};

struct Inquiry {
  Driver& driver;
  Patience patience;
  Deadline stop_shrinking;
  std::function<Case(std::uint64_t order)> recall;  // No steps if the case cannot be made again.
};

// Empty if no fresh process shows the disagreement.
std::optional<Finding> investigate(const Suspect& suspect, const Inquiry& inquiry);

// What is left to say of such a suspect. Empty where a probe or our own haste may be to blame.
std::optional<Finding> unrepeated_finding(const Suspect& suspect, const EngineInfo& engine);

}  // namespace arbiter
