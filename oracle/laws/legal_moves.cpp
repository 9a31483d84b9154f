// All the legal moves. Nothing is decided here: likely moves are proposed, and `is_legal` rules on each.
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/moves.hpp>
#include <arbiter/position.hpp>

namespace arbiter {
namespace {

using Promotions = std::array<Kind, 4>;

void propose_pawn_moves(const Position& position, Square from, const Promotions& promotions, const auto& propose) {
  const int ahead = forward(position.to_move);
  for (const Direction step : {Direction{0, ahead}, {0, 2 * ahead}, {-1, ahead}, {1, ahead}}) {
    const Square to = from + step;
    if (!to.is_on_board()) continue;
    if (to.rank() != own_rank(position.to_move, 8))
      propose({from, to});
    else
      for (const Kind kind : promotions) propose({from, to, kind});
  }
}

void propose_piece_moves(const Position& position, Square from, Kind kind, const auto& propose) {
  for (const Direction step : steps_of(kind)) {
    for (Square to = from + step; to.is_on_board() && !position.board.holds(to, position.to_move); to = to + step) {
      propose({from, to});
      if (!is_line_piece(kind) || position.board.is_occupied(to)) break;
    }
  }
}

void propose_castling(const Position& position, const auto& propose) {
  for (const Wing wing : wings)
    if (position.castling.has(position.to_move, wing)) propose(castling_move(position, wing));
}

void propose_moves_from(const Position& position, Square from, const auto& propose) {
  if (!position.board.holds(from, position.to_move)) return;
  const Kind kind = position.board.piece_on(from).kind;
  if (kind == Kind::Pawn)
    propose_pawn_moves(position, from, {Kind::Queen, Kind::Rook, Kind::Bishop, Kind::Knight}, propose);
  else
    propose_piece_moves(position, from, kind, propose);
  if (kind == Kind::King) propose_castling(position, propose);
}

}  // namespace

// The cases that a seed gives depend on this order.
std::vector<Move> candidate_moves(const Position& position) {
  std::vector<Move> moves;
  moves.reserve(64);
  const auto add = [&](Move move) { moves.push_back(move); };
  const auto add_if_pawn_can = [&](Move move) {
    if (!position.board.holds(move.to, position.to_move) && !why_pawn_cannot(position, move)) add(move);
  };
  for (const Square from : squares) {
    if (!position.board.holds(from, position.to_move)) continue;
    if (const Kind kind = position.board.piece_on(from).kind; kind == Kind::Pawn)
      propose_pawn_moves(position, from, {Kind::Queen, Kind::Knight, Kind::Rook, Kind::Bishop}, add_if_pawn_can);
    else
      propose_piece_moves(position, from, kind, add);
  }
  propose_castling(position, add);
  return moves;
}

std::vector<Move> legal_moves(const Position& position) {
  std::vector<Move> moves;
  moves.reserve(64);
  for (const Square from : squares) {
    propose_moves_from(position, from, [&](Move move) {
      if (is_legal(position, move)) moves.push_back(move);
    });
  }
  return moves;
}

bool has_legal_move(const Position& position) {
  bool found = false;
  for (const Square from : squares) {
    propose_moves_from(position, from, [&](Move move) { found = found || is_legal(position, move); });
    if (found) break;
  }
  return found;
}

std::optional<Square> legal_en_passant_target(const Position& position) {
  if (!position.en_passant_target) return std::nullopt;
  const Square target = *position.en_passant_target;
  for (const int side : {-1, 1}) {
    const Move capture{target + Direction{side, -forward(position.to_move)}, target};
    if (capture.from.is_on_board() && is_en_passant(position, capture) && is_legal(position, capture)) return target;
  }
  return std::nullopt;
}

std::uint64_t perft(const Position& position, int depth) {
  if (depth <= 0) return 1;
  const std::vector<Move> moves = legal_moves(position);
  if (depth == 1) return moves.size();
  std::uint64_t leaves = 0;
  for (const Move move : moves) leaves += perft(play(position, move), depth - 1);
  return leaves;
}

}  // namespace arbiter
