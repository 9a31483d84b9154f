#include "tests/zoo/moves.hpp"
#include "tests/zoo/notation.hpp"

namespace arbiter::zoo {
namespace {

constexpr std::string_view san_letters = "PNBRQK";

// The other pieces of the mover's kind that can reach the same square.
Bits rivals_of(const Board& b, Move m) {
  Bits twins = b.men(b.turn, b.kind_at[m.from]) & ~bit(m.from);
  if (b.has("san-queen-rivals-rook") && b.kind_at[m.from] == Rook) twins |= b.men(b.turn, Queen);
  if (b.has("san-forgets-promoted-rival")) twins &= ~b.promoted;
  if (b.has("san-forgets-rival-moving-along-pin")) twins &= ~b.pinned(b.turn);
  if (b.has("san-forgets-rival-on-a1")) twins &= ~bit(square_named("a1"));
  if (b.has("san-forgets-rival-shielding-enemy-king")) twins &= ~b.shields(other(b.turn));
  if (!twins || (b.has("san-capture-not-disambiguated") && b.captures(m))) return 0;
  Bits rivals = 0;
  for (const Move rival : candidate_moves(b, twins))
    if (rival.to == m.to && (b.has("san-counts-pinned-rival") || keeps_king_safe(b, rival))) rivals |= bit(rival.from);
  if (b.has("san-rival-tested-with-mover-lifted")) {
    Board lifted = b;
    lifted.clear(m.from);
    for (const int rival : Each{rivals})
      if (threats_after(lifted, {rival, m.to, Empty, Special::None})) rivals &= ~bit(rival);
  }
  if (b.has("san-rival-seen-through-mover"))
    for (const int twin : Each{twins & b.attackers(m.to, b.turn, b.occupied() & ~bit(m.from))})
      if (between(twin, m.to) & bit(m.from)) rivals |= bit(twin);
  if (b.has("san-knight-rival-round-edge") && b.kind_at[m.from] == Knight)
    for (const int jump : {6, 10, 15, 17})
      rivals |= twins & ~tables.knight[m.to] & (bit(m.to - jump) | bit(m.to + jump));
  return b.has("san-sees-one-rival") ? bit(lowest(rivals)) : rivals;
}

std::string origin_hint(const Board& b, Move m) {
  const Bits rivals = rivals_of(b, m);
  if (!rivals) return "";
  const Bits minded =
      b.has("san-hint-minds-bystander-on-file") ? b.men(b.turn, b.kind_at[m.from]) & ~bit(m.from) : rivals;
  const bool shares_file = minded & file_bits(file_of(m.from));
  const bool shares_rank = rivals & rank_bits(rank_of(m.from));
  std::string square = square_name(m.from);
  if (b.has("san-full-square-for-two-rivals") && count(rivals) > 1) return square;
  if (b.has("san-prefers-rank") && !shares_rank) return square.substr(1);
  if (!shares_file || (b.has("san-knights-always-by-file") && b.kind_at[m.from] == Knight)) return square.substr(0, 1);
  return !shares_rank || b.has("san-never-file-and-rank") ? square.substr(1) : square;
}

std::string castling_text(const Board& b, Move m) {
  bool is_long = m.is_long();
  if (b.has("960-san-wing-by-king-direction") && m.king_lands() != m.from) is_long = m.king_lands() < m.from;
  if (b.follows("san-zeros")) return is_long ? "0-0-0" : "0-0";
  return is_long ? "O-O-O" : "O-O";
}

std::string move_text(const Board& b, Move m) {
  if (m.castles()) return castling_text(b, m);
  const Kind mover = b.kind_at[m.from];
  if (b.has("san-piece-move-written-as-castling") && !b.chess960 &&
      (home_rank(b.turn) & file_bits(FileE) & bit(m.from)) && m.to == m.king_lands())
    return castling_text(b, m);
  if (b.has("960-san-king-step-written-as-castling") && mover == King)
    for (const int rook : Each{b.rights & home_rank(b.turn)})
      if (const Move castling{m.from, rook, Empty, Special::Castling}; castling.king_lands() == m.to)
        return castling_text(b, castling);
  const bool captures = b.captures(m) && !(b.has("san-ep-written-as-push") && m.en_passant());
  std::string text;
  if (mover != Pawn)
    text = san_letters[mover] + origin_hint(b, m);
  else if (captures)
    text = square_name(m.from).substr(0, 1);
  if (captures || (b.has("san-piece-captures-on-ep-square") && mover != Pawn && m.to == b.ep && ep_is_legal(b)))
    text += 'x';
  text += square_name(m.to);
  if (m.promotes()) {
    if (!b.follows("san-bare-promotion")) text += '=';
    text +=
        b.has("san-black-capture-promotes-to-queen") && b.turn == Black && captures ? 'Q' : san_letters[m.promotion];
  }
  return text;
}

std::string_view check_mark(const Board& b, Move m) {
  if (b.has("san-underpromotion-marked-as-queen") && m.promotes()) m.promotion = Queen;
  const Board next = b.after(m);
  Bits checkers = next.checkers();
  if (b.has("san-castling-unmarked") && m.castles()) return "";
  if (b.has("san-discovery-by-king-unmarked") && b.kind_at[m.from] == King && !m.castles()) return "";
  if (b.has("san-discovery-by-ep-unmarked") && m.en_passant()) checkers &= bit(m.to);
  if (b.has("san-promotion-check-through-vacated-square-unmarked") && m.promotes())
    checkers &= ~bit(m.to) | next.attackers(next.king(next.turn), b.turn, next.occupied() | bit(m.from));
  if (!checkers) return b.has("san-stalemate-marked-as-mate") && legal_moves(next).empty() ? "#" : "";
  const bool mate = legal_moves(next).all([&](Move reply) {
    return (b.has("san-mate-forgets-ep") && reply.en_passant()) ||
           (b.has("san-mate-forgets-double-step") && reply.double_step());
  });
  if (!mate) return b.has("san-double-check-marked-twice") && count(checkers) == 2 ? "++" : "+";
  if (b.has("san-mate-missed-with-illegal-ep") && ep_capturers(next)) return "+";
  if (b.has("san-castling-mate-marked-as-check") && m.castles()) return "+";
  if (b.has("san-promotion-mate-marked-as-check") && m.promotes()) return "+";
  return b.has("san-mate-at-fifty-marked-as-check") && next.clock >= 100 ? "+" : "#";
}

// What the text of a move other than castling asks for.
struct SanPattern {
  Kind mover = Pawn;
  Bits from = everywhere;
  int to = no_square;
  Kind promotion = Empty;
  bool captures = false;
};

Kind piece_named(char letter) {
  const std::size_t kind = san_letters.find(letter, Knight);
  return kind == std::string_view::npos ? Empty : static_cast<Kind>(kind);
}

std::optional<SanPattern> read_pattern(const Board& b, std::string_view text) {
  SanPattern pattern;
  if (text.size() > 2 && text[text.size() - 2] == '=') {
    pattern.promotion = piece_named(text.back());
    if (pattern.promotion == Empty) return std::nullopt;
    text.remove_suffix(2);
  }
  const auto to = text.size() < 2 ? std::nullopt : read_square(text.substr(text.size() - 2));
  if (!to) return std::nullopt;
  pattern.to = *to;
  const bool b_is_bishop = b.has("parse-b-pawn-as-bishop") && text.starts_with("bx") &&
                           (bishop_reach(*to, b.occupied()) & b.men(b.turn, Bishop));
  if (b_is_bishop || piece_named(text[0]) != Empty) {
    pattern.mover = b_is_bishop ? Bishop : piece_named(text[0]);
    text.remove_prefix(1);
  }
  text.remove_suffix(2);
  pattern.captures = text.ends_with('x');
  if (pattern.captures) text.remove_suffix(1);
  if (b.has("parse-refuses-full-square") && text.size() == 2) return std::nullopt;
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'h') {
    pattern.from &= file_bits(text[0] - 'a');
    text.remove_prefix(1);
  } else if (pattern.mover == Pawn && !b.has("parse-push-as-capture")) {
    pattern.from &= file_bits(file_of(*to));
  }
  if (!text.empty() && text[0] >= '1' && text[0] <= '8') {
    const int rank = b.has("parse-mirrors-black-rank-hint") && b.turn == Black ? '8' - text[0] : text[0] - '1';
    if (!(b.has("parse-drops-rank-before-capture") && pattern.captures)) pattern.from &= rank_bits(rank);
    text.remove_prefix(1);
  }
  if (!text.empty()) return std::nullopt;
  return pattern;
}

std::optional<Move> jump_over_own_piece(const Board& b, const SanPattern& pattern) {
  if (pattern.mover != Pawn || pattern.captures || own_rank(b.turn, pattern.to) != 3) return std::nullopt;
  const int step = forward(b.turn);
  const Move jump{pattern.to - 2 * step, pattern.to, Empty, Special::DoubleStep};
  if (!(b.men(b.turn, Pawn) & bit(jump.from)) || !(b.ours() & ~b.by_kind[Pawn] & bit(jump.to - step)) ||
      b.kind_at[jump.to] != Empty || threats_after(b, jump))
    return std::nullopt;
  return jump;
}

std::optional<Move> match_pattern(const Board& b, SanPattern pattern) {
  if (b.has("parse-promotion-letter-names-mover") && pattern.promotion != Empty)
    for (const Move move : legal_moves(b, b.by_kind[pattern.promotion]))
      if (move.to == pattern.to) return move;
  if (b.has("parse-capture-promotes-to-queen") && pattern.captures && pattern.promotion != Empty)
    pattern.promotion = Queen;
  if (b.has("parse-ep-takes-first-capturer") && pattern.mover == Pawn && pattern.to == b.ep &&
      (pattern.from & ep_capturers(b)))
    pattern.from = bit(lowest(ep_capturers(b)));
  if (b.has("960-parse-king-step-rivals-castling") && pattern.mover == King &&
      legal_moves(b).any([&](Move m) { return m.castles() && m.king_lands() == pattern.to; }))
    return std::nullopt;
  if (b.has("parse-counts-rook-behind-enemy-man") && pattern.mover == Rook) {
    const Bits rooks = pattern.from & b.men(b.turn, Rook);
    if (rooks & rook_reach(pattern.to, b.ours()) & ~rook_reach(pattern.to, b.occupied())) return std::nullopt;
  }
  // The hint is looked for anywhere in a move's coordinates, and so is found in the target's.
  if (b.has("parse-hint-matches-target") && pattern.mover != Pawn && (pattern.from & bit(pattern.to)))
    pattern.from = everywhere;
  if (b.has("parse-lone-capturer-ignores-file") && pattern.mover == Pawn && pattern.captures)
    if (const Bits pawns = tables.pawn[other(b.turn)][pattern.to] & b.men(b.turn, Pawn); count(pawns) == 1)
      pattern.from = pawns;
  const bool needs_victim = pattern.captures && !b.follows("parse-ignores-capture-mark");
  const MoveList candidates = candidate_moves(b, pattern.from & b.by_kind[pattern.mover]).where([&](Move m) {
    return m.to == pattern.to && m.promotion == pattern.promotion && (!needs_victim || b.captures(m));
  });
  if (b.has("parse-counts-pinned-rival") && candidates.size() > 1) return std::nullopt;
  if (b.has("parse-trusts-lone-pinned-piece") && candidates.size() == 1 &&
      (b.pinned(b.turn) & bit(candidates.begin()->from)))
    return *candidates.begin();
  const MoveList legal = candidates.where([&](Move m) { return keeps_king_safe(b, m); });
  if (legal.empty()) return std::nullopt;
  if (b.has("parse-tie-break-drops-pinned-piece") && legal.size() > 1) {
    const MoveList unpinned = legal.where([&](Move m) { return !(b.pinned(b.turn) & bit(m.from)); });
    if (unpinned.size() == 1) return *unpinned.begin();
  }
  const Move first = *legal.begin();
  if (b.has("parse-refuses-black-ep") && first.en_passant() && b.turn == Black) return std::nullopt;
  if (b.has("parse-push-picks-rear-doubled-pawn") && pattern.mover == Pawn && !pattern.captures &&
      own_rank(b.turn, first.from) == 2 && (b.men(b.turn, Pawn) & bit(first.from - forward(b.turn))))
    return std::nullopt;
  const bool guesses = b.has("parse-guesses-when-ambiguous") ||
                       (b.has("parse-guesses-after-partial-hint") && pattern.from != everywhere);
  if (!guesses && legal.any([&](Move m) { return m != first; })) return std::nullopt;
  return first;
}

std::optional<Move> match_castling(const Board& b, bool is_long) {
  MoveList moves;
  add_castling(b, moves);
  if (b.has("parse-long-castling-as-short") && moves.size() == 2) is_long = false;
  if (b.has("parse-castling-ignores-attacks") && b.king(b.turn) != no_square)
    for (const int rook : Each{b.rights & home_rank(b.turn)}) {
      const Move move{b.king(b.turn), rook, Empty, Special::Castling};
      if (castling_path_is_clear(b, move)) moves.add(move);
    }
  for (const Move move : moves)
    if (move.is_long() == is_long) return move;
  return std::nullopt;
}

}  // namespace

std::string write_san(const Board& b, Move m) {
  std::string text = move_text(b, m);
  const bool before = b.follows("san-ep-before-mark");
  const bool unspaced = b.follows("san-ep-unspaced");
  if (m.en_passant() && (before || unspaced)) text += unspaced ? "e.p." : " e.p.";
  text += check_mark(b, m);
  if (m.en_passant() && !before && !unspaced && b.follows("san-ep-after-mark")) text += " e.p.";
  return text;
}

std::optional<Move> read_san(const Board& b, std::string_view san) {
  const bool marked = san.ends_with('+') || san.ends_with('#');
  const std::string_view text = san.substr(0, san.size() - (marked ? 1 : 0));
  std::optional<Move> move;
  if (text == "O-O" || text == "O-O-O") {
    if (b.has("parse-refuses-marked-castling") && marked) return std::nullopt;
    move = match_castling(b, text == "O-O-O");
    if (!move && b.has("parse-castling-moves-rook") && text == "O-O") move = find_legal(b, "e1g1");
  } else if (b.has("parse-king-move-castles") && text == "Kg1" && b.turn == White && match_castling(b, false)) {
    move = match_castling(b, false);
  } else if (const auto pattern = read_pattern(b, text)) {
    if (b.has("parse-refuses-promotion-mate") && pattern->promotion != Empty && san.ends_with('#')) return std::nullopt;
    if (b.has("parse-piece-move-holds-six-letters") && pattern->mover != Pawn && san.size() > 6) return std::nullopt;
    move = match_pattern(b, *pattern);
    if (!move && b.has("parse-double-step-jumps-own-piece")) move = jump_over_own_piece(b, *pattern);
  }
  if (move && b.follows("parse-exact")) {
    // The writer's own conventions must not decide what the standard's form is.
    static const Switches plain{Options{}};
    Board standard = b;
    standard.switches = &plain;
    if (write_san(standard, *move) != san) return std::nullopt;
  }
  return move;
}

}  // namespace arbiter::zoo
