#include "tests/zoo/moves.hpp"

namespace arbiter::zoo {
namespace {

bool promotion_is_missed(const Board& b, Move m) {
  if (b.has("second-pawn-cannot-promote-on-same-victim") && b.captures(m))
    return m.from != lowest(tables.pawn[other(b.turn)][m.to] & b.men(b.turn, Pawn));
  if (b.has("promotion-cannot-take-checking-knight") && (b.checkers() & b.by_kind[Knight] & bit(m.to))) return true;
  if (!m.underpromotes()) return false;
  const bool captures = b.captures(m);
  return b.has("promotion-queen-only") || (b.has("no-underpromotion-on-capture") && captures) ||
         (b.has("no-black-bishop-promotion-on-h1") && m.promotion == Bishop && m.to == square_named("h1")) ||
         (b.has("no-third-rook-by-promotion") && m.promotion == Rook && count(b.men(b.turn, Rook)) >= 2) ||
         (b.has("no-underpromotion-to-block") && !captures && b.checkers());
}

void add_pawn_move(const Board& b, int from, int to, MoveList& moves) {
  if (own_rank(b.turn, to) != 7) {
    moves.add({from, to, Empty, Special::None});
    return;
  }
  for (const Kind kind : {Queen, Rook, Bishop, Knight}) {
    const Move move{from, to, kind, Special::None};
    if (!promotion_is_missed(b, move)) moves.add(move);
  }
  if (b.has("blocking-promotion-listed-twice") && b.kind_at[to] == Empty && b.checkers())
    moves.add({from, to, Queen, Special::None});
  if (b.has("promotion-may-be-declined") && b.kind_at[to] != Empty) moves.add({from, to, Empty, Special::None});
}

bool may_double_step(const Board& b, int from) {
  if (b.stale_pawns & bit(from)) return false;
  const int rank = own_rank(b.turn, from);
  const bool looks_unmoved = b.has("set-up-pawn-double-steps") && rank == 2 && !(b.moved & bit(from));
  if (rank != 1 && !looks_unmoved) return false;
  const int step = forward(b.turn);
  const bool jumps = b.has("black-double-step-jumps-enemy") && b.turn == Black && (b.theirs() & bit(from + step));
  return (jumps || b.kind_at[from + step] == Empty) && b.kind_at[from + 2 * step] == Empty;
}

void add_pawn_moves(const Board& b, int from, MoveList& moves) {
  const int step = forward(b.turn);
  Bits targets = (bit(from + step) & ~b.occupied()) | (tables.pawn[b.turn][from] & b.theirs());
  if (b.has("white-a-pawn-captures-round-edge") && b.turn == White && file_of(from) == FileA)
    targets |= bit(from + 7) & b.theirs() & ~b.by_kind[King];
  if (b.has("promotion-captures-straight-ahead") && own_rank(b.turn, from) == 6)
    targets |= bit(from + step) & b.theirs() & ~b.by_kind[King];
  for (const int to : Each{targets}) add_pawn_move(b, from, to, moves);
  if (may_double_step(b, from)) moves.add({from, from + 2 * step, Empty, Special::DoubleStep});
}

Bits faulty_reach(const Board& b, int from, Bits reach) {
  const Kind kind = b.kind_at[from];
  if (b.has("ep-marker-blocks-line-pieces") && b.last.double_step() && ep_capturers(b))
    return attacks(kind, b.turn, from, b.occupied() | bit(b.ep));
  if (b.has("pinned-rook-slides-along-diagonal") && kind == Rook && (b.pinned(b.turn) & bit(from))) {
    const int king = b.king(b.turn);
    for (const int pinner : Each{bishop_reach(king, b.occupied() & ~bit(from)) & b.theirs()})
      if (between(king, pinner) & bit(from)) return stretch(king, pinner);
  }
  if (b.has("knight-wraps-from-g-file") && kind == Knight && file_of(from) == FileG) return reach | bit(from + 10);
  if (b.has("knight-misses-b6-a8") && kind == Knight && from == square_named("b6")) return reach & ~corners;
  if (b.has("black-king-wraps-from-h-file") && kind == King && b.turn == Black && file_of(from) == FileH)
    return reach | bit(from + 1);
  if (b.has("bishop-stops-after-six") && kind == Bishop && (corners & bit(from))) return reach & ~corners;
  if (b.has("promoted-queen-moves-as-rook") && kind == Queen && (b.promoted & bit(from)))
    return rook_reach(from, b.occupied());
  if (b.has("rook-table-collision") && kind == Rook && from == square_named("e5") &&
      b.kind_at[square_named("d5")] != Empty)
    return reach | (rook_reach(from, b.occupied() & ~bit(square_named("e6"))) & ~b.by_kind[King]);
  return reach;
}

Bits listed_men(const Board& b) {
  Bits men = b.ours() & ~b.unlisted;
  if (b.has("piece-list-holds-nine"))
    for (const Kind kind : {Knight, Bishop, Rook})
      if (count(b.men(b.turn, kind)) > 9) men &= ~bit(highest(b.men(b.turn, kind)));
  if (b.has("piece-list-loses-last-of-three") && b.taken != Pawn && count(b.men(b.turn, b.taken)) >= 2)
    men &= ~bit(highest(b.men(b.turn, b.taken)));
  if (b.has("queen-list-holds-four") && count(b.men(b.turn, Queen)) > 4) men &= ~bit(highest(b.men(b.turn, Queen)));
  return men;
}

// The square that UCI notation names as the target.
int written_target(const Board& b, Move m) {
  if (!m.castles()) return m.to;
  const bool looks_standard = file_of(m.from) == FileE && (corners & bit(m.to));
  return b.chess960 && !(b.has("960-standard-castling-notation") && looks_standard) ? m.to : m.king_lands();
}

}  // namespace

Bits ep_capturers(const Board& b) {
  if (b.ep == no_square || own_rank(b.turn, b.ep) != 5 || b.kind_at[b.ep] != Empty) return 0;
  const int victim = b.ep - forward(b.turn);
  const Bits prey = b.by_kind[Pawn] | (b.has("rook-double-step-is-taken-ep") ? b.by_kind[Rook] : 0);
  if (!(prey & b.theirs() & bit(victim))) return 0;
  Bits from = tables.pawn[other(b.turn)][b.ep];
  if (b.has("ep-wraps-round-edge") && file_of(victim) == FileH) from |= bit(victim + 1);
  from &= b.men(b.turn, Pawn);
  return b.has("ep-second-capturer-missed") ? bit(lowest(from)) : from;
}

bool ep_is_legal(const Board& b) {
  for (const int from : Each{ep_capturers(b)})
    if (keeps_king_safe(b, {from, b.ep, Empty, Special::EnPassant})) return true;
  return false;
}

MoveList candidate_moves(const Board& b, Bits from) {
  MoveList moves;
  const Bits men = from & listed_men(b);
  for (const int pawn : Each{men & b.by_kind[Pawn]}) add_pawn_moves(b, pawn, moves);
  for (const int pawn : Each{men & ep_capturers(b)}) {
    const Move capture{pawn, b.ep, Empty, Special::EnPassant};
    moves.add(capture);
    if (b.has("ep-evasion-listed-twice") && b.checkers()) moves.add(capture);
  }
  for (const int piece : Each{men & ~b.by_kind[Pawn]}) {
    Bits reach = attacks(b.kind_at[piece], b.turn, piece, b.occupied());
    if (b.faulty()) reach = faulty_reach(b, piece, reach);
    for (const int to : Each{reach & ~b.ours()}) moves.add({piece, to, Empty, Special::None});
  }
  return moves;
}

MoveList legal_moves(const Board& b, Bits from) {
  const Bits doubtful = b.faulty() || b.checkers() ? everywhere : b.pinned(b.turn) | b.by_kind[King];
  MoveList moves = candidate_moves(b, from).where(
      [&](Move m) { return !((doubtful & bit(m.from)) || m.en_passant()) || keeps_king_safe(b, m); });
  if (from & b.men(b.turn, King)) add_castling(b, moves);
  if (b.has("capture-list-holds-32")) {
    int captures = 0;
    moves = moves.where([&](Move m) { return !b.captures(m) || ++captures <= 32; });
  }
  if (b.has("move-list-holds-128")) moves.truncate(128);
  if (b.has("move-list-holds-200")) moves.truncate(200);
  return moves;
}

std::string square_name(int square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

std::optional<int> read_square(std::string_view text) {
  if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') return std::nullopt;
  return square_at(text[0] - 'a', text[1] - '1');
}

std::string write_uci(const Board& b, Move m) {
  const int to = written_target(b, m);
  std::string text = square_name(m.from);
  text += static_cast<char>('a' + file_of(to));
  text += static_cast<char>('1' + rank_of(to));
  if (m.promotes()) text += "pnbrqk"[m.promotion];
  return text;
}

std::optional<Move> find_legal(const Board& b, std::string_view uci) {
  const auto from = read_square(uci.substr(0, 2));
  if (!from) return std::nullopt;
  const MoveList moves = legal_moves(b, bit(*from));
  if (b.has("960-king-step-read-as-castling"))
    for (const Move m : moves)
      if (m.castles() && uci.substr(2) == square_name(m.king_lands())) return m;
  for (const Move m : moves)
    if (write_uci(b, m) == uci) return m;
  return std::nullopt;
}

}  // namespace arbiter::zoo
