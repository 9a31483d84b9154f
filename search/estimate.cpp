#include "search/estimate.hpp"

#include <algorithm>

#include "search/moves.hpp"

namespace arbiter::search {
int P[64] = {3, 2, 2, 1, 6, 4, 2, 10, 2, 1, 4, 8, 2, 1, 1, 1};
namespace {

int steps_between(int a, int b) { return geometry.king_distance[a][b]; }
int steps_to_edge(int line) { return std::min(line, 7 - line); }

// How far this side is from a new piece. A pawn with an enemy pawn ahead needs its king to clear the way.
int promotion_distance(const FastBoard& board, Colour colour) {
  int best = 20;
  for (const int pawn : Each(board.pawns & board.men(colour))) {
    const Bits path = file_ahead(colour, pawn);
    int steps = colour == Colour::White ? 7 - rank_of(pawn) : rank_of(pawn);
    for (const int obstacle : Each(path & board.occupied())) {
      steps += has(board.pawns, obstacle) ? 2 + steps_between(board.king(colour), obstacle) : 1;
    }
    best = std::min(best, steps);
  }
  return best;
}

int heavy_distance(const FastBoard& board, Colour winner, int king) {
  const Bits ours = board.men(winner);
  int nearest = 8;
  int second = 8;
  for (const int man : Each(ours & ~board.pawns)) {
    const int steps = steps_between(man, king);
    second = std::min(second, std::max(nearest, steps));
    nearest = std::min(nearest, steps);
  }
  int cost = P[1] * std::min(steps_to_edge(file_of(king)), steps_to_edge(rank_of(king)));
  cost += P[2] * (std::max(nearest, 2) + std::max(second, 2) - 4) + P[3] * steps_between(king, board.king(winner));
  if ((board.queens() & ours) == 0) cost += P[4];
  for (Bits defenders = board.men(opponent(winner)) & ~board.pawns; defenders != 0; defenders &= defenders - 1)
    cost += P[6];
  return cost;
}

int corner_distance(const FastBoard& board, Colour winner, int king) {
  const Colour loser = opponent(winner);
  const Bits bishops = board.diagonal & board.men(winner);
  Bits corners = (rank_1 | rank_8) & (file_a | file_h);
  Bits helpers = board.men(loser) & ~board.pawns & ~bit(king);
  if ((board.knights & board.men(winner)) != 0) {
    helpers &= ~board.queens();
  } else if ((bishops & light_squares) == 0 || (bishops & ~light_squares) == 0) {
    const Bits shade = (bishops & light_squares) != 0 ? light_squares : ~light_squares;
    corners &= shade;
    helpers &= board.knights | (board.bishops() & ~shade);
  }
  int best = 99;
  for (const int corner : Each(corners)) {
    best =
        std::min(best, P[8] * (steps_between(king, corner) + std::max(2, steps_between(board.king(winner), corner))));
  }
  int helper = 8 + 2 * (helpers == 0 ? promotion_distance(board, loser) : 0);
  for (const int man : Each(helpers)) helper = std::min(helper, steps_between(man, king));
  int checker = 8;
  for (const int man : Each((board.knights | bishops) & board.men(winner)))
    checker = std::min(checker, steps_between(man, king));
  return best + P[12] * helper + P[9] * std::max(checker, 2);
}

}  // namespace

Estimate estimate(const FastBoard& board, Colour winner) {
  const Colour loser = opponent(winner);
  const int king = board.king(loser);
  const Bits attacked = attacked_by(board, winner);
  Estimate result{0, geometry.king[king] & ~board.men(loser) & ~attacked, has(attacked, king)};
  const Bits ours = board.men(winner);
  int flights = 0;
  for (Bits rest = result.flights; rest != 0; rest &= rest - 1) ++flights;
  if ((board.straight & ours) != 0) {
    result.distance = P[0] * flights + heavy_distance(board, winner, king);
  } else if ((board.pawns & ours) != 0) {
    result.distance =
        P[13] * flights + heavy_distance(board, winner, king) + P[7] + P[5] * promotion_distance(board, winner);
  } else {
    result.distance = P[14] * flights + 60 + corner_distance(board, winner, king);
  }
  return result;
}

}  // namespace arbiter::search
