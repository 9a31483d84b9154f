// Pieces that are known only by their regions (the squares where they may stand), and whether they could form a mate.
// Throughout the search, the winner is the player who is to give mate, and a flight is a square next to the loser's
// king. A flight is closed if the winner attacks it or one of the loser's pieces blocks it.
#pragma once

#include <span>
#include <tuple>

#include "search/bits.hpp"

namespace arbiter::search {

// The squares that such a piece attacks in one step from any square of `from`. No other piece can block these attacks.
constexpr Bits step_attacks(Piece piece, Bits from) {
  switch (piece.kind) {
    case Kind::Pawn: return pawn_attacks(piece.colour, from);
    case Kind::Knight: return knight_steps(from);
    case Kind::Bishop: return diagonal_steps(from);
    case Kind::Rook: return straight_steps(from);
    default: return king_steps(from);
  }
}

// All squares that single steps over `open` squares can reach. A slide is a series of such steps.
constexpr Bits flood_fill(Piece piece, Bits region, Bits open) {
  for (Bits edge = region; edge != 0;) {
    edge = step_attacks(piece, edge) & open & ~region;
    region |= edge;
  }
  return region;
}

// A piece other than a king, which is somewhere in its region or has been captured.
struct PieceRegion {
  Piece piece;
  Bits region;

  bool operator==(const PieceRegion&) const = default;
  auto operator<=>(const PieceRegion& other) const {
    return std::tie(piece.colour, piece.kind, region) <=> std::tie(other.piece.colour, other.piece.kind, other.region);
  }
};

struct MateSetting {
  Colour winner;
  std::span<const PieceRegion> pieces;  // A slider's region includes every square that it could slide over.
  Bits winning_king;                    // Where it may stand.
  Bits losing_king;                     // Where it may be mated.
  Bits closed;                          // Flights that are always closed.
  Bits checked = 0;                     // Squares that are attacked by pieces outside the list.
};

// False only if no placement is mate. It requires a check and closed flights, and ignores other defences.
bool could_be_mate(const MateSetting& setting);

}  // namespace arbiter::search
