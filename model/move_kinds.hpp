// What kind of move a move is, beyond what the Laws have names for.
#pragma once

#include <arbiter/position.hpp>
#include <optional>
#include <vector>

namespace arbiter {

// Includes every legal move, and castling wherever the right exists.
std::vector<Move> candidate_moves(const Position& position);

bool is_pawn_move(const Position& position, Move move);
bool is_double_step(const Position& position, Move move);
// Castling, en passant or promotion.
bool is_special(const Position& position, Move move);
// The same piece could simply go back.
bool is_reversible(const Position& position, Move move);
// Where the piece on this square would give the player's king away by leaving the line.
std::optional<Square> pinner_of(const Board& board, Square square);

}  // namespace arbiter
