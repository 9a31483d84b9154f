// Guidelines II.2: the start positions of Chess960.
#pragma once

#include <arbiter/position.hpp>
#include <optional>

namespace arbiter {

inline constexpr int chess960_positions = 960;

// By Scharnagl's numbering, 0 to 959, in which the standard array is 518. Throws std::out_of_range on other numbers.
Position chess960_position(int number);
// The number of the start position with this board, if it is one.
std::optional<int> chess960_number(const Board& board);

}  // namespace arbiter
