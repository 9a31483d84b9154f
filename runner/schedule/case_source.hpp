// The sources of a run's cases, each as a numbered series.
#pragma once

#include <functional>
#include <optional>

#include "games/cases.hpp"
#include "generators/families/families.hpp"
#include "generators/stream.hpp"
#include "runner/plan.hpp"
#include "runner/schedule/prepare.hpp"

namespace arbiter {

struct CaseSource {
  std::string title;  // For the progress line.
  Origin origin = Origin::Generators;
  std::uint64_t first_order = 0;
  std::uint64_t size = UINT64_MAX;
  QuestionDensity density = QuestionDensity::Sampled;
  // Empty past the end. A file can be read only once, in order, and by one thread at a time.
  std::function<std::optional<SourcedCase>(std::uint64_t index)> make;

  [[nodiscard]] bool is_a_file() const { return origin == Origin::Games; }
};

// Each scenario has this many places in its feed, for itself and its twins. So a shard gets whole scenarios.
inline constexpr std::uint64_t places_per_scenario = 16;

// In the order in which they run. They refer to the plan.
std::vector<CaseSource> feeds_of(const Plan& plan);

}  // namespace arbiter
