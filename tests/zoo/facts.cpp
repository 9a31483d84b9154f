#include "tests/zoo/facts.hpp"

namespace arbiter::zoo {

MoveList moves_from(const Board& b, int square) {
  if (!(b.ours() & bit(square))) return {};
  if (b.has("from-ignores-pin") && (b.pinned(b.turn) & bit(square))) return candidate_moves(b, bit(square));
  return legal_moves(b).where([&](Move m) {
    if (b.has("from-omits-ep") && m.en_passant()) return false;
    return m.from == square || (b.has("from-adds-castling") && m.castles());
  });
}

MoveList captures_in(const Board& b) {
  return legal_moves(b).where([&](Move m) {
    if (m.castles()) return b.has("960-captures-hold-castling") && b.chess960;
    if (b.captures(m))
      return !(b.has("captures-omit-ep") && m.en_passant()) && !(b.has("captures-only-queen") && m.underpromotes());
    return (b.follows("captures-with-promotions") && m.promotes()) ||
           (b.follows("captures-with-queen-promotions") && m.promotion == Queen);
  });
}

std::vector<std::string> traits_of(const Board& b, Move m) {
  std::vector<std::string> traits;
  const bool hides_capture =
      (b.follows("ep-is-no-capture") && m.en_passant()) || (b.has("describe-promotion-hides-capture") && m.promotes());
  if (b.captures(m) && !hides_capture) traits.emplace_back("capture");
  if (m.en_passant() || (b.has("describe-piece-takes-ep") && m.to == b.ep)) traits.emplace_back("en-passant");
  if (m.castles() || (b.has("describe-rook-castles") && write_uci(b, m) == "e1g1")) traits.emplace_back("castling");
  if (m.promotes()) traits.emplace_back("promotion");
  return traits;
}

bool gives_check(const Board& b, Move m) {
  if (b.has("givescheck-misses-castling") && m.castles()) return false;
  if (b.has("givescheck-promotes-to-queen") && m.promotes()) m.promotion = Queen;
  const Board next = b.after(m);
  Bits blockers = next.occupied();
  if (b.has("givescheck-keeps-ep-victim") && m.en_passant()) blockers |= bit(m.victim());
  if (b.has("givescheck-promotion-blocked-by-pawn") && m.promotes()) blockers |= bit(m.from);
  return next.attackers(next.king(next.turn), b.turn, blockers);
}

Bits attackers_of(const Board& b, int square, Colour by) {
  if (b.follows("attackers-omit-defenders") && (b.by_colour[by] & bit(square))) return 0;
  const Bits blockers = b.occupied() & ~(b.has("attackers-see-through-queen") ? b.men(by, Queen) : 0);
  return b.attackers(square, by, blockers) & ~(b.has("attackers-omit-pinned") ? b.pinned(by) : 0);
}

std::uint64_t hash_of(const Board& b) {
  bool counts_ep = b.ep != no_square && (b.follows("hash-as-polyglot") ? ep_capturers(b) != 0 : ep_is_legal(b));
  if (b.has("hash-omits-ep-after-move") && b.plies > 0) counts_ep = false;
  std::uint64_t key =
      position_key(b.placement_key, b.turn, b.has("hash-omits-rights") ? 0 : b.rights, counts_ep ? b.ep : no_square);
  if (b.has("hash-keeps-castled-rook") && b.last.castles()) key ^= man_key(b.last.to, other(b.turn), Rook);
  if (b.has("hash-keeps-promoted-pawn") && b.last.promotes()) key ^= man_key(b.last.from, other(b.turn), Pawn);
  key ^= b.stale_key;
  if (b.follows("hash-with-clock")) key ^= scramble(b.clock);
  return b.follows("hash-of-32-bits") ? key >> 32U : key;
}

}  // namespace arbiter::zoo
