#include "search/abstract_prover.hpp"

#include "search/blockade.hpp"

namespace arbiter::search {

std::size_t AbstractProver::KeyHash::operator()(const Key& key) const {
  return mix(hash_of(key.exact), std::hash<const void*>()(key.free_pieces));
}

AbstractProver::Key AbstractProver::key_of(const AbstractPosition& abstract) {
  const auto [list, is_new] = lists_.insert(abstract.free_pieces);
  if (is_new) nodes_ += 1 + list->size() / 4;  // Lists are never freed, so the budget has to cover their memory.
  return {pack(abstract.exact), &*list};
}

AbstractProver::Result AbstractProver::prove(const FastBoard& board, std::uint64_t budget) {
  if (board.castling_rooks != 0) return Result::NotProved;
  const AbstractPosition first = to_abstract(board, rules_);
  if (first.free_pieces.empty()) return Result::NotProved;  // The full search would be just as quick.
  if (rules_.scope != FreePieces::All &&
      first.free_pieces == to_abstract(board, {rules_.winner, FreePieces::All}).free_pieces)
    return Result::NotProved;  // This would only repeat the coarser proof.

  std::vector<std::pair<const Key, State>*> visited;
  std::vector<std::pair<const Key, State>*> stack;
  State* current = nullptr;
  AbstractPosition now;
  const std::vector<PieceRegion>* list = nullptr;
  bool may_mate = false;
  const std::function<void(const AbstractPosition&)> reach = [&](const AbstractPosition& next) {
    const bool same_list = current != nullptr && next.free_pieces == now.free_pieces;
    const auto [entry, is_new] =
        states_.try_emplace(same_list ? Key{pack(next.exact), list} : key_of(next), State{current});
    may_mate |= entry->second.may_mate;
    if (!is_new) return;
    visited.push_back(&*entry);
    const bool changed = !same_list || structure_hash(next.exact) != structure_hash(now.exact);
    if (!changed || !is_blockaded(next.exact, rules_.winner, next.free_pieces)) stack.push_back(&*entry);
  };

  const std::uint64_t limit = nodes_ + budget;
  reach(first);
  while (!may_mate && !stack.empty() && nodes_ + visited.size() <= limit) {
    auto& [key, state] = *stack.back();
    stack.pop_back();
    current = &state;
    list = key.free_pieces;
    now.exact = unpack(key.exact);
    now.free_pieces = *list;
    if (may_mate_in_one(now, rules_, reach)) may_mate = true;
  }
  if (budget > 0) nodes_ += visited.size();
  if (!may_mate && stack.empty()) {
    has_proofs_ = true;
    return Result::NoMate;
  }

  for (; may_mate && current != nullptr; current = current->parent) current->may_mate = true;
  for (const auto* entry : visited) {
    if (!entry->second.may_mate) states_.erase(Key(entry->first));
  }
  return may_mate ? Result::NotProved : Result::OutOfBudget;
}

}  // namespace arbiter::search
