#include "search/position_heuristic.hpp"

namespace arbiter::search {
namespace {

// Tuned to minimise the nodes searched, on positions from games.
constexpr Weights with_queen{100, 2, 4, 9, 3, 5, 6, 2, 3, 2, 0, 9, 2, 0};
constexpr Weights with_rook{110, 2, 1, 4, 1, 5, 3, 1, 1, 3, 0, 11, 2, 11};
constexpr Weights with_pawn{138, -1, -2, 4, 1, 8, 1, 1, 0, 0, 0, 4, 0, 14};
constexpr Weights with_minor{225, 3, 1, 0, 16, 4, 2, 3, 0, 0, 3, 4, -2, 5};
constexpr int for_missing_helper = 36;
constexpr int moves_to_clear_pawn = 3;
constexpr int most_moves_to_promote = 12;

int steps_between(int a, int b) { return geometry.king_distance[a][b]; }
int steps_to_end(int line) { return std::min(line, 7 - line); }

}  // namespace

PositionHeuristic::PositionHeuristic(const FastBoard& board, Colour winner) : board_(board), winner_(winner) {
  choose_weights();
  const Weights& w = *weights_;
  const Bits theirs = board.pieces(opponent(winner));
  const int king = board.king(opponent(winner));
  if (promoter_) promotion_ = moves_to_first_promotion(board.king(*promoter_));
  around_king_ = around_king(king);
  distance_ += w.base + around_king_ + w.promotion * promotion_ + w.pawn * count(theirs & board.pawns) +
               w.defender * (count(theirs & ~board.pawns) - 1);
}

// A winner with no queen tries to promote. Minor pieces alone may need the loser to promote, to block a flight.
void PositionHeuristic::choose_weights() {
  const Bits ours = board_.pieces(winner_);
  if ((board_.queens() & ours) != 0) {
    weights_ = &with_queen;
    return;
  }
  if (((board_.straight | board_.pawns) & ours) != 0) {
    weights_ = (board_.straight & ours) != 0 ? &with_rook : &with_pawn;
    promoter_ = winner_;
    return;
  }
  weights_ = &with_minor;
  Bits helpers = board_.knights | board_.bishops() | board_.rooks();
  if ((board_.knights & ours) == 0) {
    if ((board_.diagonal & ours & light_squares) == 0) check_squares_ = ~light_squares;
    if ((board_.diagonal & ours & ~light_squares) == 0) check_squares_ = light_squares;
    helpers = board_.knights | (board_.bishops() & ~check_squares_);
  }
  const bool needs_no_help = check_squares_ == all_squares && several(ours & (board_.knights | board_.diagonal));
  if ((helpers & ~ours) != 0 || needs_no_help) return;
  promoter_ = opponent(winner_);
  distance_ += for_missing_helper;
}

Proximity PositionHeuristic::proximity(Piece piece, int square) const {
  const Weights& w = *weights_;
  if (piece.colour != winner_) {
    const bool helps = piece.kind == Kind::Knight || (piece.kind != Kind::Queen && check_squares_ == all_squares) ||
                       (piece.kind == Kind::Bishop && !has(check_squares_, square));
    return {helps ? 2 * w.helper : 0, 0, 1, 4};
  }
  switch (piece.kind) {
    case Kind::Knight: return {w.knight, w.knight, 2, 8};
    case Kind::Bishop: return {2 * w.bishop, 0, 2, 8};
    case Kind::Rook: return {2 * w.rook, 0, 2, 8};
    case Kind::Queen: return {2 * w.queen, 0, 2, 8};
    default: return {};
  }
}

// The sum of the terms that depend on the square of the loser's king.
[[gnu::flatten]] int PositionHeuristic::around_king(int king) const {
  const Weights& w = *weights_;
  int corner = 7;
  for (const int square : Each((rank_1 | rank_8) & (file_a | file_h) & check_squares_))
    corner = std::min(corner, steps_between(king, square));
  int total = w.corner * corner + w.kings * steps_between(king, board_.king(winner_)) +
              w.edge * std::min(steps_to_end(file_of(king)), steps_to_end(rank_of(king)));
  const auto add_proximity = [&](Piece piece) {
    for (const int square : Each(board_.all(piece))) total += proximity(piece, square).between(square, king);
  };
  add_proximity({winner_, Kind::Knight});
  add_proximity({winner_, Kind::Bishop});
  add_proximity({winner_, Kind::Rook});
  add_proximity({winner_, Kind::Queen});
  if (w.helper == 0) return total;
  for (const Kind kind : {Kind::Knight, Kind::Bishop, Kind::Rook}) add_proximity({opponent(winner_), kind});
  return total;
}

// A pawn with a pawn ahead needs its king to clear the way.
int PositionHeuristic::moves_to_promote(int pawn, int king) const {
  const Bits way = file_ahead(*promoter_, pawn);
  int moves = (*promoter_ == Colour::White ? 7 - rank_of(pawn) : rank_of(pawn)) +
              count(way & board_.occupied() & ~board_.pawns & ~bit(board_.king(*promoter_))) +
              static_cast<int>(has(way, king));
  for (const int obstacle : Each(way & board_.pawns)) moves += moves_to_clear_pawn + steps_between(king, obstacle) / 2;
  return moves;
}

int PositionHeuristic::moves_to_first_promotion(int king) const {
  int best = most_moves_to_promote;
  for (const int pawn : Each(board_.pawns & board_.pieces(*promoter_)))
    best = std::min(best, moves_to_promote(pawn, king));
  return best;
}

int PositionHeuristic::after_king_step(int to) const {
  const Weights& w = *weights_;
  const int king = board_.king(opponent(winner_));
  int distance = distance_;
  if (board_.to_move == winner_) {
    distance += w.kings * (steps_between(king, to) - steps_between(king, board_.king(winner_)));
  } else {
    distance += around_king(to) - around_king_;
  }
  if (promoter_ == board_.to_move) distance += w.promotion * (moves_to_first_promotion(to) - promotion_);
  return distance;
}

int PositionHeuristic::after_push(int to) const {
  if (promoter_ != board_.to_move) return distance_;
  return distance_ + weights_->promotion * std::min(0, moves_to_promote(to, board_.king(*promoter_)) - promotion_);
}

}  // namespace arbiter::search
