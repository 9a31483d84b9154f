// Each piece gets a region (the squares where it may stand) and a mark if it can be captured. Regions and marks grow
// until no move that they allow leads outside them. By induction on the moves, this fixed point holds for the rest of
// any game: every piece on the board is in its region, and no unmarked piece is ever captured.
#include "search/blockade.hpp"

#include <algorithm>

namespace arbiter::search {
namespace {

// What holds for one side, as long as the regions do.
struct SideFacts {
  Bits fixed = 0;     // Pieces that can neither move nor be captured.
  Bits guarded = 0;   // Squares that are always attacked, so the other king cannot enter them.
  Bits victims = 0;   // Where a piece other than the king may stand.
  Bits captures = 0;  // Where this side may capture.
  Bits king = 0;      // The king's region.
};

// The squares that the piece attacks from every square of its region. An attack of one step cannot be blocked.
Bits constant_attacks(Piece piece, Bits region) {
  Bits always = all_squares;
  for (const int from : Each(region)) {
    // Kings can neither meet nor take each other.
    always &= step_attacks(piece, bit(from)) | (piece.kind == Kind::King ? bit(from) : 0);
    if (always == 0) break;
  }
  return always;
}

class Regions {
 public:
  Regions(const FastBoard& board, std::span<const PieceRegion> free_pieces) {
    for (const Colour colour : colours) {
      facts(colour).king = bit(board.king(colour));
      for (const int square : Each(board.pieces(colour) ^ facts(colour).king)) {
        starts_[size_] = square;
        pieces_[size_++] = {{colour, board.kind_on(square)}, bit(square)};
      }
    }
    for (const PieceRegion& entry : free_pieces) {
      capturable_ |= bit(size_);
      pieces_[size_++] = entry;
    }
  }

  // False if a pawn may promote: it could then go nearly anywhere, and there is little left to prove.
  bool grow() {
    for (bool changed = true; changed;) {
      gather_facts();
      const Bits known_capturable = capturable_;
      changed = false;
      for (const Colour colour : colours) changed |= grow_piece({colour, Kind::King}, facts(colour).king);
      for (int i = 0; i < size_; ++i) {
        PieceRegion& entry = pieces_[i];
        if (entry.piece.kind != Kind::Pawn) {
          changed |= grow_piece(entry.piece, entry.region);
        } else {
          changed |= grow_pawn(entry, starts_[i]);
          if ((entry.region & (rank_1 | rank_8)) != 0) return false;
        }
      }
      for (int i = 0; i < size_; ++i) {
        if ((pieces_[i].region & facts(opponent(pieces_[i].piece.colour)).captures) != 0) capturable_ |= bit(i);
      }
      changed |= capturable_ != known_capturable;
    }
    return true;
  }

  bool allow_mate_by(Colour winner) {
    const SideFacts& ours = facts(winner);
    const SideFacts& theirs = facts(opponent(winner));
    // A king on a guarded square is in check now but not mated, so it must leave and can never return.
    return could_be_mate({winner, std::span(pieces_.data(), size_), ours.king, theirs.king & ~ours.guarded,
                          theirs.fixed | ours.guarded});
  }

  std::vector<PieceRegion> all() {
    std::vector<PieceRegion> pieces(pieces_.begin(), pieces_.begin() + size_);
    for (const Colour colour : colours) pieces.push_back({{colour, Kind::King}, facts(colour).king});
    return pieces;
  }

 private:
  SideFacts& facts(Colour colour) { return facts_[static_cast<int>(colour)]; }

  void gather_facts() {
    for (const Colour colour : colours) {
      SideFacts& side = facts(colour);
      side.fixed = several(side.king) ? 0 : side.king;
      side.guarded = constant_attacks({colour, Kind::King}, side.king);
    }
    file_bound_ = 0;
    for (int i = 0; i < size_; ++i) {
      const PieceRegion& entry = pieces_[i];
      SideFacts& side = facts(entry.piece.colour);
      side.victims |= entry.region;
      if (has(capturable_, i)) continue;
      if (!several(entry.region)) side.fixed |= entry.region;
      side.guarded |= constant_attacks(entry.piece, entry.region);
      if (entry.piece.kind == Kind::Pawn && (entry.region & ~whole_file(starts_[i])) == 0) {
        file_bound_ |= bit(starts_[i]);
        file_regions_[starts_[i]] = entry.region;
      }
    }
  }

  // A piece may enter any square except those of its own side's fixed pieces and of a fixed king.
  bool grow_piece(Piece piece, Bits& region) {
    SideFacts& ours = facts(piece.colour);
    const SideFacts& theirs = facts(opponent(piece.colour));
    const Bits open = ~ours.fixed & ~(piece.kind == Kind::King ? theirs.guarded : theirs.fixed & theirs.king);
    const Bits before = region;
    region = flood_fill(piece, region, open);
    ours.captures |= step_attacks(piece, region) & open;
    return region != before;
  }

  // Until it captures, a pawn stays behind any pawn ahead that keeps to the file and cannot be taken. So it never
  // reaches the farthest square of that pawn's region.
  Bits barriers(Colour colour, int start) const {
    Bits found = 0;
    for (const int other : Each(file_bound_ & file_ahead(colour, start))) {
      found |= bit(colour == Colour::White ? highest(file_regions_[other]) : lowest(file_regions_[other]));
    }
    return found;
  }

  // A double step counts as two single steps, so the crossed square is in the region. That covers en passant.
  bool grow_pawn(PieceRegion& pawn, int start) {
    const Colour colour = pawn.piece.colour;
    const Bits open = ~(facts(colour).fixed | facts(opponent(colour)).fixed);
    const auto advance = [&](Bits region, Bits free) {
      for (Bits edge = region; edge != 0; region |= edge) edge = ahead(colour, edge) & free;
      return region;
    };
    const Bits before = pawn.region;
    const Bits captures = pawn_attacks(colour, before) & facts(opponent(colour)).victims;
    pawn.region |= advance(bit(start), open & ~barriers(colour, start)) | advance(captures, open);
    facts(colour).captures |= pawn_attacks(colour, pawn.region);
    return pawn.region != before;
  }

  std::array<PieceRegion, 62> pieces_;
  std::array<int, 62> starts_;
  int size_ = 0;
  std::array<SideFacts, 2> facts_;
  Bits capturable_ = 0;          // A bit for each index into `pieces_`.
  Bits file_bound_ = 0;          // The starting squares of pawns that keep to their file and cannot be taken.
  BySquare<Bits> file_regions_;  // The regions of those pawns, by starting square.
};

// Standard castling is a series of ordinary steps, which the regions cover. In Chess960 king and rook may swap.
bool has_chess960_castling(const FastBoard& board) {
  for (const Colour colour : colours) {
    const Bits rooks = board.castling_rooks & board.pieces(colour);
    if (rooks != 0 && (file_of(board.king(colour)) != 4 || (rooks & ~(file_a | file_h)) != 0)) return true;
  }
  return false;
}

// The regions miss an en passant capture that is available now, because the crossed square is behind the pawn.
bool has_move_beyond_regions(const FastBoard& board) { return board.en_passant != 0 || has_chess960_castling(board); }

}  // namespace

bool is_blockaded(const FastBoard& board, Colour winner, std::span<const PieceRegion> free_pieces) {
  if (!several(board.pieces(winner)) &&
      std::ranges::none_of(free_pieces, [&](const PieceRegion& entry) { return entry.piece.colour == winner; }))
    return true;
  if (has_move_beyond_regions(board)) return false;
  Regions regions(board, free_pieces);
  return regions.grow() && !regions.allow_mate_by(winner);
}

std::vector<PieceRegion> regions_of(const FastBoard& board) {
  Regions regions(board, {});
  return !has_move_beyond_regions(board) && regions.grow() ? regions.all() : std::vector<PieceRegion>();
}

}  // namespace arbiter::search
