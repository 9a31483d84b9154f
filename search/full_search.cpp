#include "search/full_search.hpp"

#include "search/abstract_prover.hpp"
#include "search/blockade.hpp"
#include "search/frontier.hpp"
#include "search/greedy_search.hpp"
#include "search/material.hpp"

namespace arbiter::search {
namespace {

// Abstract proofs and greedy searches often fail, so each may spend one node for every `*_share` nodes in the tree.
constexpr std::uint64_t abstract_share = 3;
constexpr std::uint64_t abstract_head_start = 2000;
constexpr std::uint64_t fine_share = 4;
constexpr std::uint64_t fine_delay = 5000;
constexpr std::uint64_t least_abstract_budget = 100;
constexpr std::uint64_t greedy_share = 4;
constexpr std::uint64_t greedy_length = 200;
constexpr std::uint64_t cost_of_targets = 10;

// Limits the nodes spent on one kind of abstract proof. Only failed attempts count against the limit.
class AbstractAttempts {
 public:
  explicit AbstractAttempts(Abstraction rules) : prover_(rules) {}

  std::uint64_t nodes() const { return prover_.nodes(); }

  // After an attempt runs out of nodes, the next waits for twice as many. Until then, only known proofs are looked up.
  bool excludes_mate(const FastBoard& board, std::uint64_t earned, std::uint64_t most) {
    const std::uint64_t credit = earned > wasted_ ? std::min(earned - wasted_, most) : 0;
    if (credit < next_attempt_)
      return prover_.has_proofs() && prover_.prove(board, 0) == AbstractProver::Result::NoMate;

    const std::uint64_t before = prover_.nodes();
    const AbstractProver::Result result = prover_.prove(board, credit);
    if (result == AbstractProver::Result::NoMate) return true;
    wasted_ += std::max<std::uint64_t>(prover_.nodes() - before, 4);
    const bool ran_out = result == AbstractProver::Result::OutOfBudget;
    next_attempt_ = ran_out ? 2 * credit : std::max(least_abstract_budget, next_attempt_ / 2);
    return false;
  }

 private:
  AbstractProver prover_;
  std::uint64_t wasted_ = 0;
  std::uint64_t next_attempt_ = 1;
};

class FullSearch {
 public:
  FullSearch(const FastBoard& root, Colour winner, std::uint64_t budget)
      : winner_(winner),
        budget_(budget),
        frontier_(winner, budget),
        coarse_({winner, FreePieces::All}),
        fine_({winner, FreePieces::Losers}) {
    tree_.add(pack(root), hash_of(pack(root)), PositionTree::root);
  }

  SearchResult run() {
    while (nodes() < budget_) {
      const std::optional<NodeId> id = frontier_.next(tree_);
      if (!id) return {{}, true, nodes()};
      const FastBoard board = unpack(tree_[*id].board);
      if (is_newly_blockaded(*id, board) || abstraction_excludes_mate(board)) continue;
      if (search_greedily(*id, board) || expand(*id, board)) break;
    }
    return {line_, false, nodes()};
  }

 private:
  std::uint64_t nodes() const { return tree_.size() + coarse_.nodes() + fine_.nodes() + greedy_nodes_; }

  // The proof failed for the parent, so it is tried again only after a move that is likely to change the result.
  bool is_newly_blockaded(NodeId id, const FastBoard& board) {
    const FastBoard parent = unpack(tree_[tree_[id].parent].board);
    const bool changed = structure_hash(parent) != structure_hash(board) || parent.en_passant != 0 ||
                         parent.castling_rooks != board.castling_rooks || in_check(parent);
    return changed && is_blockaded(board, winner_);
  }

  bool abstraction_excludes_mate(const FastBoard& board) {
    const auto attempt = [&](AbstractAttempts& attempts, std::uint64_t earned) {
      return nodes() < budget_ && attempts.excludes_mate(board, earned, budget_ - nodes());
    };
    return attempt(coarse_, abstract_head_start + tree_.size() / abstract_share) ||
           (tree_.size() > fine_delay && attempt(fine_, (tree_.size() - fine_delay) / fine_share));
  }

  // Each greedy search from the same pawn structure aims at the next target position.
  bool search_greedily(NodeId id, const FastBoard& board) {
    if (greedy_nodes_ > tree_.size() / greedy_share || budget_ < nodes() + cost_of_targets + greedy_length)
      return false;
    const std::vector<TargetPosition> targets = find_targets(board, winner_);
    greedy_nodes_ += cost_of_targets;
    if (targets.empty()) return false;
    const std::size_t attempt = greedy_runs_[structure_hash(board) % greedy_runs_.size()]++;
    const GreedyResult found = greedy_search(board, winner_, greedy_length, targets[attempt % targets.size()]);
    greedy_nodes_ += found.nodes;
    if (found.line.empty()) return false;
    line_ = tree_.line_to(id);
    line_.insert(line_.end(), found.line.begin(), found.line.end());
    return true;
  }

  // Every new position is tested for mate here, before any proof sees it.
  bool expand(NodeId id, const FastBoard& board) {
    const ScoredMoves moves = score_moves(board, winner_);
    for (const ScoredMove& scored : moves) tree_.prefetch(hash_of(pack(after(board, scored.move))));
    for (const ScoredMove& scored : moves) {
      const FastBoard next = after(board, scored.move);
      const PackedBoard packed = pack(next);
      const auto child = tree_.add(packed, hash_of(packed), id);
      if (!child) continue;
      if (next.to_move != winner_ && is_mated(next)) {
        line_ = tree_.line_to(*child);
        return true;
      }
      if (!lacks_mating_material(next, winner_)) frontier_.add(*child, next, scored);
    }
    return false;
  }

  Colour winner_;
  std::uint64_t budget_;
  PositionTree tree_;
  Frontier frontier_;
  std::vector<FastMove> line_;
  AbstractAttempts coarse_;
  AbstractAttempts fine_;
  std::uint64_t greedy_nodes_ = 0;
  std::array<std::uint8_t, 1024> greedy_runs_{};  // The number of greedy searches so far, by `structure_hash`.
};

}  // namespace

SearchResult full_search(const FastBoard& root, Colour winner, std::uint64_t budget) {
  return FullSearch(root, winner, budget).run();
}

}  // namespace arbiter::search
