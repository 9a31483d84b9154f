// The `legal` request. Many libraries answer it with other code than their generator, and so with other faults.
#include "tests/zoo/moves.hpp"

namespace arbiter::zoo {
namespace {

bool accepts_illegal_pawn_move(const Board& b, int from, int to, std::string_view uci) {
  const int step = forward(b.turn);
  const Move plain{from, to, Empty, Special::None};
  const bool diagonal = tables.pawn[b.turn][from] & bit(to);
  if (b.has("legal-promotion-without-letter") && uci.size() == 4)
    return find_legal(b, std::string(uci) + 'q').has_value();
  if (b.has("legal-ep-ignores-king")) return diagonal && to == b.ep;
  if (b.has("legal-promotion-ignores-check") && uci.size() == 5 && b.checkers())
    return candidate_moves(b, bit(from)).any([&](Move m) { return write_uci(b, m) == uci; });
  if (b.has("legal-ep-from-any-file") && to == b.ep && own_rank(b.turn, from) == 4 && file_of(from) != file_of(to))
    return !threats_after(b, {from, to, Empty, Special::EnPassant});
  if (b.has("legal-capture-promotion-ignores-file-pin") && uci.size() == 5 && diagonal && !b.checkers())
    return own_rank(b.turn, to) == 7 && b.captures(plain) && !(threats_after(b, plain) & ~file_bits(file_of(from)));
  if (threats_after(b, plain)) return false;
  if (b.has("legal-h-pawn-captures-round-edge"))
    return file_of(from) == FileH && to == from + step + 1 && (b.theirs() & ~b.by_kind[King] & bit(to));
  if (b.has("legal-double-step-captures"))
    return own_rank(b.turn, from) == 1 && to == from + 2 * step && b.kind_at[from + step] == Empty &&
           (b.theirs() & ~b.by_kind[King] & bit(to));
  if (b.has("legal-double-step-backwards"))
    return own_rank(b.turn, from) == 6 && to == from - 2 * step && !(b.occupied() & (bit(from - step) | bit(to)));
  if (b.has("legal-double-step-jumps"))
    return own_rank(b.turn, from) == 1 && to == from + 2 * step && b.kind_at[to] == Empty;
  if (b.has("legal-black-pawn-captures-backwards"))
    return b.turn == Black && (tables.pawn[White][from] & b.theirs() & bit(to));
  return b.has("legal-ep-without-double-step") && diagonal && own_rank(b.turn, to) == 5 && b.kind_at[to] == Empty &&
         (b.men(other(b.turn), Pawn) & bit(to - step));
}

bool accepts_illegal_castling(const Board& b, int from, int to) {
  if (b.chess960 || file_of(from) != FileE || own_rank(b.turn, from) != 0) return false;
  const Move move{from, square_at(to < from ? FileA : FileH, rank_of(from)), Empty, Special::Castling};
  if (to != move.king_lands() || !(b.men(b.turn, Rook) & bit(move.to))) return false;
  if (b.has("legal-castling-through-check"))
    return (b.rights & bit(move.to)) && castling_path_is_clear(b, move) && !b.checkers() &&
           !b.attackers(to, other(b.turn), b.occupied());
  if (b.has("legal-castling-out-of-check"))
    return (b.rights & bit(move.to)) && castling_path_is_clear(b, move) &&
           !b.attackers(move.rook_lands(), other(b.turn), b.occupied()) &&
           !b.attackers(to, other(b.turn), b.occupied() & ~bit(from));
  if (b.has("legal-black-long-castling-ignores-b8") && b.turn == Black && move.is_long()) {
    Board cleared = b;
    cleared.clear(square_named("b8"));
    return find_legal(cleared, write_uci(b, move)).has_value();
  }
  if (b.has("legal-castling-captures") && b.kind_at[to] != King) {
    Board cleared = b;
    cleared.clear(to);
    return find_legal(cleared, write_uci(b, move)).has_value();
  }
  if (!b.has("legal-castling-on-other-wings-right") || !(b.rights & home_rank(b.turn))) return false;
  Board entitled = b;
  entitled.rights |= bit(move.to);
  return find_legal(entitled, write_uci(b, move)).has_value();
}

bool runs_free_by_nines(const Board& b, int from, int to) {
  if ((to - from) % 9 != 0) return false;
  for (int square = std::min(from, to) + 9; square < std::max(from, to); square += 9)
    if (b.kind_at[square] != Empty) return false;
  return b.kind_at[to] != King;
}

bool jumps_own_pinner(const Board& b, int from, int to) {
  if (!(b.pinned(b.turn) & b.sliders() & bit(from)) || b.checkers() || b.kind_at[to] == King) return false;
  return (attacks(b.kind_at[from], b.turn, from, 0) & bit(to)) && (between(b.king(b.turn), to) & bit(from));
}

bool accepts_illegal(const Board& b, int from, int to, std::string_view uci) {
  if (b.has("legal-ignores-turn") && (b.men(other(b.turn), Knight) & bit(from)))
    return tables.knight[from] & bit(to) & ~b.occupied();
  if (b.has("legal-castling-out-of-turn") && from == b.king(other(b.turn))) {
    Board passed = b;
    passed.turn = other(b.turn);
    const auto move = find_legal(passed, uci);
    return move && move->castles() && !b.checkers();
  }
  if (!(b.ours() & bit(from))) return false;
  const Kind mover = b.kind_at[from];
  const Move plain{from, to, Empty, Special::None};
  if (b.has("legal-rook-takes-own-pawn") && mover == Rook)
    return rook_reach(from, b.occupied()) & bit(to) & b.men(b.turn, Pawn);
  if (b.ours() & bit(to)) return false;
  if (mover == Pawn) return accepts_illegal_pawn_move(b, from, to, uci);
  if (b.has("legal-king-retreats-along-queen-diagonal") && mover == King && (tables.king[from] & bit(to)))
    return !b.attackers(to, other(b.turn), b.occupied()) &&
           !(threats_after(b, plain) & ~(b.by_kind[Queen] & bishop_reach(from, 0)));
  if (mover == King) return accepts_illegal_castling(b, from, to);
  if (b.has("legal-pinned-piece-jumps-pinner") && jumps_own_pinner(b, from, to)) return true;
  if (b.has("legal-bishop-wraps-round-edge") && mover == Bishop)
    return runs_free_by_nines(b, from, to) && !threats_after(b, plain);
  if (b.has("legal-pinned-piece-blocks-check") && b.checkers() && !b.captures(plain))
    return (attacks(mover, b.turn, from, b.occupied()) & bit(to)) && !(threats_after(b, plain) & b.checkers());
  if (b.has("legal-queen-jumps-last-diagonal-square") && mover == Queen && (bishop_reach(from, 0) & bit(to)))
    return !(between(from, to) & b.occupied() & ~tables.king[to]) && !threats_after(b, plain);
  return b.has("legal-block-in-double-check") && (attacks(mover, b.turn, from, b.occupied()) & bit(to)) &&
         count(b.checkers()) == 2 && count(threats_after(b, plain)) == 1;
}

bool refuses_legal(const Board& b, Move m) {
  const bool looks_like_castling = !m.castles() && file_of(m.from) == FileE && own_rank(b.turn, m.from) == 0 &&
                                   (m.to == m.from + 2 || m.to == m.from - 2);
  return (b.has("legal-refuses-knight-capture-promotion") && m.promotion == Knight && b.captures(m)) ||
         (b.has("legal-reads-queen-move-as-castling") && looks_like_castling && b.kind_at[m.from] == Queen) ||
         (b.has("legal-refuses-ep-evasion") && m.en_passant() && b.checkers()) ||
         (b.has("960-legal-refuses-adjacent-castling") && m.castles() && !between(m.from, m.to));
}

}  // namespace

bool validate_move(const Board& b, std::string_view uci) {
  if (uci.size() != 4 && uci.size() != 5) return false;
  const auto from = read_square(uci.substr(0, 2));
  const auto to = read_square(uci.substr(2, 2));
  if (!from || !to) return false;
  if (const auto move = find_legal(b, uci)) return !refuses_legal(b, *move);
  if (b.follows("legal-ignores-stray-letter") && find_legal(b, uci.substr(0, 4))) return true;
  if (b.follows("legal-king-onto-rook") &&
      legal_moves(b, bit(*from)).any([&](Move m) { return m.castles() && m.to == to; }))
    return true;
  return b.faulty() && accepts_illegal(b, *from, *to, uci);
}

}  // namespace arbiter::zoo
