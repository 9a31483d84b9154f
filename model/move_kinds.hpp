// What kind of move a move is, beyond what the Laws have names for.
#pragma once

#include <arbiter/game.hpp>
#include <arbiter/internal/moves.hpp>
#include <optional>
#include <span>
#include <vector>

namespace arbiter {

bool is_pawn_move(const Position& position, Move move);
bool is_double_step(const Position& position, Move move);
bool reaches_last_rank(const Position& position, Move move);
constexpr bool is_underpromotion(Move move) { return move.promotion.value_or(Kind::Queen) != Kind::Queen; }
// Castling, en passant or promotion.
bool is_special(const Position& position, Move move);
// The same piece could simply go back.
bool is_reversible(const Position& position, Move move);
constexpr Move reversed(Move move) { return {move.to, move.from}; }
Position with_turn_passed(Position position);
// The moves that lead from each of these positions to the next.
std::vector<Move> moves_of(History game);
// Enough reversible moves have been played in a row for a position to have come back.
bool may_have_repeated(const Game& game);

// The moves that keep the half-move clock running, give no check, and lead to a new position with a move to make.
std::vector<Move> quiet_moves(const Game& game);
bool is_quiet(const Game& game, Move legal_move);

// Whether a like piece could go to the same square, so that SAN may have to tell them apart.
bool has_rival(const Position& position, Move move, std::span<const Move> candidates);
bool is_in_double_check(const Position& position);

// Whether a pawn stands ready to capture en passant, and may.
enum class EnPassantCapture : std::uint8_t { Legal, Illegal, Absent };
EnPassantCapture en_passant_capture_in(const Position& position);

// An engine may hold such a position to be drawn.
bool has_only_minor_pieces(const Board& board);

// The enemy piece that pins this piece to its king, if any.
std::optional<Square> pinner_of(const Board& board, Square square);

}  // namespace arbiter
