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
  Thorough,  // Every yes-or-no question, every time.
  Basic,     // Only what other answers build on.
};

struct Preparation {
  Capabilities capabilities;
  QuestionDensity density = QuestionDensity::Sampled;
  std::uint64_t most_perft_leaves = 1'000'000;
  bool is_plausible = false;  // The source vouches for its positions.
};

struct Prepared {
  Case test_case;
  std::vector<std::size_t> own_questions;  // The steps that ask what the source asked by name.
  bool lacks_capability = false;           // Some of those were left out, or had to be asked in a weaker way.
  bool was_implausible = false;            // A game was left out, as no engine need accept its position.
};

// Depends on its arguments alone.
Prepared prepare(const Case& source, const Preparation& preparation, std::uint64_t seed);

}  // namespace arbiter
