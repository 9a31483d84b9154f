#include "tests/search/audit.hpp"

#include <arbiter/game.hpp>
#include <arbiter/notation.hpp>
#include <unordered_map>

#include "search/abstract_prover.hpp"
#include "search/blockade.hpp"
#include "search/greedy_search.hpp"
#include "search/material.hpp"
#include "search/moves.hpp"
#include "tests/search/positions.hpp"

namespace arbiter::test {
namespace {

using search::FastBoard;

// The positions that can arise, or as many as the limit allows, and which of them lead to mate.
// It shares only the fast board with the search, and the oracle checks that.
class Walk {
 public:
  Walk(const FastBoard& root, std::size_t limit) {
    Rng rng(limit);
    add(root);
    while (!waiting_.empty() && boards_.size() < limit) {
      // Mostly the newest, which leads deep; otherwise any, which leads wide.
      if (rng.one_in(4)) std::swap(waiting_[rng.below(waiting_.size())], waiting_.back());
      const std::size_t parent = waiting_.back();
      waiting_.pop_back();
      const FastBoard board = boards_[parent];
      const search::MoveList list(board);
      std::vector<search::FastMove> moves(list.begin(), list.end());
      rng.shuffle(moves);
      for (const search::FastMove move : moves) {
        const std::size_t child = add(after(board, move));
        parents_[child].push_back(parent);
      }
    }
  }

  bool is_complete() const { return waiting_.empty(); }
  const std::vector<FastBoard>& boards() const { return boards_; }

  std::vector<bool> leading_to_mate_by(Colour player) const {
    std::vector<bool> leads(boards_.size());
    std::vector<std::size_t> found;
    for (std::size_t i = 0; i < boards_.size(); ++i) {
      if (boards_[i].to_move != player && is_mated(boards_[i])) found.push_back(i);
    }
    while (!found.empty()) {
      const std::size_t i = found.back();
      found.pop_back();
      if (!leads[i]) found.insert(found.end(), parents_[i].begin(), parents_[i].end());
      leads[i] = true;
    }
    return leads;
  }

 private:
  struct Hash {
    std::size_t operator()(const search::PackedBoard& board) const { return hash_of(board); }
  };

  std::size_t add(const FastBoard& board) {
    const auto [entry, is_new] = places_.try_emplace(pack(board), boards_.size());
    if (is_new) {
      waiting_.push_back(boards_.size());
      boards_.push_back(board);
      parents_.emplace_back();
    }
    return entry->second;
  }

  std::unordered_map<search::PackedBoard, std::size_t, Hash> places_;
  std::vector<FastBoard> boards_;
  std::vector<std::vector<std::size_t>> parents_;
  std::vector<std::size_t> waiting_;
};

// The greedy search uses neither the blockade nor the abstract proof, and goes much deeper than the walk.
bool greedy_search_finds_mate(const FastBoard& board, Colour player) {
  if (!greedy_search(board, player, 100).line.empty()) return true;
  const std::vector<search::TargetPosition> targets = find_targets(board, player);
  return !targets.empty() && !greedy_search(board, player, 100, targets.front()).line.empty();
}

// Each prover sees many positions, so that what it remembers is tested too.
class AbstractProvers {
 public:
  explicit AbstractProvers(Colour player)
      : coarse_({player, search::FreePieces::All}), fine_({player, search::FreePieces::Losers}) {}

  bool exclude_mate(const FastBoard& board, std::uint64_t budget) {
    constexpr auto no_mate = search::AbstractProver::Result::NoMate;
    return coarse_.prove(board, budget) == no_mate || fine_.prove(board, budget) == no_mate;
  }

 private:
  search::AbstractProver coarse_;
  search::AbstractProver fine_;
};

std::string claim(std::string_view what, const Position& position, Colour player) {
  return std::string(what) + " for " + std::string(name(player)) + ": " + to_fen(position);
}

}  // namespace

bool ends_in_mate(Position position, Colour player, const std::vector<Move>& line) {
  for (const Move move : line) {
    if (!is_legal(position, move)) return false;
    position = play(position, move);
  }
  return position.to_move != player && is_checkmate(position);
}

bool Audit::examine(const Position& position, std::size_t limit) {
  const Walk walk(search::to_fast_board(position), limit);
  bool locked = false;
  exhausted += walk.is_complete() ? 1 : 0;
  for (const Colour player : colours) {
    const auto fault = [&](std::string_view what) { faults.push_back(claim(what, position, player)); };
    const std::vector<bool> leads = walk.leading_to_mate_by(player);
    const MateVerdict verdict = can_mate(position, player, walk.is_complete() ? mate_budget::standard : limit);
    if (verdict.answer == CanMate::Yes) {
      if (walk.is_complete() && !leads[0]) fault("a mate that the walk missed");
      examine_line(position, player, verdict.line);
    } else if (verdict.answer == CanMate::No) {
      ++proofs[verdict.proof];
      locked = locked || verdict.proof == MateProof::Blockade || verdict.proof == MateProof::Exhaustion;
      if (leads[0] || greedy_search_finds_mate(walk.boards()[0], player)) fault("a false no");
    } else if (walk.is_complete()) {
      fault("no answer");
    }

    AbstractProvers provers(player);
    for (std::size_t i = 0; i < leads.size(); ++i) {
      const FastBoard& board = walk.boards()[i];
      if ((!leads[i] && i % 64 != 0) || !can_move(board)) continue;
      const bool by_abstraction = provers.exclude_mate(board, leads[i] ? 200 : 30);
      abstract_proofs += by_abstraction ? 1 : 0;
      if (!leads[i]) continue;
      ++winnable;
      if (by_abstraction) fault("a false abstract proof further on");
      if (is_blockaded(board, player)) fault("a false blockade further on");
      if (lacks_mating_material(board, player)) fault("a false lack of material further on");
    }
  }
  return locked;
}

void Audit::examine_around(Position position, int alterations, std::size_t limit, Rng& rng) {
  if (!examine(position, limit)) return;
  for (; alterations > 0; --alterations) {
    const Position other = altered(position, rng);
    if (examine(other, limit)) position = other;
  }
}

void Audit::examine_line(Position position, Colour player, const std::vector<Move>& line) {
  if (!ends_in_mate(position, player, line)) {
    faults.push_back(claim("a false mate", position, player));
    return;
  }
  AbstractProvers provers(player);
  for (const Move move : line) {
    ++winnable;
    if (can_mate(position, player, mate_budget::none).answer == CanMate::No ||
        provers.exclude_mate(search::to_fast_board(position), 200))
      faults.push_back(claim("a false no on the way to mate", position, player));
    position = play(position, move);
  }
}

}  // namespace arbiter::test
