#include "search/greedy_search.hpp"

#include <utility>

#include "search/material.hpp"
#include "search/move_heuristic.hpp"
#include "search/priority_queue.hpp"

namespace arbiter::search {
namespace {

// Costs, in the units of `ScoredMove::distance`.
constexpr int cost_floor = 100;          // Keeps costs positive after the depth bonus is subtracted.
constexpr int cost_of_repeat = 2;        // For each earlier move of this kind of piece to this square.
constexpr int bonus_per_four_plies = 6;  // Prefers going deeper to backtracking.
constexpr int cost_of_winners_move = 2;
constexpr int cost_per_target_move = 8;

struct Step {
  std::uint32_t from;  // An index into `visits_`.
  FastMove move;
  std::int16_t cost;     // Without the cost of repeats.
  std::uint8_t repeats;  // The count at the time when the step was queued.
};

struct Visit {
  FastBoard board;
  Step step;
  int depth;
};

// A best-first search. A move is played only when it leaves the queue, so most never are.
class GreedySearch {
 public:
  GreedySearch(const FastBoard& root, Colour winner) : winner_(winner) {
    visits_.reserve(128);
    visits_.push_back({root, {}, 0});
  }

  GreedyResult run(std::uint64_t budget, const auto& score) {
    while (visits_.size() < budget) {
      if (const auto mate = enqueue(score(visits_.back().board))) return {line_to(*mate), visits_.size()};
      if (!visit_next()) break;
    }
    return {{}, visits_.size()};
  }

 private:
  std::uint8_t& repeats_of(Colour mover, FastMove move) {
    return repeats_[static_cast<int>(mover)][static_cast<int>(move.kind)][move.to];
  }

  // Queues the moves of the newest position. If one of them mates, returns it instead.
  std::optional<FastMove> enqueue(const ScoredMoves& scores) {
    const Visit& visit = visits_.back();
    const Colour mover = visit.board.to_move;
    const auto from = static_cast<std::uint32_t>(visits_.size() - 1);
    const int base =
        cost_floor - bonus_per_four_plies * visit.depth / 4 + (mover == winner_ ? cost_of_winners_move : 0);
    for (const ScoredMove& scored : scores) {
      if (scored.may_be_mate && is_mated(after(visit.board, scored.move))) return scored.move;
      const auto cost = static_cast<std::int16_t>(base + scored.distance);
      const std::uint8_t repeats = repeats_of(mover, scored.move);
      queue_.push(cost + cost_of_repeat * repeats, {from, scored.move, cost, repeats});
    }
    return std::nullopt;
  }

  bool visit_next() {
    while (const auto step = queue_.pop()) {
      const Visit& parent = visits_[step->from];
      std::uint8_t& repeats = repeats_of(parent.board.to_move, step->move);
      if (repeats > step->repeats) {
        queue_.push(step->cost + cost_of_repeat * repeats, {step->from, step->move, step->cost, repeats});
        continue;
      }
      const FastBoard next = after(parent.board, step->move);
      const std::uint64_t hash = hash_of(pack(next));
      const auto tag = static_cast<std::uint16_t>(hash >> 48);
      if (std::exchange(visited_[hash % visited_.size()], tag) == tag || lacks_mating_material(next, winner_)) continue;
      if (repeats < 255) ++repeats;
      visits_.push_back({next, *step, parent.depth + 1});
      return true;
    }
    return false;
  }

  std::vector<FastMove> line_to(FastMove last) const {
    std::vector<FastMove> line(visits_.back().depth + 1, last);
    for (const Visit* at = &visits_.back(); at->depth > 0; at = &visits_[at->step.from])
      line[at->depth - 1] = at->step.move;
    return line;
  }

  Colour winner_;
  std::vector<Visit> visits_;
  PriorityQueue<Step> queue_;
  std::array<std::uint16_t, 2048> visited_{};  // Partial hashes of visited positions. A collision only skips a move.
  std::array<std::array<BySquare<std::uint8_t>, kinds.size()>, 2> repeats_{};
};

}  // namespace

GreedyResult greedy_search(const FastBoard& root, Colour winner, std::uint64_t budget) {
  return GreedySearch(root, winner).run(budget, [&](const FastBoard& board) { return score_moves(board, winner); });
}

GreedyResult greedy_search(const FastBoard& root, Colour winner, std::uint64_t budget, const TargetPosition& target) {
  const TargetDistance to_target(root, target);
  return GreedySearch(root, winner).run(budget, [&](const FastBoard& board) {
    ScoredMoves scores;
    for (const FastMove move : MoveList(board)) {
      const int moves = to_target.distance(after(board, move));
      scores.add(
          {move, static_cast<std::int16_t>(cost_per_target_move * moves), board.to_move == winner && moves <= 6, 0});
    }
    return scores;
  });
}

}  // namespace arbiter::search
