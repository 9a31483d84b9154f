// Could a position arise in a game? Engines are shown no others. These are necessary conditions only (Article 3.10.3).
#pragma once

#include <arbiter/position.hpp>
#include <optional>

namespace arbiter {

// The 75-move rule lets no game get further.
inline constexpr int last_move_number = 8849;

// Material and pawn files that promotions and captures can explain.
bool has_plausible_material(const Board& board);

// A plausible position is valid and has such material. One legal move can have given its check or en passant target,
// and its castling rights fit one start position. This returns it with the nearest counters that agree with all that.
std::optional<Position> made_plausible(Position position);

}  // namespace arbiter
