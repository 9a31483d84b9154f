#include "search/forced_mate.hpp"

#include <algorithm>
#include <arbiter/game.hpp>

#include "model/move_kinds.hpp"
#include "search/perft.hpp"

namespace arbiter {
namespace {

struct ForcedMateSearch {
  Colour winner;
  Defences defences;
  int positions_left = 400'000;

  bool wins(const Position& position, int moves) {
    if (--positions_left < 0) return false;
    const bool attacks = position.to_move == winner;
    if (moves == 0 && (attacks || !is_in_check(position))) return false;
    std::vector<Move> legal = fast_legal_moves(position);
    if (!attacks && defences == Defences::NoUnderpromotions) std::erase_if(legal, is_underpromotion);
    if (legal.empty()) return !attacks && is_in_check(position);
    const auto wins_after = [&](Move move) { return wins(play(position, move), attacks ? moves - 1 : moves); };
    return attacks ? std::ranges::any_of(legal, wins_after) : moves > 0 && std::ranges::all_of(legal, wins_after);
  }
};

}  // namespace

std::vector<Move> mating_moves(const Position& position) {
  std::vector<Move> moves = fast_legal_moves(position);
  std::erase_if(moves, [&](Move move) { return !is_checkmate(play(position, move)); });
  std::ranges::sort(moves);
  return moves;
}

std::optional<bool> forces_mate(const Position& position, Colour winner, int moves, Defences defences) {
  ForcedMateSearch search{winner, defences};
  for (int depth = 0; depth <= moves; ++depth)
    if (search.wins(position, depth)) return true;
  return search.positions_left < 0 ? std::nullopt : std::optional(false);
}

}  // namespace arbiter
