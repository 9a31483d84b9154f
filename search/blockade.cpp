// Each man gets a region, and a mark if it can be taken. Both start as small as possible and grow until no move
// that they allow leads outside them. By induction on the moves, they then hold for the rest of any game: every man
// on the board is in its region, and every unmarked man is on the board. Nothing is concluded before that point.
#include "search/blockade.hpp"

#include <algorithm>

namespace arbiter::search {
namespace {

// What holds for one side, as long as the regions do.
struct SideFacts {
  Bits fixed = 0;    // Men that neither move nor get taken.
  Bits guarded = 0;  // Squares attacked at every moment, so closed to the other king.
  Bits prey = 0;     // Where a man other than the king may stand.
  Bits strikes = 0;  // Where this side may capture.
  Bits king = 0;     // The king's region.
};

// What the man attacks from every square of its region. Nothing can stand in the way of a contact attack.
Bits constant_attacks(Piece piece, Bits region) {
  Bits always = all_squares;
  for (const int from : Each(region)) {
    // Kings can neither meet nor take each other.
    always &= contact_attacks(piece, bit(from)) | (piece.kind == Kind::King ? bit(from) : 0);
    if (always == 0) break;
  }
  return always;
}

class Regions {
 public:
  Regions(const FastBoard& board, std::span<const RoamingMan> roaming) {
    for (const Colour colour : colours) {
      facts(colour).king = bit(board.king(colour));
      for (const int square : Each(board.men(colour) ^ facts(colour).king)) {
        starts_[size_] = square;
        men_[size_++] = {{colour, board.kind_on(square)}, bit(square)};
      }
    }
    for (const RoamingMan& man : roaming) {
      takeable_ |= bit(size_);
      men_[size_++] = man;
    }
  }

  // False if a pawn may promote: it could then go nearly anywhere, and there is little left to prove.
  bool grow() {
    for (bool changed = true; changed;) {
      gather_facts();
      const Bits known_takeable = takeable_;
      changed = false;
      for (const Colour colour : colours) changed |= grow_piece({colour, Kind::King}, facts(colour).king);
      for (int i = 0; i < size_; ++i) {
        RoamingMan& man = men_[i];
        if (man.piece.kind != Kind::Pawn) {
          changed |= grow_piece(man.piece, man.region);
        } else {
          changed |= grow_pawn(man, starts_[i]);
          if ((man.region & (rank_1 | rank_8)) != 0) return false;
        }
      }
      for (int i = 0; i < size_; ++i) {
        if ((men_[i].region & facts(opponent(men_[i].piece.colour)).strikes) != 0) takeable_ |= bit(i);
      }
      changed |= takeable_ != known_takeable;
    }
    return true;
  }

  bool allow_mate_by(Colour winner) {
    const SideFacts& ours = facts(winner);
    const SideFacts& theirs = facts(opponent(winner));
    // A king that stands on a guarded square is in check now, is not mated, and can only leave for good.
    return could_be_mate(
        {winner, std::span(men_.data(), size_), ours.king, theirs.king & ~ours.guarded, theirs.fixed | ours.guarded});
  }

  std::vector<RoamingMan> all() {
    std::vector<RoamingMan> men(men_.begin(), men_.begin() + size_);
    for (const Colour colour : colours) men.push_back({{colour, Kind::King}, facts(colour).king});
    return men;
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
      const RoamingMan& man = men_[i];
      SideFacts& side = facts(man.piece.colour);
      side.prey |= man.region;
      if (has(takeable_, i)) continue;
      if (!several(man.region)) side.fixed |= man.region;
      side.guarded |= constant_attacks(man.piece, man.region);
      if (man.piece.kind == Kind::Pawn && (man.region & ~whole_file(starts_[i])) == 0) {
        file_bound_ |= bit(starts_[i]);
        lanes_[starts_[i]] = man.region;
      }
    }
  }

  // A piece may enter any square but those of its own fixed men and of a fixed king.
  bool grow_piece(Piece piece, Bits& region) {
    SideFacts& ours = facts(piece.colour);
    const SideFacts& theirs = facts(opponent(piece.colour));
    const Bits open = ~ours.fixed & ~(piece.kind == Kind::King ? theirs.guarded : theirs.fixed & theirs.king);
    const Bits before = region;
    region = spread(piece, region, open);
    ours.strikes |= contact_attacks(piece, region) & open;
    return region != before;
  }

  // Until it captures, a pawn stays behind any pawn ahead that keeps to the file and cannot be taken. So it never
  // reaches the farthest square of that pawn's region.
  Bits barriers(Colour colour, int start) const {
    Bits found = 0;
    for (const int other : Each(file_bound_ & file_ahead(colour, start))) {
      found |= bit(colour == Colour::White ? highest(lanes_[other]) : lowest(lanes_[other]));
    }
    return found;
  }

  // A double step is two single ones, so the crossed square is in the region, and en passant is a capture there.
  bool grow_pawn(RoamingMan& pawn, int start) {
    const Colour colour = pawn.piece.colour;
    const Bits open = ~(facts(colour).fixed | facts(opponent(colour)).fixed);
    const auto advance = [&](Bits region, Bits free) {
      for (Bits edge = region; edge != 0; region |= edge) edge = ahead(colour, edge) & free;
      return region;
    };
    const Bits before = pawn.region;
    const Bits captures = pawn_attacks(colour, before) & facts(opponent(colour)).prey;
    pawn.region |= advance(bit(start), open & ~barriers(colour, start)) | advance(captures, open);
    facts(colour).strikes |= pawn_attacks(colour, pawn.region);
    return pawn.region != before;
  }

  std::array<RoamingMan, 62> men_;
  std::array<int, 62> starts_;
  int size_ = 0;
  std::array<SideFacts, 2> facts_;
  Bits takeable_ = 0;     // By place in the list of men.
  Bits file_bound_ = 0;   // The starting squares of pawns that keep to their file and cannot be taken.
  BySquare<Bits> lanes_;  // Their regions.
};

// Orthodox castling is a series of ordinary steps, which the regions cover. In Chess960 king and rook may swap.
bool has_unorthodox_castling(const FastBoard& board) {
  for (const Colour colour : colours) {
    const Bits rooks = board.castling_rooks & board.men(colour);
    if (rooks != 0 && (file_of(board.king(colour)) != 4 || (rooks & ~(file_a | file_h)) != 0)) return true;
  }
  return false;
}

// The pawn that has just crossed the en passant target has it in no region.
bool has_move_beyond_regions(const FastBoard& board) { return board.en_passant != 0 || has_unorthodox_castling(board); }

}  // namespace

bool is_blockaded(const FastBoard& board, Colour winner, std::span<const RoamingMan> roaming) {
  if (!several(board.men(winner)) &&
      std::ranges::none_of(roaming, [&](const RoamingMan& man) { return man.piece.colour == winner; }))
    return true;
  if (has_move_beyond_regions(board)) return false;
  Regions regions(board, roaming);
  return regions.grow() && !regions.allow_mate_by(winner);
}

std::vector<RoamingMan> regions_of(const FastBoard& board) {
  Regions regions(board, {});
  return !has_move_beyond_regions(board) && regions.grow() ? regions.all() : std::vector<RoamingMan>();
}

}  // namespace arbiter::search
