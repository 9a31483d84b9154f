#include "search/hunt.hpp"

#include <utility>

#include "search/agenda.hpp"
#include "search/guide.hpp"
#include "search/material.hpp"
#include "search/moves.hpp"

namespace arbiter::search {
namespace {

struct Step {
  std::uint32_t from;  // A place in the list of positions.
  FastMove move;
  std::int16_t cost;
  std::uint8_t tries;
};

struct Visit {
  FastBoard board;
  Step step;
  int depth;
};

// A move is played only when its turn comes, so most never are.
template <class MakeGuide>
HuntResult follow(const FastBoard& root, Colour winner, std::uint64_t budget, MakeGuide guide_at) {
  std::vector<Visit> visits;
  visits.reserve(256);
  visits.push_back({root, {}, 0});
  Agenda<Step> agenda;
  std::array<std::uint16_t, 2048> met{};  // Hashes: a clash only loses a move.
  std::array<std::uint8_t, 2048> tried{};
  const auto slot = [](const FastBoard& board, FastMove move) {
    return move.to + 64 * (static_cast<int>(move.kind) + 6 * static_cast<int>(board.to_move));
  };
  while (visits.size() < budget) {
    const auto id = static_cast<std::uint32_t>(visits.size() - 1);
    const FastBoard& board = visits[id].board;
    const auto guide = guide_at(board);
    for (const FastMove move : MoveList(board)) {
      const Guess guess = guide.guess(move);
      if (guess.may_be_mate && is_mated(after(board, move))) {
        std::vector<FastMove> line{move};
        for (auto at = id; at != 0; at = visits[at].step.from) line.push_back(visits[at].step.move);
        std::ranges::reverse(line);
        return {line, visits.size()};
      }
      const int cost =
          guess.distance + (P[43] - 8) * visits[id].depth / 4 + 100 + (board.to_move == winner ? P[49] : 0);
      const std::uint8_t tries = tried[slot(board, move)];
      agenda.push(cost + P[42] * tries / 4, {id, move, static_cast<std::int16_t>(cost), tries});
    }
    while (true) {
      const auto step = agenda.pop();
      if (!step) return {{}, visits.size()};
      if (const std::uint8_t tries = tried[slot(visits[step->from].board, step->move)]; tries > step->tries + P[50]) {
        agenda.push(step->cost + P[42] * tries / 4, {step->from, step->move, step->cost, tries});
        continue;
      }
      const FastBoard next = after(visits[step->from].board, step->move);
      const std::uint64_t hash = hash_of(pack(next));
      const auto tag = static_cast<std::uint16_t>(hash >> 48);
      if (std::exchange(met[hash % met.size()], tag) == tag || lacks_mating_material(next, winner)) continue;
      auto& uses = tried[slot(visits[step->from].board, step->move)];
      if (uses < 255) ++uses;
      visits.push_back({next, *step, visits[step->from].depth + 1});
      break;
    }
  }
  return {{}, visits.size()};
}

struct BlueprintGuide {
  const FastBoard& board;
  const BlueprintGauge& gauge;
  Colour winner;

  Guess guess(FastMove move) const {
    const FastBoard next = after(board, move);
    const int distance = gauge.distance(next);
    return {P[76] * distance, 0, board.to_move == winner && distance <= 6};
  }
};

}  // namespace

HuntResult hunt(const FastBoard& root, Colour winner, std::uint64_t budget) {
  return follow(root, winner, budget, [&](const FastBoard& board) { return Guide(board, winner); });
}

HuntResult hunt(const FastBoard& root, Colour winner, std::uint64_t budget, const Blueprint& goal) {
  const BlueprintGauge gauge(root, goal);
  return follow(root, winner, budget, [&](const FastBoard& board) { return BlueprintGuide{board, gauge, winner}; });
}

}  // namespace arbiter::search
