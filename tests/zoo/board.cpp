#include "tests/zoo/board.hpp"

namespace arbiter::zoo {
namespace {

// The functions named *_after see the board before the move.

Bits rights_lost_by_mover(const Board& b, Move m) {
  const Bits home = home_rank(b.turn);
  const Kind mover = b.kind_at[m.from];
  if (mover == King) {
    if (b.has("king-capture-keeps-rights") && b.captures(m)) return 0;
    if (b.has("black-long-castling-keeps-short-right") && b.turn == Black && m.castles() && m.is_long())
      return bit(m.to);
    if (b.has("960-standing-king-keeps-other-right") && m.castles() && m.king_lands() == m.from) return bit(m.to);
    return home;
  }
  if (mover != Rook) return 0;
  if (b.has("rook-move-loses-both-rights") && (b.rights & bit(m.from))) return home;
  if (b.has("second-rook-on-file-loses-right")) return home & file_bits(file_of(m.from));
  if (b.has("rook-along-rank-keeps-long-right") && file_of(m.from) == FileA && (home & bit(m.to))) return 0;
  if (b.has("960-right-kept-off-corner")) return bit(m.from) & corners;
  if (b.has("960-spare-rook-loses-right") && b.chess960 && (home & bit(m.from)))
    for (const int rook : Each{b.rights & home})
      if ((rook < b.king(b.turn)) == (m.from < b.king(b.turn))) return bit(rook);
  return bit(m.from);
}

Bits rights_lost_by_capture(const Board& b, Move m) {
  if (!b.captures(m) || !(b.rights & bit(m.to))) return 0;
  if (b.has("960-right-survives-capture-off-corner")) return bit(m.to) & corners;
  if (b.has("king-takes-rook-keeps-right") && b.kind_at[m.from] == King) return 0;
  if (b.has("promotion-takes-rook-keeps-right") && m.promotes()) return 0;
  if (b.has("rook-takes-rook-keeps-right") && (b.rights & bit(m.from))) return 0;
  if (b.has("capture-on-a8-loses-both-rights") && m.to == square_named("a8")) return home_rank(Black);
  if (b.has("perft-knight-takes-rook-keeps-right") && b.in_perft && b.kind_at[m.from] == Knight) return 0;
  return bit(m.to);
}

// Rights that a faulty engine ends though the move touches neither their king nor their rook.
Bits rights_lost_by_mistake(const Board& b, Move m) {
  const Bits their_home = home_rank(other(b.turn));
  if (b.has("capture-of-spare-rook-on-file-loses-right") && b.captures(m) && b.kind_at[m.to] == Rook)
    return their_home & file_bits(file_of(m.to));
  if (b.has("promotion-on-rook-ends-own-right") && m.promotes() && b.kind_at[m.to] == Rook)
    return home_rank(b.turn) & file_bits(file_of(m.to));
  if (b.has("white-long-castling-ends-black-long-right") && b.turn == White && m.castles() && m.is_long())
    return their_home & file_bits(file_of(m.to));
  if (b.has("960-capture-in-corner-ends-right") && b.captures(m) && (their_home & corners & bit(m.to)))
    return between(m.to, square_at(file_of(b.king(other(b.turn))), rank_of(m.to)));
  if (b.has("960-capture-on-e-file-ends-rights") && (their_home & b.theirs() & file_bits(FileE) & bit(m.to)))
    return their_home;
  if (b.has("960-rook-squares-survive-position") && (b.earlier_rights & home_rank(b.turn) & bit(m.from)))
    for (const int rook : Each{b.rights & home_rank(b.turn)})
      if ((rook < b.king(b.turn)) == (m.from < b.king(b.turn))) return bit(rook);
  return 0;
}

Bits rights_passed_outwards(const Board& b, Move m, Bits rights) {
  const int king = b.king(b.turn);
  const Bits inner = king == no_square ? 0 : rights & home_rank(b.turn) & between(king, m.to);
  return inner ? (rights & ~inner) | bit(m.to) : rights;
}

Bits rights_after(const Board& b, Move m) {
  Bits rights = b.rights & ~rights_lost_by_mover(b, m) & ~rights_lost_by_capture(b, m);
  if (!b.faulty()) return rights;
  rights &= ~rights_lost_by_mistake(b, m);
  const Bits unmoved_king = b.men(b.turn, King) & ~b.moved & home_rank(b.turn) & file_bits(FileE);
  if (b.has("returning-rook-regains-right") && b.kind_at[m.from] == Rook && unmoved_king && (b.moved & bit(m.from)))
    rights |= bit(m.to) & corners & home_rank(b.turn);
  if (b.has("recapturing-rook-inherits-right") && b.kind_at[m.from] == Rook) rights |= b.taken_right & bit(m.to);
  if (b.has("960-right-passes-to-outer-rook") && b.chess960 && b.kind_at[m.from] == Rook &&
      (home_rank(b.turn) & bit(m.to)))
    rights = rights_passed_outwards(b, m, rights);
  if (b.has("blocked-check-loses-rights") && b.checkers() && !b.captures(m)) rights &= ~home_rank(b.turn);
  return rights;
}

bool capturers_are_overlooked(const Board& b, Move m) {
  const Bits capturers = tables.pawn[b.turn][m.from + forward(b.turn)] & b.men(other(b.turn), Pawn);
  return (b.has("double-step-overlooks-h-file-capturer") && !(capturers & ~file_bits(FileH))) ||
         (b.has("double-step-overlooks-pinned-capturer") && !(capturers & ~b.pinned(other(b.turn))));
}

int ep_after(const Board& b, Move m) {
  const Kind mover = b.kind_at[m.from];
  if (m.double_step()) {
    if (b.has("second-double-step-sets-no-ep") && b.ep != no_square) return no_square;
    if (b.has("blocking-double-step-sets-no-ep") && b.checkers()) return no_square;
    if (b.faulty() && capturers_are_overlooked(b, m)) return no_square;
    return m.from + forward(b.turn);
  }
  if (b.has("ep-after-single-step") && mover == Pawn && own_rank(b.turn, m.to) == 3 && !b.captures(m)) return m.from;
  if (b.has("rook-double-step-is-taken-ep") && mover == Rook && own_rank(b.turn, m.from) == 1 &&
      m.to == m.from + 2 * forward(b.turn))
    return m.from + forward(b.turn);
  if (b.has("capture-by-nine-sets-ep") && mover == Pawn && own_rank(b.turn, m.to) == 3 &&
      (m.to == m.from + 9 || m.to == m.from - 9))
    return m.to - forward(b.turn);
  if (b.has("ep-survives-king-moves") && mover == King && !b.captures(m)) return b.ep;
  if (b.has("ep-survives-castling") && m.castles()) return b.ep;
  return no_square;
}

int clock_after(const Board& b, Move m, Bits rights) {
  const Kind mover = b.kind_at[m.from];
  bool resets = mover == Pawn || b.captures(m);
  if (b.has("clock-reset-by-castling") && m.castles()) resets = true;
  if (b.has("960-castling-resets-clock") && m.castles() && b.chess960) resets = true;
  if (b.has("clock-reset-by-lost-right") && mover == Rook && rights != b.rights) resets = true;
  if (b.has("clock-reset-by-promoted-piece") && (b.promoted & bit(m.from))) resets = true;
  if (b.has("piece-on-ep-square-resets-clock") && m.to == b.ep) resets = true;
  if (b.has("clock-runs-through-quiet-promotion") && m.promotes() && !b.captures(m)) resets = false;
  if (b.has("clock-runs-through-ep") && m.en_passant()) resets = false;
  if (b.has("clock-runs-through-king-taking-checker") && mover == King && (b.checkers() & bit(m.to))) resets = false;
  if (b.has("clock-runs-through-capture-of-castling-rook") && mover != Pawn && (b.rights & bit(m.to))) resets = false;
  if (b.has("clock-runs-through-double-step-beside-pawn") && m.double_step() &&
      (tables.pawn[b.turn][m.from + forward(b.turn)] & b.men(other(b.turn), Pawn)))
    resets = false;
  if (resets) return 0;
  if (b.has("clock-counts-castling-twice") && m.castles()) return b.clock + 2;
  if (b.has("clock-wraps-at-128") && b.clock == 127) return 0;
  if (b.has("clock-sticks-at-100") && b.clock == 100) return 100;
  return b.clock + 1;
}

int number_after(const Board& b, Move m) {
  if (b.has("number-counts-plies-from-setup")) return b.number + b.plies % 2;
  if (b.turn == White) return b.number;
  if (b.has("number-skips-black-long-castling") && m.castles() && m.is_long()) return b.number;
  if (b.has("number-wraps-at-256") && b.number == 255) return 0;
  return b.number + 1;
}

void castle(Board& b, Move m) {
  int rook_lands = m.rook_lands();
  if (b.has("black-long-castling-rook-on-b8") && b.turn == Black && m.is_long() && !b.chess960) rook_lands -= 2;
  b.clear(m.from);
  b.clear(m.to);
  b.put(rook_lands, b.turn, Rook);
  if (b.has("960-swap-loses-rook") && m.king_lands() == m.to) b.clear(m.from);
  b.put(m.king_lands(), b.turn, King);
  b.moved |= bit(m.king_lands()) | bit(rook_lands);
  if (b.has("960-castled-rook-leaves-material") && b.chess960) b.rook_written_off[b.turn] = true;
}

// A capture leaves a gap in the list, so the slot that the count points to is still in use.
void spoil_piece_lists(Board& b, Move m) {
  const Colour them = other(b.turn);
  const Kind victim = b.kind_at[m.to];
  b.unlisted &= ~bit(m.to);
  if (b.men(them, victim) >> m.to > 1) b.list_gaps[them] |= 1U << victim;
  if (m.promotes() && (b.list_gaps[b.turn] >> m.promotion & 1)) b.unlisted |= bit(highest(b.men(b.turn, m.promotion)));
}

void shift_man(Board& b, Move m) {
  const Kind mover = b.kind_at[m.from];
  Kind lands = m.promotes() ? m.promotion : mover;
  if (b.has("black-capture-underpromotion-queens") && b.turn == Black && m.promotes() && b.captures(m)) lands = Queen;
  if (b.has("perft-promotes-to-queen") && b.in_perft && m.promotion == Bishop) lands = Queen;
  if (b.has("bishop-captures-ep") && mover == Bishop && m.to == b.ep) b.clear(m.to - forward(b.turn));
  if (b.has("rook-e1g1-castles") && mover == Rook && m.from == square_named("e1") && m.to == square_named("g1") &&
      (b.men(b.turn, Rook) & bit(square_named("h1")))) {
    b.clear(square_named("h1"));
    b.put(square_named("f1"), b.turn, Rook);
  }
  if (b.has("pawn-capture-on-ep-file-takes-two") && mover == Pawn && b.captures(m) && b.ep != no_square &&
      file_of(m.to) == file_of(b.ep))
    b.clear(b.ep - forward(b.turn));
  const bool victim_stays = b.has("black-ep-on-a-file-leaves-victim") && b.turn == Black && file_of(m.to) == FileA;
  if (m.en_passant() && !victim_stays) b.clear(m.victim());
  if (b.has("repetition-key-toggles-lost-right") && mover == Rook && (b.rights & home_rank(b.turn)))
    b.flipped_rights ^= bit(m.from) & corners & home_rank(b.turn) & ~b.rights;
  if (b.has("castling-fears-knight-taken-by-pawn") && mover == Pawn && b.kind_at[m.to] == Knight)
    b.stale_knights[other(b.turn)] |= bit(m.to);
  if (b.has("promotion-overwrites-list-slot")) spoil_piece_lists(b, m);
  if (b.has("bishop-colour-flag-cleared-by-capture") && b.kind_at[m.to] == Bishop)
    b.lost_shades[other(b.turn)] |= dark_squares & bit(m.to) ? 1U : 2U;
  if (b.has("bishop-capture-promotion-read-as-ep") && m.promotion == Bishop && b.captures(m) &&
      b.kind_at[m.to - forward(b.turn)] != King)
    b.clear(m.to - forward(b.turn));
  b.clear(m.from);
  b.put(m.to, b.turn, lands);
  b.took_promoted = b.took_promoted || (b.promoted & bit(m.to));
  const bool is_promoted = m.promotes() || (b.promoted & bit(m.from));
  b.promoted = (b.promoted & ~bit(m.from) & ~bit(m.to)) | (is_promoted ? bit(m.to) : 0);
  b.moved |= bit(m.to);
  b.first_twins = (b.first_twins & ~bit(m.from) & ~bit(m.to)) | (b.first_twins & bit(m.from) ? bit(m.to) : 0);
}

Bits rights_of_outer_rooks(const Board& b) {
  Bits rights = 0;
  for (const Colour colour : {White, Black}) {
    const Bits rooks = b.men(colour, Rook) & home_rank(colour);
    for (const int rook : Each{b.rights & rooks}) rights |= bit(rook < b.king(colour) ? lowest(rooks) : highest(rooks));
  }
  return rights;
}

// These corrupt a board that has just been restored. `later` is the state that was taken back.
void spoil_undo(Board& b, const Undo& undo, const State& later) {
  const Move m = undo.move;
  const bool captured = undo.captured != Empty;
  if (b.has("undo-castling-loses-rights") && m.castles()) b.rights = later.rights;
  if (b.has("undo-rook-capture-loses-right") && captured) b.rights &= ~bit(m.to);
  if (b.has("undo-loses-ep") && !m.en_passant()) b.ep = no_square;
  if (b.has("undo-derives-ep-from-history") && b.plies == 0) b.ep = no_square;
  if (b.has("undo-reads-a-file-as-no-ep") && file_of(b.ep) == FileA) b.ep = no_square;
  if (b.has("undo-recounts-clock-from-history") && later.clock == 0) b.clock = std::min(b.clock, b.plies);
  if (b.has("undo-capture-loses-clock") && captured) b.clock = 0;
  if (b.has("undo-keeps-seven-bits-of-clock")) b.clock %= 128;
  if (b.has("undo-black-promotion-keeps-number") && m.promotes()) b.number = later.number;
  if (b.has("undo-capture-underpromotion-keeps-piece") && captured && m.underpromotes())
    b.put(m.from, b.turn, m.promotion);
  if (b.has("undo-black-ep-misplaces-victim") && m.en_passant() && b.turn == Black) {
    b.clear(m.victim());
    b.put(m.to, White, Pawn);
  }
  if (b.has("undo-revives-promoted-as-pawn") && captured && (b.promoted & bit(m.to))) b.put(m.to, other(b.turn), Pawn);
  if (b.has("undo-king-move-grants-rights") && !b.chess960 && undo.mover == King && !m.castles() &&
      (home_rank(b.turn) & file_bits(FileE) & bit(m.from)))
    b.rights |= b.men(b.turn, Rook) & home_rank(b.turn) & corners;
  if (b.has("undo-long-castling-leaves-king-square") && m.castles() && m.is_long())
    b.stale_kings |= bit(m.king_lands());
  if (b.has("undo-castling-spoils-key") && m.castles())
    b.placement_key ^= man_key(m.to, b.turn, Rook) ^ man_key(m.rook_lands(), b.turn, Rook);
  if (b.has("960-undo-loses-rook-on-kings-target") && m.castles() && m.king_lands() == m.to) b.clear(m.to);
  if (b.has("960-undo-gives-right-to-outer-rook") && b.chess960) b.rights = rights_of_outer_rooks(b);
  if (b.has("960-undo-loses-standing-rook") && m.castles() && m.rook_lands() == m.to) b.clear(m.to);
}

void spoil_undone_quiet_move(Board& b, const Undo& undo) {
  const Move m = undo.move;
  const int corner = square_at(m.is_long() ? FileA : FileH, rank_of(m.from));
  if (b.has("undo-reads-rook-move-as-castling") && undo.mover == Rook &&
      (home_rank(b.turn) & file_bits(FileE) & bit(m.from)) && m.to == m.king_lands() && b.kind_at[corner] == Empty)
    b.put(corner, b.turn, Rook);
}

void spoil_undone_capture(Board& b, const Undo& undo) {
  const Move m = undo.move;
  if (b.has("undo-pawn-capture-forfeits-double-step") && undo.mover == Pawn) b.stale_pawns |= bit(m.from);
  if (b.has("undo-past-127-plies-loses-victim") && b.plies > 127) b.clear(m.victim());
  const Bits their_home = home_rank(other(b.turn));
  if (b.has("undo-corner-capture-grants-right") && !b.chess960 && undo.captured == Rook &&
      (b.men(other(b.turn), King) & their_home & file_bits(FileE)))
    b.rights |= bit(m.to) & their_home & corners;
}

void spoil_unmake(Board& b, const Undo& undo, const State& later) {
  const Move m = undo.move;
  if (b.has("perft-unmake-loses-ep-victim") && m.en_passant()) b.clear(m.victim());
  if (b.has("perft-unmake-loses-promotion-victim") && m.promotes() && undo.captured == Rook) b.clear(m.to);
  if (b.has("perft-unmake-loses-captured-right") && undo.captured == Rook) b.rights &= later.rights | ~bit(m.to);
  const int corner = square_at(m.is_long() ? FileA : FileH, rank_of(m.from));
  if (b.has("960-perft-unmake-sends-rook-to-corner") && m.castles() && b.kind_at[corner] == Empty) {
    b.clear(m.to);
    b.put(corner, b.turn, Rook);
  }
  if (b.has("perft-unmake-leaves-long-rook") && m.castles() && m.is_long() && b.turn == Black &&
      b.kind_at[m.rook_lands()] == Empty)
    b.put(m.rook_lands(), Black, Rook);
}

}  // namespace

Bits Board::attackers(int square, Colour by, Bits blockers) const {
  if (square == no_square) return 0;
  Bits found = (tables.pawn[other(by)][square] & by_kind[Pawn]) | (tables.knight[square] & by_kind[Knight]) |
               (tables.king[square] & by_kind[King]);
  if (const Bits straight = (by_kind[Rook] | by_kind[Queen]) & by_colour[by])
    found |= rook_reach(square, blockers) & straight;
  if (const Bits diagonal = (by_kind[Bishop] | by_kind[Queen]) & by_colour[by])
    found |= bishop_reach(square, blockers) & diagonal;
  return found & by_colour[by];
}

Bits Board::pinned(Colour colour) const { return shields(colour) & by_colour[colour]; }

Bits Board::shields(Colour colour) const {
  const int target = king(colour);
  Bits found = 0;
  for (const int slider : Each{attackers(target, other(colour), 0) & sliders()}) {
    const Bits shield = between(target, slider) & occupied();
    if (count(shield) == 1) found |= shield;
  }
  return found;
}

void Board::clear(int square) {
  const Kind kind = kind_at[square];
  if (kind == Empty) return;
  const Colour colour = colour_at(square);
  by_kind[kind] ^= bit(square);
  by_colour[colour] ^= bit(square);
  placement_key ^= man_key(square, colour, kind);
  kind_at[square] = Empty;
}

void Board::put(int square, Colour colour, Kind kind) {
  clear(square);
  if (kind == Empty) return;
  by_kind[kind] |= bit(square);
  by_colour[colour] |= bit(square);
  placement_key ^= man_key(square, colour, kind);
  kind_at[square] = kind;
}

Undo Board::make(Move move) {
  const Undo undo{move, kind_at[move.from], captures(move) ? kind_at[move.victim()] : Empty, State{*this}};
  const Bits next_rights = rights_after(*this, move);
  const int next_ep = ep_after(*this, move);
  clock = clock_after(*this, move, next_rights);
  number = number_after(*this, move);
  if (move.castles())
    castle(*this, move);
  else
    shift_man(*this, move);
  taken_right = undo.captured == Empty ? 0 : rights & bit(move.to);
  taken = undo.captured;
  moved_right = rights & bit(move.from);
  took_ep = took_ep || move.en_passant();
  rights = next_rights;
  ep = next_ep;
  last = move;
  ++plies;
  turn = other(turn);
  return undo;
}

void Board::unmake(const Undo& undo) {
  const Move move = undo.move;
  State& state = *this;
  const State later = state;
  state = undo.before;
  turn = other(turn);
  if (move.castles()) {
    clear(move.king_lands());
    clear(move.rook_lands());
    put(move.to, turn, Rook);
  } else {
    clear(move.to);
    put(move.victim(), other(turn), undo.captured);
  }
  put(move.from, turn, undo.mover);
  if (!faulty()) return;
  if (in_perft)
    spoil_unmake(*this, undo, later);
  else
    spoil_undo(*this, undo, later);
  if (!in_perft && undo.captured == Empty) spoil_undone_quiet_move(*this, undo);
  undid_promotion = later.undid_promotion || (!in_perft && move.promotes());
  if (!in_perft && undo.captured != Empty) spoil_undone_capture(*this, undo);
}

Board Board::after(Move move) const {
  Board next = *this;
  next.make(move);
  return next;
}

}  // namespace arbiter::zoo
