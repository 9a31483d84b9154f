// An SVG board for a page, with moves drawn on it and the steps that lead to it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

// Drawn on the last position.
struct Marks {
  std::vector<Move> legal;
  std::vector<Move> illegal;
  std::vector<Move> at_issue;  // Legal, but the engine got something about them wrong.
  std::vector<Move> attacks;   // Where there are none, any check is drawn.
  std::vector<Square> touched;
};

// The squares in a list such as "e2 e7".
std::vector<Square> squares_in(std::string_view list);

// Shows where the steps end, and lets the reader go through them. Empty if they end with nothing to draw.
std::string diagram(const Case& steps, Marks marks);

}  // namespace arbiter
