#include "model/move_kinds.hpp"

#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/geometry.hpp>

namespace arbiter {
namespace {

void add_pawn_candidates(const Position& position, Square from, std::vector<Move>& moves) {
  const Colour player = position.to_move;
  const auto add = [&](Square to) {
    if (to.rank() != own_rank(player, 8))
      moves.push_back({from, to});
    else
      for (const Kind kind : {Kind::Queen, Kind::Knight, Kind::Rook, Kind::Bishop}) moves.push_back({from, to, kind});
  };
  const Direction ahead{0, forward(player)};
  if (!position.board.is_occupied(from + ahead)) {
    add(from + ahead);
    if (from.rank() == own_rank(player, 2) && !position.board.is_occupied(from + ahead + ahead))
      add(from + ahead + ahead);
  }
  for (const int side : {-1, 1}) {
    const Square to = from + Direction{side, ahead.ranks};
    if (to.is_on_board() && (position.board.holds(to, opponent(player)) || to == position.en_passant_target)) add(to);
  }
}

}  // namespace

std::vector<Move> candidate_moves(const Position& position) {
  std::vector<Move> moves;
  moves.reserve(64);
  for (const Square from : squares) {
    if (!position.board.holds(from, position.to_move)) continue;
    const Kind kind = position.board.piece_on(from).kind;
    if (kind == Kind::Pawn) {
      add_pawn_candidates(position, from, moves);
      continue;
    }
    for (const Direction step : steps_of(kind)) {
      Square to = from + step;
      for (; is_line_piece(kind) && to.is_on_board() && !position.board.is_occupied(to); to = to + step)
        moves.push_back({from, to});
      if (to.is_on_board() && !position.board.holds(to, position.to_move)) moves.push_back({from, to});
    }
  }
  for (const Wing wing : wings)
    if (position.castling.has(position.to_move, wing)) moves.push_back(castling_move(position, wing));
  return moves;
}

bool is_pawn_move(const Position& position, Move move) {
  return position.board.holds(move.from, {position.to_move, Kind::Pawn});
}

bool is_double_step(const Position& position, Move move) {
  return is_pawn_move(position, move) && ranks_apart(move.from, move.to) == 2;
}

bool is_special(const Position& position, Move move) {
  return move.promotion || is_en_passant(position, move) || castling_wing(position, move);
}

bool is_reversible(const Position& position, Move move) {
  return !is_pawn_move(position, move) && !position.board.is_occupied(move.to) && !castling_wing(position, move);
}

std::optional<Square> pinner_of(const Board& board, Square square) {
  const Colour player = board.piece_on(square).colour;
  const Square king = board.king(player);
  if (square == king || !share_line(king, square) || first_piece_between(board, king, square)) return std::nullopt;
  const Direction step = step_towards(king, square);
  Square beyond = square + step;
  while (beyond.is_on_board() && !board.is_occupied(beyond)) beyond = beyond + step;
  if (!beyond.is_on_board() || board.holds(beyond, player)) return std::nullopt;
  const Kind kind = board.piece_on(beyond).kind;
  const bool pins = kind == Kind::Queen || kind == (share_diagonal(king, square) ? Kind::Bishop : Kind::Rook);
  return pins ? std::optional(beyond) : std::nullopt;
}

}  // namespace arbiter
