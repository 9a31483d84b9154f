#include "search/helpmate.hpp"

#include "search/blockade.hpp"
#include "search/frontier.hpp"
#include "search/hunt.hpp"
#include "search/material.hpp"
#include "search/outline_prover.hpp"

namespace arbiter::search {
namespace {

// Outline proofs and hunts often fail, so each may use only one position for every so many in the tree.
constexpr std::uint64_t outline_share = 3;
constexpr std::uint64_t outline_head_start = 2000;
constexpr std::uint64_t fine_outline_share = 4;
constexpr std::uint64_t fine_outline_delay = 5000;
constexpr std::uint64_t least_outline_attempt = 100;
constexpr std::uint64_t hunt_share = 4;
constexpr std::uint64_t hunt_length = 200;
constexpr std::uint64_t cost_of_blueprints = 10;

// Rations the attempts at one kind of outline proof. One that succeeds is free.
class OutlineAttempts {
 public:
  explicit OutlineAttempts(OutlineRules rules) : prover_(rules) {}

  std::uint64_t nodes() const { return prover_.nodes(); }

  // After an attempt that ran out, the next waits until it can go twice as far. Until then, old proofs are looked up.
  bool excludes_mate(const FastBoard& board, std::uint64_t earned, std::uint64_t most) {
    const std::uint64_t credit = earned > wasted_ ? std::min(earned - wasted_, most) : 0;
    if (credit < next_attempt_) return prover_.has_proofs() && prover_.prove(board, 0) == OutlineProver::Result::NoMate;

    const std::uint64_t before = prover_.nodes();
    const OutlineProver::Result result = prover_.prove(board, credit);
    if (result == OutlineProver::Result::NoMate) return true;
    wasted_ += std::max<std::uint64_t>(prover_.nodes() - before, 4);
    const bool ran_out = result == OutlineProver::Result::OutOfBudget;
    next_attempt_ = ran_out ? 2 * credit : std::max(least_outline_attempt, next_attempt_ / 2);
    return false;
  }

 private:
  OutlineProver prover_;
  std::uint64_t wasted_ = 0;
  std::uint64_t next_attempt_ = 1;
};

class HelpmateSearch {
 public:
  HelpmateSearch(const FastBoard& root, Colour winner, std::uint64_t budget)
      : winner_(winner),
        budget_(budget),
        frontier_(winner, budget),
        coarse_({winner, Roamers::All}),
        fine_({winner, Roamers::Losers}) {
    tree_.add(pack(root), hash_of(pack(root)), PositionTree::root);
  }

  SearchResult run() {
    while (nodes() < budget_) {
      const std::optional<NodeId> id = frontier_.next(tree_);
      if (!id) return {{}, true, nodes()};
      const FastBoard board = unpack(tree_[*id].board);
      if (is_newly_blockaded(*id, board) || outline_excludes_mate(board)) continue;
      if (hunt_from(*id, board) || expand(*id, board)) break;
    }
    return {line_, false, nodes()};
  }

 private:
  std::uint64_t nodes() const { return tree_.size() + coarse_.nodes() + fine_.nodes() + hunted_; }

  // The proof failed for the parent, and a piece's quiet move rarely changes that.
  bool is_newly_blockaded(NodeId id, const FastBoard& board) {
    const FastBoard parent = unpack(tree_[tree_[id].parent].board);
    const bool changed = skeleton_of(parent) != skeleton_of(board) || parent.en_passant != 0 ||
                         parent.castling_rooks != board.castling_rooks || in_check(parent);
    return changed && is_blockaded(board, winner_);
  }

  bool outline_excludes_mate(const FastBoard& board) {
    const auto attempt = [&](OutlineAttempts& attempts, std::uint64_t earned) {
      return nodes() < budget_ && attempts.excludes_mate(board, earned, budget_ - nodes());
    };
    return attempt(coarse_, outline_head_start + tree_.size() / outline_share) ||
           (tree_.size() > fine_outline_delay &&
            attempt(fine_, (tree_.size() - fine_outline_delay) / fine_outline_share));
  }

  // Each hunt from the same skeleton aims at the next blueprint.
  bool hunt_from(NodeId id, const FastBoard& board) {
    if (hunted_ > tree_.size() / hunt_share || budget_ < nodes() + cost_of_blueprints + hunt_length) return false;
    const std::vector<Blueprint> goals = find_blueprints(board, winner_);
    hunted_ += cost_of_blueprints;
    if (goals.empty()) return false;
    const std::size_t attempt = hunts_[skeleton_of(board) % hunts_.size()]++;
    const HuntResult found = hunt(board, winner_, hunt_length, goals[attempt % goals.size()]);
    hunted_ += found.nodes;
    if (found.line.empty()) return false;
    line_ = tree_.line_to(id);
    line_.insert(line_.end(), found.line.begin(), found.line.end());
    return true;
  }

  // Every new position is tested for mate here, before any proof sees it.
  bool expand(NodeId id, const FastBoard& board) {
    const GuessList guesses = guess_moves(board, winner_);
    for (const Guess& guess : guesses) tree_.expect(hash_of(pack(after(board, guess.move))));
    for (const Guess& guess : guesses) {
      const FastBoard next = after(board, guess.move);
      const PackedBoard packed = pack(next);
      const auto child = tree_.add(packed, hash_of(packed), id);
      if (!child) continue;
      if (next.to_move != winner_ && is_mated(next)) {
        line_ = tree_.line_to(*child);
        return true;
      }
      if (!lacks_mating_material(next, winner_)) frontier_.add(*child, next, guess);
    }
    return false;
  }

  Colour winner_;
  std::uint64_t budget_;
  PositionTree tree_;
  Frontier frontier_;
  std::vector<FastMove> line_;
  OutlineAttempts coarse_;
  OutlineAttempts fine_;
  std::uint64_t hunted_ = 0;
  std::array<std::uint8_t, 1024> hunts_{};  // By skeleton.
};

}  // namespace

SearchResult search_for_mate(const FastBoard& root, Colour winner, std::uint64_t budget) {
  return HelpmateSearch(root, winner, budget).run();
}

}  // namespace arbiter::search
