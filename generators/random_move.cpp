#include "generators/random_move.hpp"

#include <arbiter/internal/geometry.hpp>

#include "model/move_kinds.hpp"

namespace arbiter {
namespace {

bool is_corner(Square square) { return square.file() % 7 == 0 && square.rank() % 7 == 0; }

bool stands_beside_enemy_pawn(const Position& position, Square square) {
  for (const int side : {-1, 1}) {
    const Square beside = square + Direction{side, 0};
    if (beside.is_on_board() && position.board.holds(beside, {opponent(position.to_move), Kind::Pawn})) return true;
  }
  return false;
}

// Whether the move touches a square that castling rights depend on, for either player.
int interest_for_castling(const Position& position, Move move) {
  int interest = is_corner(move.from) || is_corner(move.to) ? 8 : 0;
  for (const Colour colour : colours) {
    for (const Wing wing : wings) {
      if (!position.castling.has(colour, wing)) continue;
      if (move.to == position.castling.rook(colour, wing)) return 80;
      if (move.from == position.castling.rook(colour, wing) || position.board.holds(move.from, {colour, Kind::King}))
        interest = 2;
    }
  }
  return interest;
}

}  // namespace

int move_weight::favour_special(const Position& position, Move move) {
  int weight = position.board.is_occupied(move.to) ? 4 : 1;
  if (move.to == position.en_passant_target) weight += is_pawn_move(position, move) ? 60 : 20;
  if (move.promotion) weight += 6;
  if (is_double_step(position, move)) weight += stands_beside_enemy_pawn(position, move.to) ? 25 : 3;
  // Castling, and a rook or queen that goes e1g1 or e1h1 as a castling king would.
  const bool along_end_rank = is_on_end_rank(move.from) && move.to.rank() == move.from.rank();
  if (along_end_rank && move.from.file() == 4 && (move.to.file() == 2 || move.to.file() >= 6 || move.to.file() == 0))
    weight += 15;
  if (position.castling.any()) weight += castling_wing(position, move) ? 30 : interest_for_castling(position, move);
  return weight;
}

std::optional<Move> random_move(const Position& position, Rng& rng, MoveWeight weight_of) {
  const std::vector<Move> moves = candidate_moves(position);
  std::vector<int> weights(moves.size());
  int total = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) total += weights[i] = weight_of(position, moves[i]);
  while (total > 0) {
    std::size_t i = 0;
    for (int left = rng.below(total); left >= weights[i]; ++i) left -= weights[i];
    if (is_legal(position, moves[i])) return moves[i];
    total -= std::exchange(weights[i], 0);
  }
  return std::nullopt;
}

std::optional<Move> random_quiet_move(const Game& game, Rng& rng) {
  std::vector<Move> moves = candidate_moves(game.position());
  rng.shuffle(moves);
  for (const Move move : moves)
    if (is_legal(game.position(), move) && is_quiet(game, move)) return move;
  return std::nullopt;
}

}  // namespace arbiter
