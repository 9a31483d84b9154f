#include "search/helpmate.hpp"

#include "search/agenda.hpp"
#include "search/blockade.hpp"
#include "search/guide.hpp"
#include "search/hunt.hpp"
#include "search/material.hpp"
#include "search/moves.hpp"
#include "search/outline_prover.hpp"
#include "search/position_tree.hpp"

namespace arbiter::search {
namespace {

constexpr std::uint64_t outline_start = 2000;
constexpr std::uint64_t outline_share = 3;
constexpr std::uint64_t hunt_share = 4;
constexpr std::uint64_t hunt_length = 200;
constexpr std::uint64_t blueprint_cost = 10;
constexpr int novelty_a = 4;
constexpr int novelty_b = 8;
constexpr int novelty_c = 64;

class HelpmateSearch {
 public:
  HelpmateSearch(const FastBoard& root, Colour winner, std::uint64_t budget)
      : winner_(winner),
        budget_(budget),
        prover_(winner),
        seen_(std::bit_ceil(std::clamp<std::uint64_t>(budget, 1 << 10, 1 << 20))) {
    tree_.add(pack(root), hash_of(pack(root)), 0);
    for (auto& agenda : agendas_) agenda.push(0, 0);
  }

  SearchResult run() {
    for (std::size_t turn = 0; nodes() < budget_; ++turn) {
      auto& agenda = agendas_[turn % agendas_.size()];
      std::optional<NodeId> id = agenda.pop();
      while (id && tree_[*id].expanded) id = agenda.pop();
      if (!id) return {{}, true, nodes()};
      if (expand(*id)) return {line_, false, nodes()};
    }
    return {{}, false, nodes()};
  }

 private:
  std::uint64_t nodes() const { return tree_.size() + prover_.nodes() + hunted_; }

  // Failed attempts may take only a share of the work. After one that ran out, the next waits until it can go further.
  bool outline_excludes_mate(const FastBoard& board) {
    const std::uint64_t earned = outline_start + tree_.size() / outline_share;
    const std::uint64_t credit = earned > wasted_ ? std::min(earned - wasted_, budget_ - nodes()) : 0;
    const std::uint64_t allowance = credit >= least_allowance_ ? credit : 0;
    if (allowance == 0 && !prover_.has_proofs()) return false;
    const std::uint64_t before = prover_.nodes();
    const auto result = prover_.prove(board, allowance);
    if (result == OutlineProver::Result::NoMate) return true;
    if (allowance == 0) return false;
    wasted_ += std::max<std::uint64_t>(prover_.nodes() - before, 4);
    least_allowance_ = result == OutlineProver::Result::OutOfBudget
                           ? 2 * allowance
                           : std::max<std::uint64_t>(100, least_allowance_ / 2);
    return false;
  }

  bool hunt_from(NodeId id, const FastBoard& board) {
    if (hunted_ > tree_.size() / hunt_share || budget_ < nodes() + hunt_length) return false;
    const std::vector<Blueprint> goals = find_blueprints(board, winner_);
    hunted_ += blueprint_cost;
    if (goals.empty()) return false;
    const std::size_t attempt = attempts_[mix(board.pawns, count(board.occupied())) % attempts_.size()]++;
    const HuntResult found = hunt(board, winner_, hunt_length, goals[attempt % goals.size()]);
    hunted_ += found.nodes;
    if (found.line.empty()) return false;
    line_ = tree_.line_to(id);
    line_.insert(line_.end(), found.line.begin(), found.line.end());
    return true;
  }

  bool expand(NodeId id) {
    tree_[id].expanded = true;
    const FastBoard board = unpack(tree_[id].board);
    const FastBoard parent = unpack(tree_[tree_[id].parent].board);
    const bool changed = parent.pawns != board.pawns || count(parent.occupied()) != count(board.occupied()) ||
                         parent.en_passant != 0 || in_check(parent);
    if ((changed && is_blockaded(board, winner_)) || outline_excludes_mate(board)) return false;
    if (hunt_from(id, board)) return true;
    const GuessList guesses = guess_moves(board, winner_);
    for (const Guess& guess : guesses) tree_.expect(hash_of(pack(after(board, guess.move))));
    for (const Guess& guess : guesses) {
      const FastMove move = guess.move;
      const FastBoard next = after(board, move);
      const PackedBoard packed = pack(next);
      const auto child = tree_.add(packed, hash_of(packed), id);
      if (!child) continue;
      if (next.to_move != winner_ && is_mated(next)) {
        line_ = tree_.line_to(*child);
        return true;
      }
      if (lacks_mating_material(next, winner_)) continue;
      const auto visits = [&](std::uint64_t context) {
        std::uint8_t& seen = seen_[mix(mix(context, 0), move.to + 64 * (static_cast<int>(move.kind) +
                                                                        8 * static_cast<int>(next.to_move))) &
                                   (seen_.size() - 1)];
        if (seen < 255) ++seen;
        return seen - 1;
      };
      const int king = next.king(opponent(winner_));
      agendas_[0].push(guess.distance + novelty_a * visits(guess.distance), *child);
      agendas_[1].push(novelty_b * visits(mix(guess.flights, king)) + guess.distance / 8, *child);
      agendas_[2].push(novelty_c * visits(mix(next.pawns, count(next.occupied()))) + guess.distance, *child);
    }
    return false;
  }

  Colour winner_;
  std::uint64_t budget_;
  PositionTree tree_;
  OutlineProver prover_;
  std::vector<FastMove> line_;
  std::uint64_t hunted_ = 0;
  std::array<std::uint8_t, 1024> attempts_{};
  std::uint64_t wasted_ = 0;
  std::uint64_t least_allowance_ = 1;
  std::array<Agenda<NodeId>, 3> agendas_;
  std::vector<std::uint8_t> seen_;
};

}  // namespace

SearchResult search_for_mate(const FastBoard& root, Colour winner, std::uint64_t budget) {
  return HelpmateSearch(root, winner, budget).run();
}

}  // namespace arbiter::search
