#include "generators/candidates.hpp"

#include "oracle/castling.hpp"
#include "oracle/geometry.hpp"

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

bool is_corner(Square square) { return square.file() % 7 == 0 && square.rank() % 7 == 0; }

bool stands_beside_enemy_pawn(const Position& position, Square square) {
  for (const int side : {-1, 1}) {
    const Square beside = square + Direction{side, 0};
    if (beside.is_on_board() && position.board.holds(beside, {opponent(position.to_move), Kind::Pawn})) return true;
  }
  return false;
}

// Whether the move touches a square that castling rights hang on, for either player.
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

int taste::any(const Position& /*position*/, Move /*move*/) { return 1; }

int taste::lively(const Position& position, Move move) {
  int weight = position.board.is_occupied(move.to) ? 4 : 1;
  if (move.to == position.en_passant_target) weight += is_pawn_move(position, move) ? 60 : 20;
  if (move.promotion) weight += 6;
  if (is_double_step(position, move)) weight += stands_beside_enemy_pawn(position, move.to) ? 25 : 3;
  // Castling, and a rook or queen that goes e1g1 or e1h1 as a castling king would.
  const bool along_end_rank = move.from.rank() % 7 == 0 && move.to.rank() == move.from.rank();
  if (along_end_rank && move.from.file() == 4 && (move.to.file() == 2 || move.to.file() >= 6 || move.to.file() == 0))
    weight += 15;
  if (position.castling.any()) weight += castling_wing(position, move) ? 30 : interest_for_castling(position, move);
  return weight;
}

int taste::reversible(const Position& position, Move move) { return is_reversible(position, move) ? 1 : 0; }

std::optional<Move> random_move(const Position& position, Dice& dice, Taste weight_of) {
  const std::vector<Move> moves = candidate_moves(position);
  std::vector<int> weights(moves.size());
  int total = 0;
  for (std::size_t i = 0; i < moves.size(); ++i) total += weights[i] = weight_of(position, moves[i]);
  while (total > 0) {
    std::size_t i = 0;
    for (int left = dice.below(total); left >= weights[i]; ++i) left -= weights[i];
    if (is_legal(position, moves[i])) return moves[i];
    total -= std::exchange(weights[i], 0);
  }
  return std::nullopt;
}

}  // namespace arbiter
