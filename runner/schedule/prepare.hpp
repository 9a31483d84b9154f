// From a case as its source wrote it to one that this engine can, and may, be asked.
#pragma once

#include <cstdint>
#include <vector>

#include "model/capabilities.hpp"
#include "model/case.hpp"

namespace arbiter {

// How `AskAll` is spelled out.
enum class QuestionDensity : std::uint8_t {
  Sampled,   // The questions whose answers are in doubt here, and the others now and then.
  Thorough,  // Every true-or-false question, every time.
  Basic,     // Only what other answers build on.
};

struct PrepareOptions {
  Capabilities capabilities;
  QuestionDensity density = QuestionDensity::Sampled;
  std::uint64_t max_perft_leaves = 1'000'000;
  bool skips_plausibility_check = false;  // The source has checked its positions.
};

struct PreparedCase {
  Case test_case;
  std::vector<std::size_t> explicit_questions;  // The steps that the source asked for by name, and not by `AskAll`.
  bool is_incomplete = false;                   // Some of those were left out, or had to be asked in a weaker way.
  bool was_implausible = false;                 // A game was left out, as no engine need accept its position.
};

// Depends on its arguments alone.
PreparedCase prepare(const Case& source, const PrepareOptions& preparation, std::uint64_t seed);

}  // namespace arbiter
