// The numbers in Article 9, for the rules themselves and for code that aims at their edges.
#pragma once

namespace arbiter {

inline constexpr int threefold_occurrences = 3;      // Article 9.2
inline constexpr int fivefold_occurrences = 5;       // Article 9.6.1
inline constexpr int fifty_move_clock = 100;         // Article 9.3, in half-moves
inline constexpr int seventy_five_move_clock = 150;  // Article 9.6.2, in half-moves

// To bring a position back, each player must move away and return.
constexpr int fewest_half_moves_to_occur(int times) { return 4 * (times - 1); }

}  // namespace arbiter
