#include "runner/check/shortcut.hpp"

#include <arbiter/internal/draw_limits.hpp>

#include "runner/check/comparisons.hpp"

namespace arbiter {
namespace {

// The oracle counts some fifty times as slowly as the fast board.
constexpr std::uint64_t max_leaves_checked = 2'000;

bool is_sampled(std::uint64_t& uses) { return uses++ % Shortcut::sampling_interval == 0; }

void require_agreement(bool agrees, const std::string& subject, const Position& position) {
  if (!agrees)
    throw ShortcutIsWrong("a fault in arbiter itself: its shortcut and its oracle disagree on " + subject + " in " +
                          to_fen(position));
}

}  // namespace

std::vector<Move> Shortcut::legal_moves(const Position& position) {
  std::vector<Move> moves = list_moves(position);
  if (is_sampled(lists_))
    require_agreement(are_same_moves(moves, arbiter::legal_moves(position)), "the legal moves", position);
  return moves;
}

std::uint64_t Shortcut::perft(const Position& position, int depth) {
  const std::uint64_t leaves = count_leaves(position, depth);
  if (leaves <= max_leaves_checked && is_sampled(counts_))
    require_agreement(leaves == arbiter::perft(position, depth), "perft " + std::to_string(depth), position);
  return leaves;
}

bool Shortcut::rules_out_claim(History game) {
  // A claim may be made on the move that comes next.
  const int clock = game.back().halfmove_clock + 1;
  constexpr int to_repeat = fewest_half_moves_to_occur(threefold_occurrences);
  if (clock >= fifty_move_clock || (clock >= to_repeat && std::ssize(game) >= to_repeat)) return false;
  if (is_sampled(claims_)) require_agreement(!may_claim_draw(game), "a claim", game.back());
  return true;
}

}  // namespace arbiter
