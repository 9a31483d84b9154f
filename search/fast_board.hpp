// A position as bitboards, and how a move changes it.
#pragma once

#include <arbiter/position.hpp>
#include <array>
#include <cstdint>

#include "search/bits.hpp"

namespace arbiter::search {

enum class MoveType : std::uint8_t { Plain, DoubleStep, EnPassant, Castle, ToKnight, ToBishop, ToRook, ToQueen };

// Castling goes from the king to its rook. Left uninitialised, because move lists are large and made often.
struct FastMove {
  std::uint8_t from;
  std::uint8_t to;
  MoveType action;
  Kind kind;  // Of the piece that moves.
};

constexpr FastMove fast_move(Kind kind, int from, int to, MoveType action = MoveType::Plain) {
  return {static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to), action, kind};
}

struct FastBoard {
  Bits pawns = 0;
  Bits knights = 0;
  Bits diagonal = 0;  // Bishops and queens.
  Bits straight = 0;  // Rooks and queens.
  std::array<Bits, 2> sides{};
  Bits castling_rooks = 0;
  std::array<std::uint8_t, 2> kings{};
  std::uint8_t en_passant = 0;  // The target, if a pawn attacks it; a1 stands for none.
  Colour to_move = Colour::White;

  Bits pieces(Colour colour) const { return sides[static_cast<int>(colour)]; }
  Bits& pieces(Colour colour) { return sides[static_cast<int>(colour)]; }
  int king(Colour colour) const { return kings[static_cast<int>(colour)]; }
  Bits occupied() const { return sides[0] | sides[1]; }
  Bits bishops() const { return diagonal & ~straight; }
  Bits rooks() const { return straight & ~diagonal; }
  Bits queens() const { return straight & diagonal; }

  Bits all(Piece piece) const {
    const Bits own = pieces(piece.colour);
    switch (piece.kind) {
      case Kind::Pawn: return own & pawns;
      case Kind::Knight: return own & knights;
      case Kind::Bishop: return own & bishops();
      case Kind::Rook: return own & rooks();
      case Kind::Queen: return own & queens();
      default: return bit(king(piece.colour));
    }
  }

  // The square must be occupied.
  Kind kind_on(int square) const {
    if (has(pawns, square)) return Kind::Pawn;
    if (has(knights, square)) return Kind::Knight;
    if (has(diagonal, square)) return has(straight, square) ? Kind::Queen : Kind::Bishop;
    return has(straight, square) ? Kind::Rook : Kind::King;
  }

  void clear(Bits set) {
    for (Bits* plane : {&pawns, &knights, &diagonal, &straight}) *plane &= ~set;
    sides[0] &= ~set;
    sides[1] &= ~set;
  }

  // The square must be empty.
  void put(int square, Colour colour, Kind kind) {
    const Bits place = bit(square);
    pieces(colour) |= place;
    switch (kind) {
      case Kind::Pawn: pawns |= place; break;
      case Kind::Knight: knights |= place; break;
      case Kind::Bishop: diagonal |= place; break;
      case Kind::Rook: straight |= place; break;
      case Kind::Queen:
        diagonal |= place;
        straight |= place;
        break;
      case Kind::King: kings[static_cast<int>(colour)] = static_cast<std::uint8_t>(square); break;
    }
  }
};

FastBoard to_fast_board(const Position& position);

constexpr Kind promoted_kind(MoveType action) {
  return static_cast<Kind>(static_cast<int>(action) - static_cast<int>(MoveType::ToKnight) +
                           static_cast<int>(Kind::Knight));
}
constexpr int castled_king(int king, int rook) { return (king & 56) + (rook > king ? 6 : 2); }
constexpr int castled_rook(int king, int rook) { return (king & 56) + (rook > king ? 5 : 3); }

// Writes into a move with no promotion, so that a long list can be filled in place.
inline void write_oracle_move(FastMove move, Variant variant, Move& result) {
  const bool by_two_squares = move.action == MoveType::Castle && variant == Variant::Standard;
  result.from = squares[move.from];
  result.to = squares[by_two_squares ? castled_king(move.from, move.to) : move.to];
  if (move.action >= MoveType::ToKnight) result.promotion = promoted_kind(move.action);
}

inline Move to_oracle_move(FastMove move, Variant variant) {
  Move result;
  write_oracle_move(move, variant, result);
  return result;
}

// The move must be legal, and `us` the side to move: a caller that knows it at compile time gets faster code.
[[gnu::always_inline]] inline FastBoard after(const FastBoard& board, FastMove move, Colour us) {
  FastBoard next = board;
  const Bits touched = bit(move.from) | bit(move.to);
  next.clear(touched);
  next.castling_rooks &= ~(move.kind == Kind::King ? touched | nth_rank(us, 1) : touched);
  next.en_passant = 0;
  next.to_move = opponent(us);
  if (move.action == MoveType::Plain) {
    next.put(move.to, us, move.kind);
  } else if (move.action == MoveType::DoubleStep) {
    next.put(move.to, us, Kind::Pawn);
    const int crossed = (move.from + move.to) / 2;
    if ((pawn_attacks(us, bit(crossed)) & board.pawns & board.pieces(opponent(us))) != 0) next.en_passant = crossed;
  } else if (move.action == MoveType::EnPassant) {
    next.put(move.to, us, Kind::Pawn);
    next.clear(ahead(opponent(us), bit(move.to)));
  } else if (move.action == MoveType::Castle) {
    next.put(castled_king(move.from, move.to), us, Kind::King);
    next.put(castled_rook(move.from, move.to), us, Kind::Rook);
  } else {
    next.put(move.to, us, promoted_kind(move.action));
  }
  return next;
}

[[gnu::always_inline]] inline FastBoard after(const FastBoard& board, FastMove move) {
  return after(board, move, board.to_move);
}

// A complete position in few bytes, for tables that must never confuse two positions.
struct PackedBoard {
  Bits white = 0;
  // Three bits a square: 1 pawn, 2 bishop, 3 knight, 4 rook, 5 king, 6 queen, 7 rook that may castle.
  std::array<Bits, 3> planes{};
  std::uint8_t en_passant = 0;
  Colour to_move = Colour::White;

  bool operator==(const PackedBoard&) const = default;
};

inline PackedBoard pack(const FastBoard& board) {
  const Bits kings = bit(board.kings[0]) | bit(board.kings[1]);
  return {board.pieces(Colour::White),
          {board.pawns | board.knights | kings | board.castling_rooks,
           board.diagonal | board.knights | board.castling_rooks, board.straight | kings},
          board.en_passant,
          board.to_move};
}

inline FastBoard unpack(const PackedBoard& packed) {
  const auto [one, two, four] = packed.planes;
  const Bits kings = one & ~two & four;
  return {one & ~two & ~four,
          one & two & ~four,
          two & ~one,
          four & ~kings,
          {packed.white, (one | two | four) & ~packed.white},
          one & two & four,
          {static_cast<std::uint8_t>(lowest(kings & packed.white)),
           static_cast<std::uint8_t>(lowest(kings & ~packed.white))},
          packed.en_passant,
          packed.to_move};
}

constexpr std::uint64_t mix(std::uint64_t hash, std::uint64_t word) {
  const std::uint64_t product = (hash ^ word) * 0x9E3779B97F4A7C15;
  return product ^ (product >> 32);
}

// A hash of what only irreversible moves change: where the pawns stand, and how many pieces are left.
inline std::uint64_t structure_hash(const FastBoard& board) { return mix(board.pawns, count(board.occupied())); }

inline std::uint64_t hash_of(const PackedBoard& packed) {
  std::uint64_t hash = mix(packed.en_passant, static_cast<std::uint64_t>(packed.to_move) << 8);
  hash = mix(mix(hash, packed.white), packed.planes[0]);
  return mix(mix(mix(hash, packed.planes[1]), packed.planes[2]), 0);
}

}  // namespace arbiter::search
