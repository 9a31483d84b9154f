// Article 4: the moves that remain after touching pieces.
#include "tests/zoo/moves.hpp"

namespace arbiter::zoo {
namespace {

bool takes_man_on(const Board& b, Move m, int square) {
  return b.captures(m) && (b.has("touch-ep-is-no-capture") ? m.to : m.victim()) == square;
}

// The moves that move the own piece, or take the enemy piece, on this square.
MoveList moves_binding(const Board& b, const MoveList& legal, int square) {
  if (b.theirs() & bit(square))
    return legal.where([&](Move m) {
      return takes_man_on(b, m, square) && !(b.has("touch-capture-must-queen") && m.underpromotes());
    });
  return legal.where([&](Move m) {
    if (m.castles() && b.has("touch-king-cannot-castle")) return false;
    return m.from == square || (b.has("touch-rook-may-castle") && m.castles() && m.to == square);
  });
}

// 4.3 and 4.5.
MoveList earliest_binding(const Board& b, const MoveList& legal, const std::vector<int>& touched) {
  for (const int square : touched) {
    const MoveList moves = moves_binding(b, legal, square);
    if (!moves.empty()) return moves;
    if (b.has("touch-pinned-man-frees-player") && (b.pinned(b.turn) & bit(square))) break;
  }
  return legal;
}

// 4.4.1 and 4.4.3.
MoveList after_king_then_rook(const Board& b, const MoveList& legal, int king, int rook) {
  const MoveList castling = legal.where([&](Move m) { return m.castles() && m.to == rook; });
  const bool unforced = b.has("touch-long-castling-not-forced") && rook < king;
  if (!castling.empty() && !unforced) return castling;
  const MoveList king_moves =
      legal.where([&](Move m) { return m.from == king && !(b.has("touch-bars-other-castling") && m.castles()); });
  if (!king_moves.empty()) return king_moves;
  return b.has("touch-failed-castling-binds-rook") ? earliest_binding(b, legal, {rook}) : legal;
}

}  // namespace

MoveList moves_after_touch(const Board& b, std::vector<int> touched) {
  std::vector<int> own;
  std::vector<int> enemy;
  if (b.has("touch-remembers-two") && touched.size() > 2) touched.resize(2);
  for (const int square : touched) {
    auto& side = b.ours() & bit(square) ? own : enemy;
    if ((b.occupied() & bit(square)) && std::ranges::count(side, square) == 0) side.push_back(square);
  }
  MoveList legal = legal_moves(b);
  if (!own.empty() && !enemy.empty()) {
    // 4.3.3.
    const MoveList captures = legal.where([&](Move m) { return m.from == own[0] && takes_man_on(b, m, enemy[0]); });
    const bool freed = b.has("touch-enemy-first-frees-capturer") && touched[0] == enemy[0];
    if (!captures.empty() && !freed) return captures;
    if (b.has("touch-unsafe-capture-frees-player") && captures.empty() &&
        candidate_moves(b, bit(own[0])).any([&](Move m) { return takes_man_on(b, m, enemy[0]); }))
      return legal;
    if (b.has("touch-own-man-always-first")) touched.insert(touched.begin(), own[0]);
  } else if (own.size() >= 2) {
    const auto is_home_rook = [&](int square) { return b.men(b.turn, Rook) & home_rank(b.turn) & bit(square); };
    if (b.kind_at[own[0]] == King && is_home_rook(own[1])) return after_king_then_rook(b, legal, own[0], own[1]);
    if (is_home_rook(own[0]) && b.kind_at[own[1]] == King) {
      if (b.has("touch-rook-then-king-castles")) return after_king_then_rook(b, legal, own[1], own[0]);
      // 4.4.2.
      legal = legal.where([&](Move m) { return !m.castles() || m.to != own[0]; });
    }
    if (b.has("touch-last-man-binds")) std::ranges::reverse(touched);
  }
  return earliest_binding(b, legal, touched);
}

}  // namespace arbiter::zoo
