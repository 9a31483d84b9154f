// The sources of a run's cases, each as a numbered series.
#pragma once

#include <functional>
#include <optional>

#include "runner/plan.hpp"
#include "runner/schedule/prepare.hpp"

namespace arbiter {

struct CaseSource {
  std::string title;  // For the progress line.
  SourceKind kind = SourceKind::Generators;
  std::uint64_t part = 0;  // As in `CaseId`.
  std::uint64_t size = UINT64_MAX;
  QuestionDensity density = QuestionDensity::Sampled;
  // Gives nothing past the end, and a case with no steps for an index that is unused. A file can be read only once, in
  // order, and by one thread at a time.
  std::function<std::optional<SourcedCase>(std::uint64_t index)> make;

  [[nodiscard]] bool is_a_file() const { return kind == SourceKind::Games; }
  // `prepare`, with the settings of this source. Only generated cases depend on the seed.
  [[nodiscard]] PreparedCase prepare_case(std::uint64_t index, const Case& test_case, PrepareOptions preparation,
                                          std::uint64_t seed) const;
};

// Each scenario has this many indexes in its source, for itself and its mirror images. So a shard gets whole scenarios.
inline constexpr std::uint64_t slots_per_scenario = 16;

// In the order in which they run. They refer to the plan.
std::vector<CaseSource> case_sources(const Plan& plan);

}  // namespace arbiter
