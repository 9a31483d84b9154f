// Counts the last two plies of a perft, where nearly all its time goes.
//
// Most moves are simple: they capture nothing, and change neither the pins on the other king nor the attacks around it.
// Such a move has the same replies as a null move, except for the pawns and sliders whose path it enters or leaves.
// Only those are counted again. Every other move is critical: it is played, and all its replies are counted.
#pragma once

#include "search/moves.hpp"

namespace arbiter::search {

// White must be to move.
template <class Sliders>
class TwoPlies {
 public:
  [[gnu::always_inline]] explicit TwoPlies(const FastBoard& board) : board_(board), null_move_(board) {
    null_move_.en_passant = 0;
    limits_ = move_limits<them>(null_move_);
    generate_pawn_moves<them, Sliders>(null_move_, limits_, pawns_.baseline);
    generate_diagonal_moves<them, Sliders>(null_move_, limits_, diagonal_.baseline);
    generate_straight_moves<them, Sliders>(null_move_, limits_, straight_.baseline);
    const Bits pawns = board.pawns & board.pieces(them);
    pawns_.paths = pawn_attacks(them, pawns) | ahead(them, pawns | ahead(them, pawns & nth_rank(them, 2)));
    diagonal_.paths = diagonal_.baseline.reached;
    straight_.paths = straight_.baseline.reached;
    find_critical_squares();
  }

  [[gnu::always_inline]] int total() {
    generate<us, Sliders>(board_, *this);
    MoveCounter<Sliders> replies;
    generate_king_moves<them, Sliders>(null_move_, replies);
    generate_knight_moves<them>(null_move_, limits_, replies);
    replies.moves =
        simple_moves_ * (replies.moves + pawns_.baseline.moves + diagonal_.baseline.moves + straight_.baseline.moves) -
        pawns_.overcount() - diagonal_.overcount() - straight_.overcount();
    for (const FastMove move : pawns_.redo) generate_pawn_moves<them, Sliders>(shifted(move), limits_, replies);
    for (const FastMove move : diagonal_.redo) generate_diagonal_moves<them, Sliders>(shifted(move), limits_, replies);
    for (const FastMove move : straight_.redo) generate_straight_moves<them, Sliders>(shifted(move), limits_, replies);
    for (const FastMove move : critical_moves_) generate<them, Sliders>(after(board_, move, us), replies);
    return replies.moves;
  }

  // The generator hands our moves to these three.
  [[gnu::always_inline]] void add(FastMove move) { critical_moves_.add(move); }

  [[gnu::always_inline]] void add(Kind kind, int from, Bits targets) {
    const Bits critical = critical_[static_cast<int>(kind)];
    const Bits simple = targets & ~(board_.occupied() | critical | all_if(has(critical, from)));
    simple_moves_ += Sliders::count(simple);
    critical_moves_.add(kind, from, targets & ~simple);
    for (Group* group : {&pawns_, &diagonal_, &straight_})
      group->redo.add(kind, from, simple & (group->paths | all_if(has(group->paths, from))));
  }

  [[gnu::always_inline]] void add_pawns(Bits targets, int step, MoveType action) {
    if (step % 8 != 0 || action > MoveType::DoubleStep) {
      critical_moves_.add_pawns(targets, step, action);
      return;
    }
    const auto entering_or_leaving = [&](Bits set) { return set | std::rotl(set, step); };
    const Bits their_pawns = board_.pawns & board_.pieces(them);
    const Bits en_passant = action == MoveType::DoubleStep ? east(their_pawns) | west(their_pawns) : 0;
    const Bits simple = targets & ~entering_or_leaving(critical_[static_cast<int>(Kind::Pawn)]) & ~en_passant;
    simple_moves_ += Sliders::count(simple);
    critical_moves_.add_pawns(targets & ~simple, step, action);
    for (Group* group : {&pawns_, &diagonal_, &straight_})
      group->redo.add_pawns(simple & entering_or_leaving(group->paths), step, action);
  }

 private:
  static constexpr Colour us = Colour::White;
  static constexpr Colour them = Colour::Black;

  // Their pieces that move alike: pawns, diagonal sliders or straight sliders.
  struct Group {
    MoveCounter<Sliders> baseline;
    Bits paths = 0;  // The squares where a piece of ours changes their moves.
    MoveList redo;   // Our simple moves from or to those squares.
    int overcount() const { return baseline.moves * static_cast<int>(redo.size()); }
  };

  static Bits all_if(bool condition) { return -static_cast<Bits>(condition); }

  // Updates only our occupancy, which is all that the moves of their pawns and sliders depend on.
  [[gnu::always_inline]] FastBoard shifted(FastMove move) const {
    FastBoard board = null_move_;
    board.pieces(us) ^= bit(move.from) | bit(move.to);
    board.en_passant = 0;
    return board;
  }

  // Their king's square, and all that it might step on or castle through.
  [[gnu::always_inline]] Bits king_zone() const {
    const int king = board_.king(them);
    Bits zone = bit(king) | (geometry.king[king] & ~board_.pieces(them));
    for (const int rook : Each(board_.castling_rooks & board_.pieces(them))) {
      if ((geometry.between[king][rook] & board_.pieces(them)) != 0) continue;
      zone |= geometry.between[king][castled_king(king, rook)] | bit(castled_king(king, rook));
    }
    return zone;
  }

  [[gnu::always_inline]] void find_critical_squares() {
    const int king = board_.king(them);
    const Bits ours = board_.pieces(us);
    const Bits occupied = board_.occupied() ^ bit(king);
    const Bits zone = king_zone();
    Bits diagonals = geometry.diagonals[king];
    Bits straights = geometry.straights[king];
    for (const int square : Each(zone ^ bit(king))) {
      diagonals |= Sliders::bishop(square, occupied);
      straights |= Sliders::rook(square, occupied);
    }

    // Critical for any piece: the zone, their castling rank, and our sliders' lines to the zone or through a blocker.
    Bits any = zone | ((board_.castling_rooks & board_.pieces(them)) != 0 ? nth_rank(them, 1) : 0);
    for (const int from : Each(board_.diagonal & ours))
      any |= (Sliders::bishop(from, occupied) & diagonals) | geometry.between[king][from];
    for (const int from : Each(board_.straight & ours))
      any |= (Sliders::rook(from, occupied) & straights) | geometry.between[king][from];
    // For each kind, also the squares from which it attacks the zone or might pin.
    critical_ = {any | pawn_attacks(them, zone), any | knight_steps(zone), any | diagonals, any | straights,
                 any | diagonals | straights,    any | king_steps(zone)};
  }

  const FastBoard& board_;
  FastBoard null_move_;
  MoveLimits limits_;
  std::array<Bits, kinds.size()> critical_;  // By kind: a move from or to such a square is critical.
  Group pawns_, diagonal_, straight_;
  MoveList critical_moves_;
  int simple_moves_ = 0;
};

}  // namespace arbiter::search
