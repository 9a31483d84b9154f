// Moves before the safety of the king is considered.
#pragma once

#include <arbiter/position.hpp>
#include <optional>
#include <vector>

namespace arbiter {

// The moves that the pieces could make if no king needed protecting, and castling wherever the right exists.
std::vector<Move> candidate_moves(const Position& position);
// Articles 3.7.1 to 3.7.3.2.
std::optional<Refusal> why_pawn_cannot(const Position& position, Move move);

// The pieces after any move but castling, whether or not it leaves the king in check.
Board board_after(const Position& position, Move move);

// Where the pawn that is taken en passant stands: beside its captor.
constexpr Square en_passant_victim(Move move) { return {move.to.file(), move.from.rank()}; }

}  // namespace arbiter
