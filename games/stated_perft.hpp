// The counts of a perft suite: the ways in which files write them, and how they compare with the Laws.
#pragma once

#include <arbiter/position.hpp>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "games/record.hpp"

namespace arbiter {

// A perft suite's deeper counts would take an engine minutes each.
inline constexpr std::uint64_t most_perft_leaves_asked = 1'000'000;

// Adds entries such as "D4 7059", "D4:7059" and "perft 4 = 7059", or bare numbers, to the record. False if the words
// hold anything else.
bool read_stated_perft(const std::vector<std::string>& words, GameRecord& record, std::uint64_t line);

// The true counts of one position, each worked out once.
class PerftCounts {
 public:
  explicit PerftCounts(const Position& position) : position_(position) {}

  // Nothing if the count is over the limit.
  std::optional<std::uint64_t> at(int depth);
  // Bare numbers are counts from depth 1 or 0, pairs of a depth and a count, or one count. This gives the reading that
  // fits the position best, and nothing if none fits.
  std::optional<std::vector<StatedPerft>> reading_of(const std::vector<std::uint64_t>& numbers);
  // Two counts after a FEN of four fields look like its move counters. Empty unless they are right as counts.
  std::vector<StatedPerft> reading_of_counters();

 private:
  std::optional<int> depth_of(std::uint64_t count);

  Position position_;
  std::vector<std::uint64_t> counts_{1};  // By depth, up to the first that is over the limit.
};

}  // namespace arbiter
