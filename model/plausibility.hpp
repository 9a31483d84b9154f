// Could a position arise in a game? Engines are shown no others. These are necessary conditions only (Article 3.10.3).
#pragma once

#include <arbiter/position.hpp>
#include <optional>

namespace arbiter {

// The 75-move rule lets no game get further.
inline constexpr int last_move_number = 8849;

// Material and pawn files that promotions and captures can explain.
bool has_plausible_material(const Board& board);

// Valid, with such material, a check or en passant target that one legal move can have given, castling rights that
// fit one start position, and counters that agree with it all.
bool is_plausible(const Position& position);

// The position with the nearest counters that make it plausible, if any do.
std::optional<Position> made_plausible(Position position);

}  // namespace arbiter
