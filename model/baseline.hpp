// What ties a known-findings file to the faults that it was written for: which answers were wrong in a fixed set of
// cases. Any other wrong answer in those cases is a regression, whatever its id.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

namespace arbiter {

// A run with another seed repeats the baseline's generated cases, so they are kept few.
inline constexpr std::uint64_t most_baseline_cases = 20'000;

// Cases and answers are held as digests of eight hexadecimal digits.
struct Baseline {
  std::uint64_t seed = 1;
  std::uint64_t cases = 0;                // The first so many generated cases of that seed are covered.
  std::string checksum;                   // Of those cases. Another version of ours may generate others.
  std::vector<std::string> capabilities;  // What the engine was asked.
  std::set<std::string> scenarios;        // Those that are covered, each by its questions.
  std::set<std::string> wrong_answers;

  bool operator==(const Baseline&) const = default;
};

}  // namespace arbiter
