#pragma once

#include <arbiter/position.hpp>

namespace arbiter {

// The pieces after any move but castling, whether or not it leaves the king in check.
Board board_after(const Position& position, Move move);

// Where the pawn that is taken en passant stands: beside its captor.
constexpr Square en_passant_victim(Move move) { return {move.to.file(), move.from.rank()}; }

}  // namespace arbiter
