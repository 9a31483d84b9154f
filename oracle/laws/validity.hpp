// The parts of `is_valid`, for the FEN reader, which says which one fails, and for the rulings.
#pragma once

#include <arbiter/position.hpp>
#include <optional>

namespace arbiter {

bool has_one_king(const Board& board, Colour colour);
std::optional<Square> pawn_on_end_rank(const Board& board, Colour colour);
bool is_waiting_player_in_check(const Position& position);
bool could_have_castling_right(const Board& board, Colour colour, Square rook, Variant variant);
bool could_follow_double_step(const Position& position, Square crossed);

}  // namespace arbiter
