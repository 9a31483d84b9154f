#include "search/hunt.hpp"

#include <utility>

#include "search/agenda.hpp"
#include "search/guide.hpp"
#include "search/material.hpp"

namespace arbiter::search {
namespace {

// Costs, in the unit of a guess's distance.
constexpr int cost_floor = 100;        // Leaves room for what is subtracted.
constexpr int cost_of_repeat = 2;      // For each time that such a man has gone to that square: it ends shuffling.
constexpr int gain_of_four_plies = 6;  // Pressing on is cheaper than going back.
constexpr int cost_of_winners_move = 2;
constexpr int cost_of_blueprint_move = 8;

struct Step {
  std::uint32_t from;  // A place in the list of visits.
  FastMove move;
  std::int16_t cost;     // Without the repeats.
  std::uint8_t repeats;  // When it was put on the agenda.
};

struct Visit {
  FastBoard board;
  Step step;
  int depth;
};

// Best first. A move is played only when its turn comes, so most never are.
class Hunt {
 public:
  Hunt(const FastBoard& root, Colour winner) : winner_(winner) {
    visits_.reserve(128);
    visits_.push_back({root, {}, 0});
  }

  HuntResult run(std::uint64_t budget, const auto& guess) {
    while (visits_.size() < budget) {
      if (const auto mate = offer(guess(visits_.back().board))) return {line_to(*mate), visits_.size()};
      if (!visit_next()) break;
    }
    return {{}, visits_.size()};
  }

 private:
  std::uint8_t& repeats_of(Colour mover, FastMove move) {
    return repeats_[static_cast<int>(mover)][static_cast<int>(move.kind)][move.to];
  }

  // Puts the newest position's moves on the agenda, unless one of them mates.
  std::optional<FastMove> offer(const GuessList& guesses) {
    const Visit& visit = visits_.back();
    const Colour mover = visit.board.to_move;
    const auto from = static_cast<std::uint32_t>(visits_.size() - 1);
    const int base = cost_floor - gain_of_four_plies * visit.depth / 4 + (mover == winner_ ? cost_of_winners_move : 0);
    for (const Guess& guess : guesses) {
      if (guess.may_be_mate && is_mated(after(visit.board, guess.move))) return guess.move;
      const auto cost = static_cast<std::int16_t>(base + guess.distance);
      const std::uint8_t repeats = repeats_of(mover, guess.move);
      agenda_.push(cost + cost_of_repeat * repeats, {from, guess.move, cost, repeats});
    }
    return std::nullopt;
  }

  bool visit_next() {
    while (const auto step = agenda_.pop()) {
      const Visit& parent = visits_[step->from];
      std::uint8_t& repeats = repeats_of(parent.board.to_move, step->move);
      if (repeats > step->repeats) {
        agenda_.push(step->cost + cost_of_repeat * repeats, {step->from, step->move, step->cost, repeats});
        continue;
      }
      const FastBoard next = after(parent.board, step->move);
      const std::uint64_t hash = hash_of(pack(next));
      const auto tag = static_cast<std::uint16_t>(hash >> 48);
      if (std::exchange(met_[hash % met_.size()], tag) == tag || lacks_mating_material(next, winner_)) continue;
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
  Agenda<Step> agenda_;
  std::array<std::uint16_t, 2048> met_{};  // Parts of hashes: a clash only loses a move.
  std::array<std::array<BySquare<std::uint8_t>, kinds.size()>, 2> repeats_{};
};

}  // namespace

HuntResult hunt(const FastBoard& root, Colour winner, std::uint64_t budget) {
  return Hunt(root, winner).run(budget, [&](const FastBoard& board) { return guess_moves(board, winner); });
}

HuntResult hunt(const FastBoard& root, Colour winner, std::uint64_t budget, const Blueprint& goal) {
  const BlueprintGauge gauge(root, goal);
  return Hunt(root, winner).run(budget, [&](const FastBoard& board) {
    GuessList guesses;
    for (const FastMove move : MoveList(board)) {
      const int moves = gauge.distance(after(board, move));
      guesses.add(
          {move, static_cast<std::int16_t>(cost_of_blueprint_move * moves), board.to_move == winner && moves <= 6, 0});
    }
    return guesses;
  });
}

}  // namespace arbiter::search
