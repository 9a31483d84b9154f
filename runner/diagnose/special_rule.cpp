#include <algorithm>

#include "model/move_kinds.hpp"
#include "runner/diagnose/diagnosis.hpp"

namespace arbiter {
namespace {

// What happens in the tree of moves below a position.
struct TreeSurvey {
  bool castles_early = false;
  bool captures_castling_rook = false;
  bool en_passant = false;
  bool illegal_en_passant = false;
  bool promotes = false;
  bool mates_early = false;
  std::uint64_t leaves = 0;
  std::uint64_t leaves_past_dead_material = 0;
  std::uint64_t dead_ends = 0;

  void walk(const Position& position, int depth, bool is_dead) {
    if (depth == 0) {
      ++leaves;
      leaves_past_dead_material += is_dead ? 1 : 0;
      return;
    }
    if (!is_dead && is_dead_by_material(position)) {
      is_dead = true;
      ++dead_ends;
    }
    mates_early = mates_early || is_checkmate(position);
    for (const Move move : candidate_moves(position)) {
      if (!is_legal(position, move)) {
        illegal_en_passant = illegal_en_passant || is_en_passant(position, move);
        continue;
      }
      note(position, move, depth);
      walk(play(position, move), depth - 1, is_dead);
    }
  }

  void note(const Position& position, Move move, int depth) {
    const Colour enemy = opponent(position.to_move);
    castles_early = castles_early || (depth > 1 && castling_wing(position, move));
    en_passant = en_passant || is_en_passant(position, move);
    promotes = promotes || move.promotion;
    for (const Wing wing : wings)
      if (depth > 1 && position.castling.has(enemy, wing) && position.castling.rook(enemy, wing) == move.to)
        captures_castling_rook = true;
  }
};

}  // namespace

RuleAtPlay rule_at_play(const Position& position, int depth, std::optional<std::uint64_t> leaves_counted) {
  TreeSurvey tree;
  tree.walk(position, depth, false);
  const std::uint64_t living = tree.leaves - tree.leaves_past_dead_material;
  if (tree.dead_ends > 0 && (leaves_counted == living || leaves_counted == living + tree.dead_ends))
    return {"dead-material", "5.2.2", "a position in which neither side can mate"};
  if (position.castling.any() && depth > 1 && (tree.captures_castling_rook || !tree.castles_early))
    return {"castling-right", "3.8.2.1", "the loss of a castling right"};
  if (position.castling.any()) return {"castling", "3.8.2", "castling"};
  if (position.halfmove_clock + depth >= 100)
    return {"clock", position.halfmove_clock + depth >= 150 ? "9.6.2" : "9.3", "a high half-move clock"};
  if (tree.en_passant || (position.en_passant_target && !tree.illegal_en_passant))
    return {"en-passant", "3.7.3.1", "en passant"};
  if (tree.illegal_en_passant) return {"en-passant", "3.9.2", "an en passant capture that would expose the king"};
  if (tree.promotes) return {"promotion", "3.7.3.3", "a promotion"};
  if (tree.mates_early) return {"checkmate", "5.1.1", "a checkmate"};
  if (is_stalemate(position)) return {"stalemate", "5.2.1", "stalemate"};
  return {"", "3.10.1", ""};
}

std::string in_san(Position position, std::span<const Move> moves) {
  constexpr std::size_t shown_at_each_end = 20;
  std::string text;
  bool needs_number = true;
  for (std::size_t i = 0; i < moves.size(); ++i) {
    if (i < shown_at_each_end || i + shown_at_each_end >= moves.size()) {
      const bool white = position.to_move == Colour::White;
      if (!text.empty()) text += ' ';
      if (white || needs_number) text += std::to_string(position.move_number) + (white ? ". " : "... ");
      text += to_san(position, moves[i]);
      needs_number = false;
    } else if (!std::exchange(needs_number, true)) {
      text += " [...]";
    }
    position = play(position, moves[i]);
  }
  return text;
}

}  // namespace arbiter
