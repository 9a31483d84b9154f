// What a move changes.
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/moves.hpp>

namespace arbiter {
namespace {

// Article 3.8.2.1: a king that moves loses both rights, and a rook that moves, or is captured, loses its own.
CastlingRights rights_after(const Position& position, Move move) {
  CastlingRights rights = position.castling;
  for (const Colour colour : colours) {
    for (const Wing wing : wings) {
      if (!rights.has(colour, wing)) continue;
      const Square rook = rights.rook(colour, wing);
      if (position.board.holds(move.from, {colour, Kind::King}) || move.from == rook || move.to == rook)
        rights.lose(colour, wing);
    }
  }
  return rights;
}

}  // namespace

bool is_en_passant(const Position& position, Move move) {
  return move.to == position.en_passant_target && position.board.holds(move.from, {position.to_move, Kind::Pawn}) &&
         files_apart(move.from, move.to) == 1 && move.from.rank() == own_rank(position.to_move, 5);
}

bool is_capture(const Position& position, Move move) {
  return position.board.holds(move.to, opponent(position.to_move)) || is_en_passant(position, move);
}

Board board_after(const Position& position, Move move) {
  Board board = position.board;
  // Article 3.7.3.3: a promoted pawn is exchanged as part of the same move.
  const Kind arrives = move.promotion.value_or(board.piece_on(move.from).kind);
  board.clear(move.from);
  // Article 3.1.1: an opponent's piece on the square of arrival is captured.
  board.put(move.to, {position.to_move, arrives});
  // Article 3.7.3.1: the pawn taken en passant is not on that square.
  if (is_en_passant(position, move)) board.clear(en_passant_victim(move));
  return board;
}

Position play(const Position& position, Move move) {
  const Colour player = position.to_move;
  const std::optional<Wing> wing = castling_wing(position, move);
  const bool pawn_moves = position.board.holds(move.from, {player, Kind::Pawn});

  Position next = position;
  next.board = wing ? board_after_castling(position, *wing) : board_after(position, move);
  next.castling = rights_after(position, move);
  // Article 1.2: the players take turns.
  next.to_move = opponent(player);
  if (player == Colour::Black) ++next.move_number;
  // Articles 3.7.3.1 and 3.7.3.2: a double step can be answered en passant, on the next move only.
  next.en_passant_target = std::nullopt;
  if (pawn_moves && ranks_apart(move.from, move.to) == 2)
    next.en_passant_target = move.from + Direction{0, forward(player)};
  // Article 9.3: only a pawn move or a capture starts the count again.
  next.halfmove_clock = pawn_moves || is_capture(position, move) ? 0 : position.halfmove_clock + 1;
  return next;
}

}  // namespace arbiter
