// The board, with make and unmake. Faults can leave any pieces on any squares, so nothing here assumes a king.
#pragma once

#include <array>
#include <cstdint>

#include "tests/zoo/bits.hpp"
#include "tests/zoo/switches.hpp"

namespace arbiter::zoo {

enum class Special : std::uint8_t { None, DoubleStep, EnPassant, Castling };

// Castling runs from the king's square to the rook's.
struct Move {
  int from;
  int to;
  Kind promotion;
  Special special;

  bool operator==(const Move&) const = default;
  bool castles() const { return special == Special::Castling; }
  bool en_passant() const { return special == Special::EnPassant; }
  bool double_step() const { return special == Special::DoubleStep; }
  bool promotes() const { return promotion != Empty; }
  bool underpromotes() const { return promotes() && promotion != Queen; }
  bool is_long() const { return to < from; }
  int king_lands() const { return square_at(is_long() ? FileC : FileG, rank_of(from)); }
  int rook_lands() const { return square_at(is_long() ? FileD : FileF, rank_of(from)); }
  int victim() const { return en_passant() ? square_at(file_of(to), rank_of(from)) : to; }
};

// All that a move overwrites.
struct State {
  Bits rights = 0;     // The squares of the rooks that may still castle.
  int ep = no_square;  // Set after every double step.
  int clock = 0;
  int number = 1;
  // The rest is used only by faults.
  Bits moved = 0;                             // Pieces that have moved since `position`.
  Bits promoted = 0;                          // Pieces promoted since `position`.
  Bits first_twins = 0;                       // The rooks and knights that a piece list would hold first.
  Bits taken_right = 0;                       // The castling rook that the last move captured.
  Bits moved_right = 0;                       // The castling rook that made the last move.
  bool took_ep = false;                       // Whether en passant was played since `position`.
  bool took_promoted = false;                 // Whether a piece in `promoted` was captured.
  bool undid_promotion = false;               // Whether a promotion was taken back since `position`.
  Kind taken = Empty;                         // What the last move captured.
  Bits flipped_rights = 0;                    // Lost rights whose keys are in the hash.
  Bits stale_kings = 0;                       // Where kings had landed by castling that was taken back.
  Bits stale_pawns = 0;                       // Pawns that are wrongly marked as moved.
  std::array<Bits, 2> stale_knights{};        // By colour, where pawns took knights.
  Bits unlisted = 0;                          // Pieces whose place in a piece list was overwritten.
  std::array<std::uint8_t, 2> list_gaps{};    // By colour, a bit for each kind whose list has a gap.
  std::array<std::uint8_t, 2> lost_shades{};  // By colour, a bit for each colour of squares on which it lost a bishop.
  std::array<bool, 2> rook_written_off{};     // By colour, whether castling was booked as a capture.
  std::uint64_t stale_key = 0;                // What a null move has left in the hash key.
  Move last{0, 0, Empty, Special::None};
  int plies = 0;
};

struct Undo {
  Move move;
  Kind mover;
  Kind captured;
  State before;
};

struct Board : State {
  explicit Board(const Switches& on) : switches(&on) { kind_at.fill(Empty); }

  const Switches* switches;
  std::array<Bits, 7> by_kind{};
  std::array<Bits, 2> by_colour{};
  std::array<Kind, 64> kind_at{};
  std::uint64_t placement_key = 0;
  Colour turn = White;
  bool chess960 = false;
  bool in_perft = false;
  Bits set_up_rights = 0;   // Those that `position` gave; used only by faults.
  Bits earlier_rights = 0;  // Those of the position before this one; used only by faults.

  bool faulty() const { return switches->faulty(); }
  bool has(FaultName fault) const { return switches->has(fault); }
  bool follows(ConventionName convention) const { return switches->follows(convention); }

  Bits occupied() const { return by_colour[White] | by_colour[Black]; }
  Bits ours() const { return by_colour[turn]; }
  Bits theirs() const { return by_colour[other(turn)]; }
  Bits men(Colour colour, Kind kind) const { return by_colour[colour] & by_kind[kind]; }
  Bits sliders() const { return by_kind[Bishop] | by_kind[Rook] | by_kind[Queen]; }
  Colour colour_at(int square) const { return by_colour[Black] & bit(square) ? Black : White; }
  int king(Colour colour) const { return lowest(men(colour, King)); }
  bool captures(Move move) const { return !move.castles() && (theirs() & bit(move.victim())); }

  Bits attackers(int square, Colour by, Bits blockers) const;
  Bits checkers(Colour of) const { return attackers(king(of), other(of), occupied()); }
  Bits checkers() const { return checkers(turn); }
  // The pieces of that colour that alone shield their king from a slider.
  Bits pinned(Colour colour) const;
  // The pieces of either colour that alone shield that colour's king from a slider.
  Bits shields(Colour colour) const;

  void clear(int square);
  void put(int square, Colour colour, Kind kind);
  Undo make(Move move);
  void unmake(const Undo& undo);
  Board after(Move move) const;
};

// Spreads any number over 64 bits; the source of all hash keys.
constexpr std::uint64_t scramble(std::uint64_t n) {
  n = (n + 1) * 0x9E3779B97F4A7C15;
  n = (n ^ (n >> 30)) * 0xBF58476D1CE4E5B9;
  n = (n ^ (n >> 27)) * 0x94D049BB133111EB;
  return n ^ (n >> 31);
}

constexpr std::uint64_t man_key(int square, Colour colour, Kind kind) {
  return scramble(square * 16 + colour * 8 + kind);
}

constexpr std::uint64_t position_key(std::uint64_t placement, Colour turn, Bits rights, int ep) {
  return placement ^ scramble(scramble(rights) + 2 * static_cast<std::uint64_t>(ep + 1) + turn);
}

}  // namespace arbiter::zoo
