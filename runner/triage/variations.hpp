// Copies of a case that differ in one quantity, such as the move number or the count of legal moves.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

struct Variation {
  int value = 0;            // In the case itself.
  std::vector<int> values;  // Those that there are cases for, in rising order.
  std::function<std::vector<Case>(int value)> cases_with;
  std::size_t cases_needed = 1;  // On each side of a limit. Several, where the cases differ in other ways too.
  std::function<std::string(int lower, int upper)> sentence;
  std::string_view article{};
};

// In the order in which to try them. They refer to the case, and there are none unless it is one game.
std::vector<Variation> variations_of(const Case& test_case);

}  // namespace arbiter
