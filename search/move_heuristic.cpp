#include "search/move_heuristic.hpp"

#include "search/position_heuristic.hpp"

namespace arbiter::search {
namespace {

// A sink for the move generator. What the moves of one piece have in common is computed only once.
class MoveScorer {
 public:
  MoveScorer(const FastBoard& board, Colour winner, ScoredMoves& list)
      : board_(board),
        winner_(winner),
        king_(board.king(opponent(winner))),
        theirs_(board.pieces(opponent(winner))),
        obstacles_(board.occupied() ^ bit(king_)),
        estimate_(board, winner),
        list_(list) {
    const Bits ours = board.pieces(winner);
    const auto record = [&](int from, Bits attacks) {
      attacked_twice_ |= attacked_ & attacks;
      attacked_ |= attacks;
      attacks_[from] |= attacks;
    };
    for (const int from : Each(ours)) attacks_[from] = 0;
    attacked_ = pawn_attacks(winner, board.pawns & ours);
    record(board.king(winner), geometry.king[board.king(winner)]);
    for (const int from : Each(board.knights & ours)) record(from, geometry.knight[from]);
    for (const int from : Each(board.diagonal & ours)) record(from, PortableSliders::bishop(from, obstacles_));
    for (const int from : Each(board.straight & ours)) record(from, PortableSliders::rook(from, obstacles_));
  }

  // Captures, promotions and castling can change every term, so the new position is evaluated from scratch.
  [[gnu::noinline]] void add(FastMove move) {
    const FastBoard next = after(board_, move);
    const PositionHeuristic estimate(next, winner_);
    Bits attacked = attacked_;
    if (is_winners_move()) {
      const Kind kind = move.action >= MoveType::ToKnight ? promoted_kind(move.action) : move.kind;
      attacked = attacked_without(move.from) | attacks_from({winner_, kind}, move.to, obstacles_ ^ bit(move.from));
    }
    const int king = next.king(opponent(winner_));
    const Bits flights = geometry.king[king] & ~next.pieces(opponent(winner_)) & ~attacked;
    record(move, estimate, estimate.distance(), flights, is_winners_move() && has(attacked, king));
  }

  [[gnu::noinline]] void add(Kind kind, int from, Bits targets) {
    for (const int to : Each(targets & board_.occupied())) add(fast_move(kind, from, to));
    targets &= ~board_.occupied();
    if (targets == 0) return;
    if (!is_winners_move()) {
      kind == Kind::King ? add_losing_king_moves(targets) : add_losers_moves(kind, from, targets);
      return;
    }
    switch (kind) {
      case Kind::Knight: add_winners_moves<Kind::Knight>(from, targets); break;
      case Kind::Bishop: add_winners_moves<Kind::Bishop>(from, targets); break;
      case Kind::Rook: add_winners_moves<Kind::Rook>(from, targets); break;
      case Kind::Queen: add_winners_moves<Kind::Queen>(from, targets); break;
      default: add_winners_moves<Kind::King>(from, targets); break;
    }
  }

  void add_pawns(Bits targets, int step, MoveType action) {
    if (step % 8 == 0 && action <= MoveType::DoubleStep) {
      add_pushes(targets, step, action);
      return;
    }
    for (const int to : Each(targets)) add(fast_move(Kind::Pawn, to - step, to, action));
  }

 private:
  bool is_winners_move() const { return board_.to_move == winner_; }
  Bits attacked_without(int from) const { return attacked_twice_ | (attacked_ & ~attacks_[from]); }
  Bits flights_after(int from, int to) const {
    return geometry.king[king_] & ~attacked_ & ~(theirs_ ^ bit(from) ^ bit(to));
  }

  [[gnu::always_inline]] void record(FastMove move, const PositionHeuristic& estimate, int distance, Bits flights,
                                     bool check) {
    distance += estimate.weights().flight * count(flights) + estimate.weights().check * static_cast<int>(check);
    list_.add({move, static_cast<std::int16_t>(distance), (flights | static_cast<Bits>(!check)) == 0, flights});
  }

  template <Kind kind>
  void add_winners_moves(int from, Bits targets) {
    const Bits others = attacked_without(from);
    const Bits room = geometry.king[king_] & ~theirs_;
    const Proximity proximity = estimate_.proximity({winner_, kind}, from);
    const int rest = estimate_.distance() - proximity.between(from, king_);
    for (const int to : Each(targets)) {
      const Bits attacked = others | attacks_from({winner_, kind}, to, obstacles_ ^ bit(from));
      const int distance = kind == Kind::King ? estimate_.after_king_step(to) : rest + proximity.between(to, king_);
      record(fast_move(kind, from, to), estimate_, distance, room & ~attacked, has(attacked, king_));
    }
  }

  void add_losers_moves(Kind kind, int from, Bits targets) {
    const Proximity proximity = estimate_.proximity({opponent(winner_), kind}, from);
    const int rest = estimate_.distance() - proximity.between(from, king_);
    for (const int to : Each(targets))
      record(fast_move(kind, from, to), estimate_, rest + proximity.between(to, king_), flights_after(from, to), false);
  }

  void add_losing_king_moves(Bits targets) {
    const Bits open = ~attacked_ & ~(theirs_ ^ bit(king_));
    for (const int to : Each(targets))
      record(fast_move(Kind::King, king_, to), estimate_, estimate_.after_king_step(to), geometry.king[to] & open,
             false);
  }

  [[gnu::noinline]] void add_pushes(Bits targets, int step, MoveType action) {
    for (const int to : Each(targets)) {
      const Bits attacks = is_winners_move() ? pawn_attacks(winner_, bit(to)) : 0;
      const Bits flights = is_winners_move() ? flights_after(0, 0) & ~attacks : flights_after(to - step, to);
      record(fast_move(Kind::Pawn, to - step, to, action), estimate_, estimate_.after_push(to), flights,
             has(attacks, king_));
    }
  }

  const FastBoard& board_;
  Colour winner_;
  int king_;  // The loser's king. `theirs_` holds all the loser's pieces.
  Bits theirs_;
  Bits obstacles_;
  PositionHeuristic estimate_;
  ScoredMoves& list_;
  Bits attacked_ = 0;
  Bits attacked_twice_ = 0;
  BySquare<Bits> attacks_;  // What each of the winner's pieces attacks, by its square; empty for a pawn.
};

}  // namespace

ScoredMoves score_moves(const FastBoard& board, Colour winner) {
  ScoredMoves list;
  MoveScorer scorer(board, winner, list);
  generate_for_mover(board, scorer);
  return list;
}

}  // namespace arbiter::search
