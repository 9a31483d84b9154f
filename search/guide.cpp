#include "search/guide.hpp"

#include "search/layout.hpp"

namespace arbiter::search {
namespace {

// A sink for the move generator. What a man's moves have in common is worked out once for them all.
class Guide {
 public:
  Guide(const FastBoard& board, Colour winner, GuessList& list)
      : board_(board),
        winner_(winner),
        king_(board.king(opponent(winner))),
        theirs_(board.men(opponent(winner))),
        obstacles_(board.occupied() ^ bit(king_)),
        layout_(board, winner),
        list_(list) {
    const Bits ours = board.men(winner);
    const auto note = [&](int from, Bits attacks) {
      attacked_twice_ |= attacked_ & attacks;
      attacked_ |= attacks;
      attacks_[from] |= attacks;
    };
    for (const int from : Each(ours)) attacks_[from] = 0;
    attacked_ = pawn_attacks(winner, board.pawns & ours);
    note(board.king(winner), geometry.king[board.king(winner)]);
    for (const int from : Each(board.knights & ours)) note(from, geometry.knight[from]);
    for (const int from : Each(board.diagonal & ours)) note(from, PortableSliders::bishop(from, obstacles_));
    for (const int from : Each(board.straight & ours)) note(from, PortableSliders::rook(from, obstacles_));
  }

  // Captures, promotions and castling may change the whole plan.
  [[gnu::noinline]] void add(FastMove move) {
    const FastBoard next = after(board_, move);
    const Layout layout(next, winner_);
    Bits attacked = attacked_;
    if (is_winners_move()) {
      const Kind kind = move.action >= Action::ToKnight ? promoted_kind(move.action) : move.kind;
      attacked = attacked_without(move.from) | attacks_from({winner_, kind}, move.to, obstacles_ ^ bit(move.from));
    }
    const int king = next.king(opponent(winner_));
    const Bits flights = geometry.king[king] & ~next.men(opponent(winner_)) & ~attacked;
    note(move, layout, layout.distance(), flights, is_winners_move() && has(attacked, king));
  }

  [[gnu::noinline]] void add(Kind kind, int from, Bits targets) {
    for (const int to : Each(targets & board_.occupied())) add(fast_move(kind, from, to));
    targets &= ~board_.occupied();
    if (targets == 0) return;
    if (!is_winners_move()) {
      kind == Kind::King ? add_flights(targets) : add_helping(kind, from, targets);
      return;
    }
    switch (kind) {
      case Kind::Knight: add_attacking<Kind::Knight>(from, targets); break;
      case Kind::Bishop: add_attacking<Kind::Bishop>(from, targets); break;
      case Kind::Rook: add_attacking<Kind::Rook>(from, targets); break;
      case Kind::Queen: add_attacking<Kind::Queen>(from, targets); break;
      default: add_attacking<Kind::King>(from, targets); break;
    }
  }

  void add_pawns(Bits targets, int step, Action action) {
    if (step % 8 == 0 && action <= Action::DoubleStep) {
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

  [[gnu::always_inline]] void note(FastMove move, const Layout& layout, int distance, Bits flights, bool check) {
    distance += layout.weights().flight * count(flights) + layout.weights().check * static_cast<int>(check);
    list_.add({move, static_cast<std::int16_t>(distance), (flights | static_cast<Bits>(!check)) == 0, flights});
  }

  template <Kind kind>
  void add_attacking(int from, Bits targets) {
    const Bits others = attacked_without(from);
    const Bits room = geometry.king[king_] & ~theirs_;
    const Pull pull = layout_.pull({winner_, kind}, from);
    const int rest = layout_.distance() - pull.between(from, king_);
    for (const int to : Each(targets)) {
      const Bits attacked = others | attacks_from({winner_, kind}, to, obstacles_ ^ bit(from));
      const int distance = kind == Kind::King ? layout_.after_king_step(to) : rest + pull.between(to, king_);
      note(fast_move(kind, from, to), layout_, distance, room & ~attacked, has(attacked, king_));
    }
  }

  void add_helping(Kind kind, int from, Bits targets) {
    const Pull pull = layout_.pull({opponent(winner_), kind}, from);
    const int rest = layout_.distance() - pull.between(from, king_);
    for (const int to : Each(targets))
      note(fast_move(kind, from, to), layout_, rest + pull.between(to, king_), flights_after(from, to), false);
  }

  void add_flights(Bits targets) {
    const Bits open = ~attacked_ & ~(theirs_ ^ bit(king_));
    for (const int to : Each(targets))
      note(fast_move(Kind::King, king_, to), layout_, layout_.after_king_step(to), geometry.king[to] & open, false);
  }

  [[gnu::noinline]] void add_pushes(Bits targets, int step, Action action) {
    for (const int to : Each(targets)) {
      const Bits attacks = is_winners_move() ? pawn_attacks(winner_, bit(to)) : 0;
      const Bits flights = is_winners_move() ? flights_after(0, 0) & ~attacks : flights_after(to - step, to);
      note(fast_move(Kind::Pawn, to - step, to, action), layout_, layout_.after_push(to), flights, has(attacks, king_));
    }
  }

  const FastBoard& board_;
  Colour winner_;
  int king_;  // The loser's, as are `theirs_`.
  Bits theirs_;
  Bits obstacles_;
  Layout layout_;
  GuessList& list_;
  Bits attacked_ = 0;
  Bits attacked_twice_ = 0;
  BySquare<Bits> attacks_;  // Of each of the winner's men; none for a pawn.
};

}  // namespace

GuessList guess_moves(const FastBoard& board, Colour winner) {
  GuessList list;
  Guide guide(board, winner, list);
  generate_for_mover(board, guide);
  return list;
}

}  // namespace arbiter::search
