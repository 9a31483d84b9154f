// Counts the last two plies of a perft, where nearly all its time goes.
//
// Most moves are calm: they take nothing, and change neither the pins on the other king nor the attacks around it.
// The replies to such a move are the replies to a pass, but for the pawns and sliders whose way it enters or leaves.
// Only those are counted again. Every other move is played, and all its replies are counted.
#pragma once

#include "search/moves.hpp"

namespace arbiter::search {

// White must be to move.
template <class Sliders>
class TwoPlies {
 public:
  [[gnu::always_inline]] explicit TwoPlies(const FastBoard& board) : board_(board), passed_(board) {
    passed_.en_passant = 0;
    limits_ = restraints_on<them>(passed_);
    generate_pawn_moves<them, Sliders>(passed_, limits_, pawns_.at_pass);
    generate_diagonal_moves<them, Sliders>(passed_, limits_, diagonal_.at_pass);
    generate_straight_moves<them, Sliders>(passed_, limits_, straight_.at_pass);
    const Bits pawns = board.pawns & board.men(them);
    pawns_.way = pawn_attacks(them, pawns) | ahead(them, pawns | ahead(them, pawns & nth_rank(them, 2)));
    diagonal_.way = diagonal_.at_pass.reached;
    straight_.way = straight_.at_pass.reached;
    find_tense_squares();
  }

  [[gnu::always_inline]] int total() {
    generate<us, Sliders>(board_, *this);
    MoveCounter<Sliders> replies;
    generate_king_moves<them, Sliders>(passed_, replies);
    generate_knight_moves<them>(passed_, limits_, replies);
    replies.moves =
        calm_moves_ * (replies.moves + pawns_.at_pass.moves + diagonal_.at_pass.moves + straight_.at_pass.moves) -
        pawns_.counted_in_vain() - diagonal_.counted_in_vain() - straight_.counted_in_vain();
    for (const FastMove move : pawns_.again) generate_pawn_moves<them, Sliders>(shifted(move), limits_, replies);
    for (const FastMove move : diagonal_.again) generate_diagonal_moves<them, Sliders>(shifted(move), limits_, replies);
    for (const FastMove move : straight_.again) generate_straight_moves<them, Sliders>(shifted(move), limits_, replies);
    for (const FastMove move : tense_moves_) generate<them, Sliders>(after(board_, move, us), replies);
    return replies.moves;
  }

  // The generator hands our moves to these three.
  [[gnu::always_inline]] void add(FastMove move) { tense_moves_.add(move); }

  [[gnu::always_inline]] void add(Kind kind, int from, Bits targets) {
    const Bits tense = tense_[static_cast<int>(kind)];
    const Bits calm = targets & ~(board_.occupied() | tense | all_if(has(tense, from)));
    calm_moves_ += Sliders::count(calm);
    tense_moves_.add(kind, from, targets & ~calm);
    for (Group* group : {&pawns_, &diagonal_, &straight_})
      group->again.add(kind, from, calm & (group->way | all_if(has(group->way, from))));
  }

  [[gnu::always_inline]] void add_pawns(Bits targets, int step, Action action) {
    if (step % 8 != 0 || action > Action::DoubleStep) {
      tense_moves_.add_pawns(targets, step, action);
      return;
    }
    const auto entering_or_leaving = [&](Bits set) { return set | std::rotl(set, step); };
    const Bits their_pawns = board_.pawns & board_.men(them);
    const Bits en_passant = action == Action::DoubleStep ? east(their_pawns) | west(their_pawns) : 0;
    const Bits calm = targets & ~entering_or_leaving(tense_[static_cast<int>(Kind::Pawn)]) & ~en_passant;
    calm_moves_ += Sliders::count(calm);
    tense_moves_.add_pawns(targets & ~calm, step, action);
    for (Group* group : {&pawns_, &diagonal_, &straight_})
      group->again.add_pawns(calm & entering_or_leaving(group->way), step, action);
  }

 private:
  static constexpr Colour us = Colour::White;
  static constexpr Colour them = Colour::Black;

  // Their men that move alike.
  struct Group {
    MoveCounter<Sliders> at_pass;
    Bits way = 0;    // Where a man of ours makes a difference to them.
    MoveList again;  // The calm moves that touch those squares.
    int counted_in_vain() const { return at_pass.moves * static_cast<int>(again.size()); }
  };

  static Bits all_if(bool condition) { return -static_cast<Bits>(condition); }

  // Enough of the position for their pawns and sliders, which only ask where our men stand.
  [[gnu::always_inline]] FastBoard shifted(FastMove move) const {
    FastBoard board = passed_;
    board.men(us) ^= bit(move.from) | bit(move.to);
    board.en_passant = 0;
    return board;
  }

  // Their king's square, and all that it might step on or castle through.
  [[gnu::always_inline]] Bits king_zone() const {
    const int king = board_.king(them);
    Bits zone = bit(king) | (geometry.king[king] & ~board_.men(them));
    for (const int rook : Each(board_.castling_rooks & board_.men(them))) {
      if ((geometry.between[king][rook] & board_.men(them)) != 0) continue;
      zone |= geometry.between[king][castled_king(king, rook)] | bit(castled_king(king, rook));
    }
    return zone;
  }

  [[gnu::always_inline]] void find_tense_squares() {
    const int king = board_.king(them);
    const Bits ours = board_.men(us);
    const Bits occupied = board_.occupied() ^ bit(king);
    const Bits zone = king_zone();
    Bits diagonals = geometry.diagonals[king];
    Bits straights = geometry.straights[king];
    for (const int square : Each(zone ^ bit(king))) {
      diagonals |= Sliders::bishop(square, occupied);
      straights |= Sliders::rook(square, occupied);
    }

    // For any man: the zone, the rank of a castling, and the lines of our sliders to the zone or through a shield.
    Bits any = zone | ((board_.castling_rooks & board_.men(them)) != 0 ? nth_rank(them, 1) : 0);
    for (const int from : Each(board_.diagonal & ours))
      any |= (Sliders::bishop(from, occupied) & diagonals) | geometry.between[king][from];
    for (const int from : Each(board_.straight & ours))
      any |= (Sliders::rook(from, occupied) & straights) | geometry.between[king][from];
    // For each kind, also the squares from which it attacks the zone or might pin.
    tense_ = {any | pawn_attacks(them, zone), any | knight_steps(zone), any | diagonals, any | straights,
              any | diagonals | straights,    any | king_steps(zone)};
  }

  const FastBoard& board_;
  FastBoard passed_;
  Restraints limits_;
  std::array<Bits, kinds.size()> tense_;  // By kind: a move from or to such a square is not calm.
  Group pawns_, diagonal_, straight_;
  MoveList tense_moves_;
  int calm_moves_ = 0;
};

}  // namespace arbiter::search
