#include "model/move_kinds.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/internal/geometry.hpp>

namespace arbiter {

bool is_pawn_move(const Position& position, Move move) {
  return position.board.holds(move.from, {position.to_move, Kind::Pawn});
}

bool is_double_step(const Position& position, Move move) {
  return is_pawn_move(position, move) && ranks_apart(move.from, move.to) == 2;
}

bool reaches_last_rank(const Position& position, Move move) {
  return is_pawn_move(position, move) && move.to.rank() == own_rank(position.to_move, 8);
}

bool is_special(const Position& position, Move move) {
  return move.promotion || is_en_passant(position, move) || castling_wing(position, move);
}

bool is_reversible(const Position& position, Move move) {
  return !is_pawn_move(position, move) && !position.board.is_occupied(move.to) && !castling_wing(position, move);
}

Position with_turn_passed(Position position) {
  position.to_move = opponent(position.to_move);
  position.en_passant_target = std::nullopt;
  return position;
}

std::vector<Move> moves_of(History game) {
  std::vector<Move> moves;
  for (std::size_t ply = 1; ply < game.size(); ++ply) {
    const Position& before = game[ply - 1];
    const Board& after = game[ply].board;
    for (const Move move : candidate_moves(before)) {
      const bool may_be_it = !after.is_occupied(move.from) || castling_wing(before, move);
      if (may_be_it && is_legal(before, move) && play(before, move).board == after) moves.push_back(move);
    }
  }
  return moves;
}

bool may_have_repeated(const Game& game) {
  return std::min<std::ptrdiff_t>(std::ssize(game.moves()), game.position().halfmove_clock) >=
         fewest_half_moves_to_occur(2);
}

bool is_quiet(const Game& game, Move move) {
  const Position next = play(game.position(), move);
  const auto repeats = [&](const Position& earlier) { return is_same_position(earlier, next); };
  return next.halfmove_clock > 0 && !is_in_check(next) && has_legal_move(next) &&
         std::ranges::none_of(game.history(), repeats);
}

std::vector<Move> quiet_moves(const Game& game) {
  std::vector<Move> moves = legal_moves(game.position());
  std::erase_if(moves, [&](Move move) { return !is_quiet(game, move); });
  return moves;
}

bool has_rival(const Position& position, Move move, std::span<const Move> candidates) {
  const Piece piece = position.board.piece_on(move.from);
  return std::ranges::any_of(candidates, [&](Move other) {
    return other.to == move.to && other.from != move.from && position.board.holds(other.from, piece);
  });
}

bool is_in_double_check(const Position& position) {
  return attackers(position.board, position.board.king(position.to_move), opponent(position.to_move)).size() > 1;
}

EnPassantCapture en_passant_capture_in(const Position& position) {
  using enum EnPassantCapture;
  if (legal_en_passant_target(position)) return Legal;
  const auto takes = [&](Move move) { return is_en_passant(position, move); };
  return std::ranges::any_of(candidate_moves(position), takes) ? Illegal : Absent;
}

bool has_only_minor_pieces(const Board& board) {
  return std::ranges::all_of(std::array{Kind::Pawn, Kind::Rook, Kind::Queen}, [&](Kind kind) {
    return board.count({Colour::White, kind}) + board.count({Colour::Black, kind}) == 0;
  });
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
