// Legal moves of the fast board. One generator hands sets of moves to a sink, which lists or counts them.
#pragma once

#include <array>
#include <cstddef>

#include "search/fast_board.hpp"

namespace arbiter::search {

template <class Sliders = PortableSliders>
[[gnu::always_inline]] inline Bits attackers_of(const FastBoard& board, int square, Colour by, Bits occupied) {
  return board.pieces(by) &
         ((pawn_attacks(opponent(by), bit(square)) & board.pawns) | (geometry.knight[square] & board.knights) |
          (geometry.king[square] & bit(board.king(by))) | (Sliders::bishop(square, occupied) & board.diagonal) |
          (Sliders::rook(square, occupied) & board.straight));
}

// Sliders see through the other king, which cannot hide behind itself.
template <class Sliders = PortableSliders>
[[gnu::always_inline]] inline Bits attacked_by(const FastBoard& board, Colour by) {
  const Bits pieces = board.pieces(by);
  const Bits occupied = board.occupied() ^ bit(board.king(opponent(by)));
  Bits attacked = pawn_attacks(by, board.pawns & pieces) | geometry.king[board.king(by)];
  for (const int from : Each(board.knights & pieces)) attacked |= geometry.knight[from];
  for (const int from : Each(board.diagonal & pieces)) attacked |= Sliders::bishop(from, occupied);
  for (const int from : Each(board.straight & pieces)) attacked |= Sliders::rook(from, occupied);
  return attacked;
}

[[gnu::always_inline]] inline Bits attacks_from(Piece piece, int from, Bits occupied) {
  switch (piece.kind) {
    case Kind::Pawn: return pawn_attacks(piece.colour, bit(from));
    case Kind::Knight: return geometry.knight[from];
    case Kind::Bishop: return PortableSliders::bishop(from, occupied);
    case Kind::Rook: return PortableSliders::rook(from, occupied);
    case Kind::Queen: return PortableSliders::bishop(from, occupied) | PortableSliders::rook(from, occupied);
    default: return geometry.king[from];
  }
}

inline bool in_check(const FastBoard& board) {
  return attackers_of(board, board.king(board.to_move), opponent(board.to_move), board.occupied()) != 0;
}

// How checks and pins limit the moves of the pieces other than the king.
struct MoveLimits {
  Bits targets = all_squares;
  Bits diagonal_pins = 0;  // The lines from the king to each pinning piece, including that piece.
  Bits straight_pins = 0;
};

template <Colour us>
[[gnu::always_inline]] inline MoveLimits move_limits(const FastBoard& board) {
  const int king = board.king(us);
  const Bits theirs = board.pieces(opponent(us));
  MoveLimits found{~board.pieces(us)};
  // Each check narrows the targets, so two or more leave none.
  const auto follow_lines = [&](Bits sliders, Bits& pins) {
    for (const int slider : Each(sliders & theirs)) {
      const Bits between = geometry.between[king][slider];
      const Bits blockers = between & board.occupied();
      if (blockers == 0) {
        found.targets &= between | bit(slider);
      } else if (!several(blockers)) {
        pins |= between | bit(slider);
      }
    }
  };
  follow_lines(geometry.diagonals[king] & board.diagonal, found.diagonal_pins);
  follow_lines(geometry.straights[king] & board.straight, found.straight_pins);
  const Bits leapers = (geometry.knight[king] & board.knights) | (pawn_attacks(us, bit(king)) & board.pawns);
  for (const int checker : Each(leapers & theirs)) found.targets &= bit(checker);
  return found;
}

template <Colour us, class Sliders, class Sink>
[[gnu::always_inline]] inline void generate_king_moves(const FastBoard& board, Sink& sink) {
  const int king = board.king(us);
  const Bits attacked = attacked_by<Sliders>(board, opponent(us));
  sink.add(Kind::King, king, geometry.king[king] & ~board.pieces(us) & ~attacked);
  for (const int rook : Each(board.castling_rooks & board.pieces(us))) {
    const int king_to = castled_king(king, rook);
    const int rook_to = castled_rook(king, rook);
    const Bits others = board.occupied() ^ bit(king) ^ bit(rook);
    const Bits king_path = geometry.between[king][king_to] | bit(king_to) | bit(king);
    const Bits rook_path = geometry.between[rook][rook_to] | bit(rook_to);
    if ((((king_path | rook_path) & others) | (king_path & attacked)) != 0) continue;
    // In Chess960 the rook may have been shielding the king's new square.
    if ((Sliders::rook(king_to, others) & board.straight & board.pieces(opponent(us))) != 0) continue;
    sink.add(fast_move(Kind::King, king, rook, MoveType::Castle));
  }
}

template <Colour us, class Sliders, class Sink>
[[gnu::always_inline]] inline void generate_pawn_moves(const FastBoard& board, const MoveLimits& limits, Sink& sink) {
  constexpr int step = 8 * forward(us);
  const Bits pawns = board.pawns & board.pieces(us);
  const Bits empty = ~board.occupied();
  const Bits free = pawns & ~(limits.diagonal_pins | limits.straight_pins);
  const Bits pushed = (ahead(us, free) | (ahead(us, pawns & limits.straight_pins) & limits.straight_pins)) & empty;
  const Bits pinned = pawns & limits.diagonal_pins;
  const Bits victims = board.pieces(opponent(us)) & limits.targets;
  const Bits eastward = (ahead(us, east(free)) | (ahead(us, east(pinned)) & limits.diagonal_pins)) & victims;
  const Bits westward = (ahead(us, west(free)) | (ahead(us, west(pinned)) & limits.diagonal_pins)) & victims;
  const Bits single = pushed & limits.targets;

  constexpr Bits last = nth_rank(us, 8);
  sink.add_pawns(single & ~last, step, MoveType::Plain);
  sink.add_pawns(ahead(us, pushed & nth_rank(us, 3)) & empty & limits.targets, 2 * step, MoveType::DoubleStep);
  sink.add_pawns(eastward & ~last, step + 1, MoveType::Plain);
  sink.add_pawns(westward & ~last, step - 1, MoveType::Plain);
  if (((single | eastward | westward) & last) != 0) {
    for (const MoveType action : {MoveType::ToKnight, MoveType::ToBishop, MoveType::ToRook, MoveType::ToQueen}) {
      sink.add_pawns(single & last, step, action);
      sink.add_pawns(eastward & last, step + 1, action);
      sink.add_pawns(westward & last, step - 1, action);
    }
  }

  // En passant is rare and empties two squares, so the king's safety is tested directly.
  if (board.en_passant == 0) return;
  const Bits target = bit(board.en_passant);
  const Bits victim = ahead(opponent(us), target);
  for (const int from : Each(pawn_attacks(opponent(us), target) & pawns)) {
    const Bits occupied = board.occupied() ^ bit(from) ^ target ^ victim;
    if ((attackers_of<Sliders>(board, board.king(us), opponent(us), occupied) & ~victim) == 0) {
      sink.add(fast_move(Kind::Pawn, from, board.en_passant, MoveType::EnPassant));
    }
  }
}

template <Colour us, class Sink>
[[gnu::always_inline]] inline void generate_knight_moves(const FastBoard& board, const MoveLimits& limits, Sink& sink) {
  for (const int from : Each(board.knights & board.pieces(us) & ~(limits.diagonal_pins | limits.straight_pins)))
    sink.add(Kind::Knight, from, geometry.knight[from] & limits.targets);
}

// Diagonal pins share one mask, and straight pins another: no single move leads from one pin line to another.
template <Colour us, class Sliders, class Sink>
[[gnu::always_inline]] inline void generate_diagonal_moves(const FastBoard& board, const MoveLimits& limits,
                                                           Sink& sink) {
  const auto slide = [&](Bits pieces, Bits targets) {
    for (const int from : Each(pieces & board.diagonal & board.pieces(us) & ~limits.straight_pins)) {
      const Kind kind = has(board.straight, from) ? Kind::Queen : Kind::Bishop;
      sink.add(kind, from, Sliders::bishop(from, board.occupied()) & targets);
    }
  };
  slide(~limits.diagonal_pins, limits.targets);
  slide(limits.diagonal_pins, limits.targets & limits.diagonal_pins);
}

template <Colour us, class Sliders, class Sink>
[[gnu::always_inline]] inline void generate_straight_moves(const FastBoard& board, const MoveLimits& limits,
                                                           Sink& sink) {
  const auto slide = [&](Bits pieces, Bits targets) {
    for (const int from : Each(pieces & board.straight & board.pieces(us) & ~limits.diagonal_pins)) {
      const Kind kind = has(board.diagonal, from) ? Kind::Queen : Kind::Rook;
      sink.add(kind, from, Sliders::rook(from, board.occupied()) & targets);
    }
  };
  slide(~limits.straight_pins, limits.targets);
  slide(limits.straight_pins, limits.targets & limits.straight_pins);
}

template <Colour us, class Sliders, class Sink>
[[gnu::always_inline]] inline void generate(const FastBoard& board, Sink& sink) {
  generate_king_moves<us, Sliders>(board, sink);
  const MoveLimits limits = move_limits<us>(board);
  generate_pawn_moves<us, Sliders>(board, limits, sink);
  generate_knight_moves<us>(board, limits, sink);
  generate_diagonal_moves<us, Sliders>(board, limits, sink);
  generate_straight_moves<us, Sliders>(board, limits, sink);
}

template <class Sink>
[[gnu::always_inline]] inline void generate_for_mover(const FastBoard& board, Sink& sink) {
  if (board.to_move == Colour::White) {
    generate<Colour::White, PortableSliders>(board, sink);
  } else {
    generate<Colour::Black, PortableSliders>(board, sink);
  }
}

// An upper bound for any board: each square can be reached along eight lines and by eight knights, and each of at most
// 24 promotions adds three more moves.
inline constexpr std::size_t most_moves = 64 * 16 + 24 * 3;

template <class Sliders>
struct MoveCounter {
  int moves = 0;
  Bits reached = 0;  // The targets of all moves other than pawn moves and castling.
  void add(FastMove /*move*/) { ++moves; }
  void add(Kind /*kind*/, int /*from*/, Bits to) {
    moves += Sliders::count(to);
    reached |= to;
  }
  void add_pawns(Bits to, int /*step*/, MoveType /*action*/) { moves += Sliders::count(to); }
};

struct AnyMove {
  Bits targets = 0;
  void add(FastMove move) { targets |= bit(move.to); }
  void add(Kind /*kind*/, int /*from*/, Bits to) { targets |= to; }
  void add_pawns(Bits to, int /*step*/, MoveType /*action*/) { targets |= to; }
};

class MoveList {
 public:
  MoveList() = default;
  explicit MoveList(const FastBoard& board);

  void add(FastMove move) { moves_[size_++] = move; }
  void add(Kind kind, int from, Bits targets) {
    FastMove* next = &moves_[size_];
    for (const int to : Each(targets)) *next++ = fast_move(kind, from, to);
    size_ = next - moves_.data();
  }
  void add_pawns(Bits targets, int step, MoveType action) {
    for (const int to : Each(targets)) add(fast_move(Kind::Pawn, to - step, to, action));
  }

  const FastMove* begin() const { return moves_.data(); }
  const FastMove* end() const { return moves_.data() + size_; }
  std::size_t size() const { return size_; }

 private:
  std::array<FastMove, most_moves> moves_;
  std::size_t size_ = 0;
};

bool can_move(const FastBoard& board);
inline bool is_mated(const FastBoard& board) { return in_check(board) && !can_move(board); }

}  // namespace arbiter::search
