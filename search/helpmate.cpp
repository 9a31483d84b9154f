#include "search/helpmate.hpp"

#include "search/blockade.hpp"
#include "search/estimate.hpp"
#include "search/material.hpp"
#include "search/moves.hpp"

namespace arbiter::search {

HelpmateSearch::HelpmateSearch(const FastBoard& root, Colour winner, bool thorough)
    : winner_(winner), thorough_(thorough), seen_(thorough ? 1 << 20 : 1 << 12) {
  tree_.add(pack(root), hash_of(pack(root)), 0);
  for (Agenda& agenda : agendas_) agenda.push(0, 0);
}

Outcome HelpmateSearch::run(std::uint64_t budget) {
  while (tree_.size() < budget) {
    Agenda& agenda = agendas_[thorough_ ? turn_++ % 3 : 0];
    std::optional<NodeId> id = agenda.pop();
    while (id && tree_[*id].expanded) id = agenda.pop();
    if (!id) return Outcome::Exhausted;
    if (expand(*id)) return Outcome::Mate;
  }
  return Outcome::OutOfBudget;
}

bool HelpmateSearch::expand(NodeId id) {
  tree_[id].expanded = true;
  const FastBoard board = unpack(tree_[id].board);
  if (thorough_) {
    const FastBoard parent = unpack(tree_[tree_[id].parent].board);
    const bool changed = parent.pawns != board.pawns || count(parent.occupied()) != count(board.occupied()) ||
                         parent.en_passant != 0 || in_check(parent);
    if (changed && is_blockaded(board, winner_)) return false;
  }
  for (const FastMove move : MoveList(board)) {
    const FastBoard next = after(board, move);
    if (lacks_mating_material(next, winner_)) continue;
    const PackedBoard packed = pack(next);
    const auto child = tree_.add(packed, hash_of(packed), id);
    if (!child) continue;
    const Estimate guess = estimate(next, winner_);
    if (guess.check && guess.flights == 0 && !can_move(next)) {
      mate_ = *child;
      return true;
    }
    const auto visits = [&](std::uint64_t context) {
      std::uint8_t& seen = seen_[mix(mix(context, 0), move.to + 64 * (static_cast<int>(move.kind) +
                                                                      8 * static_cast<int>(next.to_move))) &
                                 (seen_.size() - 1)];
      if (seen < 255) ++seen;
      return seen - 1;
    };
    const int king = next.king(opponent(winner_));
    agendas_[0].push(guess.distance + P[15] * visits(guess.distance), *child);
    if (!thorough_) continue;
    agendas_[1].push(8 * visits(mix(guess.flights, king)) + guess.distance / 4, *child);
    agendas_[2].push(32 * visits(mix(next.pawns, count(next.occupied()))) + guess.distance, *child);
  }
  return false;
}

}  // namespace arbiter::search
