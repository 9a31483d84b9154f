// An SVG board for a page, with moves drawn on it and the steps that lead to it.
#pragma once

#include <string>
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

// Shows where the steps end, and lets the reader go through them. Empty if they end with nothing to draw.
std::string diagram(const Case& steps, Marks marks);

}  // namespace arbiter
