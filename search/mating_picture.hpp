// Men that are known only by the squares where they may stand, and whether they could form a mate.
#pragma once

#include <span>
#include <tuple>

#include "search/bits.hpp"

namespace arbiter::search {

// The squares that a man of this kind attacks from any of `from`, whatever stands in the way.
constexpr Bits contact_attacks(Piece piece, Bits from) {
  switch (piece.kind) {
    case Kind::Pawn: return pawn_attacks(piece.colour, from);
    case Kind::Knight: return knight_steps(from);
    case Kind::Bishop: return diagonal_steps(from);
    case Kind::Rook: return straight_steps(from);
    default: return king_steps(from);
  }
}

// Everywhere that single steps over `open` squares lead. A slide is a series of such steps.
constexpr Bits spread(Piece piece, Bits region, Bits open) {
  for (Bits edge = region; edge != 0;) {
    edge = contact_attacks(piece, edge) & open & ~region;
    region |= edge;
  }
  return region;
}

// A man other than a king, somewhere in its region or off the board.
struct RoamingMan {
  Piece piece;
  Bits region;

  bool operator==(const RoamingMan&) const = default;
  auto operator<=>(const RoamingMan& other) const {
    return std::tie(piece.colour, piece.kind, region) <=> std::tie(other.piece.colour, other.piece.kind, other.region);
  }
};

struct Picture {
  Colour winner;
  std::span<const RoamingMan> men;  // A slider's region includes every square that it could slide over.
  Bits winning_king;                // Where it may stand.
  Bits losing_king;                 // Where it may be mated.
  Bits closed;                      // Squares that are never flights.
  Bits checked = 0;                 // Squares that men outside the list attack.
};

// False only if no placement of the men is mate. It asks for a check and no flight, and ignores other defences.
bool could_be_mate(const Picture& picture);

}  // namespace arbiter::search
