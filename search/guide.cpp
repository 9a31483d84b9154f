#include "search/guide.hpp"

#include <algorithm>

#include "search/moves.hpp"

namespace arbiter::search {

struct Guide::Weights {
  int base, flight, edge, corner, kings, knight, bishop, rook, queen, helper, defender, promotion, check, no_queen;
};
int P[96] = {100, 2,   9,   3, 5,  6, 2, 3, 2, 0, 9, 0, 4,  2,  138, -1, 4,  1, 8, 1, 1,  0,   0, 0, 4,   14, -2,
             0,   225, 3,   0, 16, 4, 2, 3, 0, 0, 3, 4, 5,  1,  -2,  8,  2,  4, 3, 4, 2,  36,  2, 0, 0,   0,  0,
             0,   0,   110, 2, 4,  1, 5, 3, 1, 1, 3, 0, 11, 11, 1,   2,  20, 3, 4, 8, 64, 500, 8, 4, 200, 10};
namespace {

const Guide::Weights& weights_for(int mode) { return *reinterpret_cast<const Guide::Weights*>(P + 14 * mode); }

int steps_between(int a, int b) { return geometry.king_distance[a][b]; }
int steps_to_edge(int line) { return std::min(line, 7 - line); }

// How far this side is from a new piece. A pawn with a pawn ahead needs a king to clear the way.
int promotion_distance(const FastBoard& board, Colour colour) {
  int best = P[51] + 12;
  for (const int pawn : Each(board.pawns & board.men(colour))) {
    int steps = colour == Colour::White ? 7 - rank_of(pawn) : rank_of(pawn);
    for (const int obstacle : Each(file_ahead(colour, pawn) & board.occupied())) {
      steps += has(board.pawns, obstacle) ? P[45] + steps_between(board.king(colour), obstacle) / 2 : 1;
    }
    best = std::min(best, steps);
  }
  return best;
}

}  // namespace

Guide::Layout::Layout(const FastBoard& board, Colour winner) : winner_(winner), king_(board.king(opponent(winner))) {
  const Colour loser = opponent(winner);
  const Bits ours = board.men(winner);
  const Bits their_pieces = board.men(loser) & ~board.pawns & ~bit(king_);
  if ((board.straight & ours) != 0) {
    weights_ = &weights_for((board.queens() & ours) == 0 ? 4 : 0);
    if (weights_->promotion > 0 && (board.queens() & ours) == 0) promoter_ = winner;
  } else if ((board.pawns & ours) != 0) {
    weights_ = &weights_for(1);
    promoter_ = winner;
  } else {
    weights_ = &weights_for(2);
    Bits helpers = their_pieces & ~board.queens();
    if ((board.knights & ours) == 0) {
      if ((board.diagonal & ours & light_squares) == 0) shade_ = ~light_squares;
      if ((board.diagonal & ours & ~light_squares) == 0) shade_ = light_squares;
      helpers &= board.knights | (board.bishops() & ~shade_);
    }
    const bool self_sufficient = shade_ == all_squares && several(ours & (board.knights | board.diagonal));
    if (helpers == 0 && !self_sufficient) {
      promoter_ = loser;
      distance_ += P[48];
    }
  }
  const Weights& w = *weights_;
  int corner = 7;
  for (const int square : Each((rank_1 | rank_8) & (file_a | file_h) & shade_)) {
    corner = std::min(corner, steps_between(king_, square));
  }
  distance_ += w.no_queen * count(board.pawns & board.men(loser)) + w.base + w.corner * corner +
               w.kings * steps_between(king_, board.king(winner)) +
               w.edge * std::min(steps_to_edge(file_of(king_)), steps_to_edge(rank_of(king_)));
  if (promoter_) distance_ += w.promotion * promotion_distance(board, *promoter_);
  for (const int square : Each(board.knights & ours)) distance_ += pull({winner, Kind::Knight}, square);
  for (const int square : Each(board.bishops() & ours)) distance_ += pull({winner, Kind::Bishop}, square);
  for (const int square : Each(board.rooks() & ours)) distance_ += pull({winner, Kind::Rook}, square);
  for (const int square : Each(board.queens() & ours)) distance_ += pull({winner, Kind::Queen}, square);
  if (w.helper == 0) {
    distance_ += w.defender * count(their_pieces);
  } else {
    for (const int square : Each(their_pieces)) distance_ += w.defender + pull({loser, board.kind_on(square)}, square);
  }
}

inline int Guide::Layout::pull(Piece piece, int square) const {
  const Weights& w = *weights_;
  const int steps = steps_between(square, king_);
  if (piece.colour != winner_) {
    const bool helps = piece.kind == Kind::Knight ||
                       (piece.kind == Kind::Bishop && (shade_ == all_squares || !has(shade_, square))) ||
                       (piece.kind == Kind::Rook && shade_ == all_squares);
    return helps ? w.helper * (steps - P[46]) : 0;
  }
  const int gap = std::max(steps, 2) - 8;
  switch (piece.kind) {
    case Kind::Knight: return w.knight * (std::max<int>(geometry.knight_distance[square][king_], 2) - 6 + gap) / 2;
    case Kind::Bishop: return w.bishop * gap;
    case Kind::Rook: return w.rook * gap;
    case Kind::Queen: return w.queen * gap;
    default: return 0;
  }
}

Guide::Guide(const FastBoard& board, Colour winner) : board_(board), winner_(winner), layout_(board, winner) {
  const Bits ours = board.men(winner);
  const Bits occupied = board.occupied() ^ bit(board.king(opponent(winner)));
  const auto note = [&](int from, Bits attacks) {
    attacks_[from] = attacks;
    attacked_twice_ |= attacked_ & attacks;
    attacked_ |= attacks;
  };
  attacked_ = pawn_attacks(winner, board.pawns & ours);
  note(board.king(winner), geometry.king[board.king(winner)]);
  for (const int from : Each(board.knights & ours)) note(from, geometry.knight[from]);
  for (const int from : Each(board.bishops() & ours)) note(from, attacks_from({winner, Kind::Bishop}, from, occupied));
  for (const int from : Each(board.rooks() & ours)) note(from, attacks_from({winner, Kind::Rook}, from, occupied));
  for (const int from : Each(board.queens() & ours)) note(from, attacks_from({winner, Kind::Queen}, from, occupied));
}

Guess Guide::guess(FastMove move) const {
  const Colour mover = board_.to_move;
  const Colour loser = opponent(winner_);
  int king = board_.king(loser);
  Bits theirs = board_.men(loser) & ~bit(move.to);
  Bits attacked = attacked_;
  if (mover == winner_) {
    const Kind kind = move.action >= Action::ToKnight ? promoted_kind(move.action) : move.kind;
    if (move.kind != Kind::Pawn) attacked = attacked_twice_ | (attacked_ & ~attacks_[move.from]);
    attacked |= attacks_from({winner_, kind}, move.to, board_.occupied() ^ bit(king) ^ bit(move.from));
  } else {
    theirs ^= bit(move.from) | bit(move.to);
    if (move.kind == Kind::King) king = move.to;
  }
  Guess result{0, geometry.king[king] & ~theirs & ~attacked};
  const bool check = mover == winner_ && has(attacked, king);
  result.may_be_mate = check && result.flights == 0;

  const bool quiet = !has(board_.occupied(), move.to) && move.action <= Action::DoubleStep;
  const bool for_promotion = move.kind == Kind::Pawn && layout_.needs_promotion(mover);
  const Weights* w = &layout_.weights();
  if (quiet && move.kind != Kind::King && !for_promotion) {
    const Piece piece{mover, move.kind};
    result.distance = layout_.distance() + layout_.pull(piece, move.to) - layout_.pull(piece, move.from);
  } else {
    const Layout next(after(board_, move), winner_);
    result.distance = next.distance();
    w = &next.weights();
  }
  result.distance = std::max(0, result.distance + w->flight * count(result.flights) + (check ? w->check : 0));
  return result;
}

}  // namespace arbiter::search
