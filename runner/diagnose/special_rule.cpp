#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/internal/moves.hpp>

#include "runner/diagnose/diagnosis.hpp"

namespace arbiter {
namespace {

// What happens in the tree of moves below a position.
struct TreeSurvey {
  bool castles_before_last_ply = false;
  bool captures_castling_rook = false;
  bool en_passant = false;
  bool illegal_en_passant = false;
  bool promotes = false;
  bool mates_before_last_ply = false;
  std::uint64_t leaves = 0;
  std::uint64_t leaves_past_dead_material = 0;
  std::uint64_t first_dead_nodes = 0;  // Positions that are dead by material, and whose parent is not.

  void walk(const Position& position, int depth, bool is_dead) {
    if (depth == 0) {
      ++leaves;
      leaves_past_dead_material += is_dead ? 1 : 0;
      return;
    }
    if (!is_dead && is_dead_by_material(position)) {
      is_dead = true;
      ++first_dead_nodes;
    }
    mates_before_last_ply = mates_before_last_ply || is_checkmate(position);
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
    castles_before_last_ply = castles_before_last_ply || (depth > 1 && castling_wing(position, move));
    en_passant = en_passant || is_en_passant(position, move);
    promotes = promotes || move.promotion;
    for (const Wing wing : wings)
      if (depth > 1 && position.castling.has(enemy, wing) && position.castling.rook(enemy, wing) == move.to)
        captures_castling_rook = true;
  }
};

}  // namespace

SpecialRule special_rule_in(const Position& position, int depth, std::optional<std::uint64_t> leaves_counted) {
  TreeSurvey tree;
  tree.walk(position, depth, false);
  const std::uint64_t leaves_before_dead = tree.leaves - tree.leaves_past_dead_material;
  if (tree.first_dead_nodes > 0 &&
      (leaves_counted == leaves_before_dead || leaves_counted == leaves_before_dead + tree.first_dead_nodes))
    return {Topic::DeadMaterial, "5.2.2", "a position in which neither side can mate"};
  if (position.castling.any() && depth > 1 && (tree.captures_castling_rook || !tree.castles_before_last_ply))
    return {Topic::CastlingRight, "3.8.2.1", "the loss of a castling right"};
  if (position.castling.any()) return {Topic::Castling, "3.8.2", "castling"};
  if (position.halfmove_clock + depth >= fifty_move_clock)
    return {Topic::Clock, position.halfmove_clock + depth >= seventy_five_move_clock ? "9.6.2" : "9.3",
            "a high half-move clock"};
  if (tree.en_passant || (position.en_passant_target && !tree.illegal_en_passant))
    return {Topic::EnPassant, "3.7.3.1", "en passant"};
  if (tree.illegal_en_passant) return {Topic::EnPassant, "3.9.2", "an en passant capture that would expose the king"};
  if (tree.promotes) return {Topic::Promotion, "3.7.3.3", "a promotion"};
  if (tree.mates_before_last_ply) return {Topic::Checkmate, "5.1.1", "a checkmate"};
  if (is_stalemate(position)) return {Topic::Stalemate, "5.2.1", "stalemate"};
  return {.article = "3.10.1"};
}

}  // namespace arbiter
