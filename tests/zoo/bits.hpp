// Bitboards. Square 0 is a1, 7 is h1 and 63 is h8.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace arbiter::zoo {

using Bits = std::uint64_t;

enum Colour : std::uint8_t { White, Black };
enum Kind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King, Empty };
enum File : std::uint8_t { FileA, FileB, FileC, FileD, FileE, FileF, FileG, FileH };

inline constexpr int no_square = -1;
inline constexpr Bits everywhere = ~Bits{0};
inline constexpr Bits dark_squares = 0xAA55AA55AA55AA55;
inline constexpr Bits corners = 0x8100000000000081;
inline constexpr Bits end_ranks = 0xFF000000000000FF;

constexpr Colour other(Colour colour) { return colour == White ? Black : White; }
constexpr int file_of(int square) { return square & 7; }
constexpr int rank_of(int square) { return square >> 3; }
constexpr int square_at(int file, int rank) { return rank * 8 + file; }
constexpr int square_named(const char* name) { return square_at(name[0] - 'a', name[1] - '1'); }
constexpr int forward(Colour colour) { return colour == White ? 8 : -8; }
// Counted from the colour's own side, from 0.
constexpr int own_rank(Colour colour, int square) { return colour == White ? rank_of(square) : 7 - rank_of(square); }

// Empty for a square off the board, so that no fault can shift out of range.
constexpr Bits bit(int square) { return square >= 0 && square < 64 ? Bits{1} << square : 0; }
constexpr Bits file_bits(int file) { return Bits{0x0101010101010101} << file; }
constexpr Bits rank_bits(int rank) { return Bits{0xFF} << (8 * rank); }
constexpr Bits home_rank(Colour colour) { return rank_bits(colour == White ? 0 : 7); }
constexpr int count(Bits bits) { return std::popcount(bits); }
constexpr int lowest(Bits bits) { return bits ? std::countr_zero(bits) : no_square; }
constexpr int highest(Bits bits) { return 63 - std::countl_zero(bits); }

// for (int square : Each{bits})
struct Each {
  Bits bits;
  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return {0}; }
  constexpr int operator*() const { return std::countr_zero(bits); }
  constexpr void operator++() { bits &= bits - 1; }
  constexpr bool operator==(const Each&) const = default;
};

struct AttackTables {
  using BySquare = std::array<Bits, 64>;
  std::array<BySquare, 8> ray{};  // The first four run towards higher squares; the even ones are straight.
  std::array<BySquare, 2> pawn{};
  BySquare knight{};
  BySquare king{};
};

inline constexpr AttackTables tables = [] {
  const auto step = [](int from, int files, int ranks) {
    const int file = file_of(from) + files;
    const int rank = rank_of(from) + ranks;
    return file >= 0 && file < 8 && rank >= 0 && rank < 8 ? bit(square_at(file, rank)) : 0;
  };
  constexpr std::array<int, 8> files{1, 1, 0, -1, -1, -1, 0, 1};
  constexpr std::array<int, 8> ranks{0, 1, 1, 1, 0, -1, -1, -1};
  AttackTables made;
  for (int from = 0; from < 64; ++from) {
    for (int way = 0; way < 8; ++way) {
      const int next = (way + 1) % 8;
      made.king[from] |= step(from, files[way], ranks[way]);
      made.knight[from] |= step(from, files[way] + files[next], ranks[way] + ranks[next]);
      for (int n = 1; n < 8; ++n) made.ray[way][from] |= step(from, n * files[way], n * ranks[way]);
    }
    made.pawn[White][from] = step(from, -1, 1) | step(from, 1, 1);
    made.pawn[Black][from] = step(from, -1, -1) | step(from, 1, -1);
  }
  return made;
}();

inline Bits slide(int way, int from, Bits occupied) {
  const Bits ray = tables.ray[way][from];
  const Bits blockers = ray & occupied;
  if (!blockers) return ray;
  return ray ^ tables.ray[way][way < 4 ? lowest(blockers) : highest(blockers)];
}

inline Bits rook_reach(int from, Bits occupied) {
  return slide(0, from, occupied) | slide(2, from, occupied) | slide(4, from, occupied) | slide(6, from, occupied);
}

inline Bits bishop_reach(int from, Bits occupied) {
  return slide(1, from, occupied) | slide(3, from, occupied) | slide(5, from, occupied) | slide(7, from, occupied);
}

inline Bits attacks(Kind kind, Colour colour, int from, Bits occupied) {
  switch (kind) {
    case Pawn: return tables.pawn[colour][from];
    case Knight: return tables.knight[from];
    case Bishop: return bishop_reach(from, occupied);
    case Rook: return rook_reach(from, occupied);
    case Queen: return bishop_reach(from, occupied) | rook_reach(from, occupied);
    case King: return tables.king[from];
    default: return 0;
  }
}

// The squares strictly between two squares of one line.
inline Bits between(int from, int to) {
  for (const auto& ray : tables.ray)
    if (ray[from] & bit(to)) return ray[from] & ~ray[to] & ~bit(to);
  return 0;
}

// The squares from one to the other, both included.
inline Bits stretch(int from, int to) { return between(from, to) | bit(from) | bit(to); }

}  // namespace arbiter::zoo
