#include "tests/zoo/moves.hpp"

namespace arbiter::zoo {
namespace {

Bits squares_to_guard(const Board& b, Move m) {
  Bits squares = stretch(m.from, m.king_lands());
  if (b.has("castling-needs-safe-b-file") && m.is_long()) squares |= between(m.from, m.to);
  if (b.has("black-castling-needs-safe-rook") && b.turn == Black) squares |= bit(m.to);
  if (b.has("castling-long-into-check") && m.is_long()) squares &= ~bit(m.king_lands());
  if (b.has("960-king-crosses-attacked-rook") && m.to != m.king_lands()) squares &= ~bit(m.to);
  if (b.has("960-rook-target-must-be-safe")) squares |= bit(m.rook_lands());
  if (b.has("960-long-walk-half-checked")) squares &= bit(m.from) | bit(m.king_lands()) | bit(m.rook_lands());
  if (b.has("960-king-from-b-file-lands-unchecked") && m.is_long() && file_of(m.from) == FileB) squares = bit(m.from);
  if (b.has("960-standing-king-castles-in-check") && m.from == m.king_lands()) squares = 0;
  return squares;
}

Bits castling_overlooks(const Board& b, Move m, int square) {
  if (square == m.from) {
    if (b.has("castling-out-of-pawn-check")) return b.by_kind[Pawn];
    if (b.has("castling-out-of-discovered-check") && b.plies > 0) return ~bit(b.last.to);
    return b.has("castling-out-of-set-up-check") && b.plies == 0 ? everywhere : 0;
  }
  if (b.has("black-castles-long-through-knight") && m.is_long() && square != m.king_lands())
    return b.men(White, Knight);
  if (b.has("castling-crosses-line-just-opened") && b.plies > 0 && square != m.king_lands())
    return ~b.attackers(square, other(b.turn), b.occupied() | bit(b.last.from)) & ~bit(b.last.to);
  if (b.has("castling-crosses-promoted-attacker") && square != m.king_lands()) return b.promoted;
  if (b.has("castling-pawn-attacks-cancel") && count(tables.pawn[b.turn][square] & b.men(other(b.turn), Pawn)) == 2)
    return b.by_kind[Pawn];
  if (b.has("castling-ignores-enemy-king")) return b.by_kind[King];
  if (b.has("castling-through-pawn-attack")) return b.by_kind[Pawn];
  if (b.has("castling-through-pinned-attacker")) return b.pinned(other(b.turn));
  if (b.has("castling-short-through-diagonal-queen") && !m.is_long())
    return b.by_kind[Queen] & ~file_bits(file_of(square));
  return 0;
}

bool castling_is_safe(const Board& b, Move m) {
  for (const int square : Each{squares_to_guard(b, m)}) {
    if (tables.knight[square] & b.stale_knights[other(b.turn)]) return false;
    if (b.has("castling-sees-rook-through-its-pawn") && square != m.from &&
        (rook_reach(square, b.occupied() & ~b.men(other(b.turn), Pawn)) & b.men(other(b.turn), Rook) &
         file_bits(file_of(square))))
      return false;
    if (b.has("castling-fears-knight-round-edge") && file_of(square) == FileG &&
        (b.men(other(b.turn), Knight) & (bit(square + 10) | bit(square - 6))))
      return false;
    Bits blockers = b.occupied();
    // In Chess960 the rook may have shielded the square where the king lands.
    if (square == m.king_lands() && !b.has("960-rook-was-shield")) blockers &= ~bit(m.to);
    if (b.attackers(square, other(b.turn), blockers) & ~castling_overlooks(b, m, square)) return false;
  }
  return true;
}

bool short_castling_is_attacked(const Board& b, int king) {
  const Move move{king, highest(b.rights & home_rank(b.turn)), Empty, Special::Castling};
  return !move.is_long() && castling_path_is_clear(b, move) && !castling_is_safe(b, move);
}

}  // namespace

bool castling_path_is_clear(const Board& b, Move m) {
  if (b.has("960-castling-rook-blocks-king") && (between(m.from, m.king_lands()) & bit(m.to))) return false;
  Bits path = stretch(m.from, m.king_lands()) | stretch(m.to, m.rook_lands());
  if (b.has("castling-jumps-enemy-on-b-file")) path &= ~(file_bits(FileB) & b.theirs());
  if (b.has("960-rook-target-may-be-occupied")) path = stretch(m.from, m.king_lands()) | between(m.from, m.to);
  if (b.has("960-needs-empty-b-file") && m.is_long()) path |= home_rank(b.turn) & file_bits(FileB);
  if (b.has("960-castling-passes-own-rook") && b.chess960) path &= ~b.men(b.turn, Rook);
  if (b.has("960-castling-path-survives-position"))
    for (const int rook : Each{b.earlier_rights & home_rank(b.turn)})
      if ((rook < m.from) == m.is_long()) path |= between(rook, m.rook_lands());
  return !(path & b.occupied() & ~bit(m.from) & ~bit(m.to));
}

void add_castling(const Board& b, MoveList& moves) {
  const int king = b.king(b.turn);
  if (!(home_rank(b.turn) & bit(king)) || (!b.chess960 && file_of(king) != FileE)) return;
  // Like most engines, this one trusts the right and does not look for the rook.
  for (const int rook : Each{b.rights & home_rank(b.turn) & ~bit(king)}) {
    const Move move{king, rook, Empty, Special::Castling};
    if (b.has("960-standing-king-cannot-castle") && move.king_lands() == king) continue;
    if (b.has("attack-on-short-path-bars-long-castling") && short_castling_is_attacked(b, king)) continue;
    if (castling_path_is_clear(b, move) && castling_is_safe(b, move)) moves.add(move);
  }
}

}  // namespace arbiter::zoo
