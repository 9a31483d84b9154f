// Bitboards: sets of squares as 64-bit words (bit 0 is a1, bit 63 is h8), and what the pieces attack.
#pragma once

#include <arbiter/board.hpp>
#include <array>
#include <bit>
#include <cstdint>

namespace arbiter::search {

using Bits = std::uint64_t;

inline constexpr Bits all_squares = ~Bits{0};
inline constexpr Bits file_a = 0x0101010101010101;
inline constexpr Bits file_h = file_a << 7;
inline constexpr Bits rank_1 = 0xFF;
inline constexpr Bits rank_8 = rank_1 << 56;
inline constexpr Bits light_squares = 0x55AA55AA55AA55AA;

constexpr Bits bit(int square) { return Bits{1} << square; }
constexpr bool has(Bits set, int square) { return ((set >> square) & 1) != 0; }
constexpr bool several(Bits set) { return (set & (set - 1)) != 0; }
constexpr int count(Bits set) {
#if defined(__x86_64__) && !defined(__POPCNT__)
  // Without the instruction, std::popcount is a call into the compiler's library, which costs more than this.
  set -= (set >> 1) & 0x5555555555555555;
  set = (set & 0x3333333333333333) + ((set >> 2) & 0x3333333333333333);
  return static_cast<int>((((set + (set >> 4)) & 0x0F0F0F0F0F0F0F0F) * file_a) >> 56);
#else
  return std::popcount(set);
#endif
}
// The set must not be empty.
constexpr int lowest(Bits set) { return std::countr_zero(set); }
constexpr int highest(Bits set) { return 63 - std::countl_zero(set); }
// Compilers turn this into one instruction. C++23 calls it std::byteswap.
constexpr Bits with_ranks_reversed(Bits set) {
  set = (set & 0x00FF00FF00FF00FF) << 8 | (set >> 8 & 0x00FF00FF00FF00FF);
  set = (set & 0x0000FFFF0000FFFF) << 16 | (set >> 16 & 0x0000FFFF0000FFFF);
  return std::rotl(set, 32);
}
constexpr int file_of(int square) { return square & 7; }
constexpr int rank_of(int square) { return square >> 3; }
constexpr Bits whole_file(int square) { return file_a << file_of(square); }
constexpr Bits nth_rank(Colour colour, int nth) { return rank_1 << (8 * own_rank(colour, nth)); }

// for (const int square : Each(set))
class Each {
 public:
  constexpr explicit Each(Bits set) : rest_(set) {}
  constexpr Each begin() const { return *this; }
  static constexpr Each end() { return Each(0); }
  constexpr int operator*() const { return lowest(rest_); }
  constexpr void operator++() { rest_ &= rest_ - 1; }
  constexpr bool operator==(const Each&) const = default;

 private:
  Bits rest_;
};

// One step from every square of a set at once.
constexpr Bits east(Bits set) { return (set & ~file_h) << 1; }
constexpr Bits west(Bits set) { return (set & ~file_a) >> 1; }
constexpr Bits ahead(Colour colour, Bits set) { return colour == Colour::White ? set << 8 : set >> 8; }
constexpr Bits pawn_attacks(Colour colour, Bits set) { return ahead(colour, east(set) | west(set)); }
constexpr Bits straight_steps(Bits set) { return east(set) | west(set) | set << 8 | set >> 8; }
constexpr Bits diagonal_steps(Bits set) { return pawn_attacks(Colour::White, set) | pawn_attacks(Colour::Black, set); }
constexpr Bits king_steps(Bits set) { return straight_steps(set) | diagonal_steps(set); }
constexpr Bits knight_steps(Bits set) {
  const Bits one = east(set) | west(set);
  const Bits two = east(east(set)) | west(west(set));
  return one << 16 | one >> 16 | two << 8 | two >> 8;
}

// The squares ahead of a pawn on its file.
constexpr Bits file_ahead(Colour colour, int square) {
  return colour == Colour::White ? file_a << 8 << square : file_h >> 8 >> (63 - square);
}

template <class Value>
using BySquare = std::array<Value, 64>;

// Lookup tables. They are computed at compile time, so that start-up costs nothing.
struct Geometry {
  BySquare<Bits> king, knight;
  BySquare<Bits> rising, falling;            // The two diagonals through a square, excluding that square.
  BySquare<Bits> diagonals, straights;       // What a bishop and a rook attack on an empty board.
  BySquare<BySquare<Bits>> between;          // Empty unless the two squares share a line.
  std::array<BySquare<Bits>, 8> along_rank;  // By file and occupancy of the six inner squares; repeated on every rank.
  std::array<BySquare<Bits>, 8> along_file;  // By rank and occupancy of the six inner squares; on the a-file.
  BySquare<BySquare<std::uint8_t>> king_distance, knight_distance;
};
extern const Geometry geometry;

// Sliding attacks for any processor: a multiplication gathers the occupancy of one line into a table index.
struct PortableSliders {
  static constexpr int inner_files(Bits line) { return static_cast<int>((line * (file_a << 1)) >> 58); }
  static constexpr int inner_ranks(Bits on_file_a) { return static_cast<int>((on_file_a * 0x0004081020408000) >> 58); }

  static int count(Bits set) { return search::count(set); }
  static Bits bishop(int square, Bits occupied) {
    const auto& along = geometry.along_rank[file_of(square)];
    const Bits rising = geometry.rising[square];
    const Bits falling = geometry.falling[square];
    return (along[inner_files(occupied & rising)] & rising) | (along[inner_files(occupied & falling)] & falling);
  }
  static Bits rook(int square, Bits occupied) {
    const int file = file_of(square);
    const int first = square - file;
    return (geometry.along_rank[file][(occupied >> (first + 1)) & 63] & (rank_1 << first)) |
           geometry.along_file[rank_of(square)][inner_ranks((occupied >> file) & file_a)] << file;
  }
};

}  // namespace arbiter::search
