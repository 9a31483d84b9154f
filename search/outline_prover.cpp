#include "search/outline_prover.hpp"

#include "search/blockade.hpp"

namespace arbiter::search {

std::size_t OutlineProver::KeyHash::operator()(const Key& key) const {
  return mix(hash_of(key.exact), std::hash<const void*>()(key.roaming));
}

OutlineProver::Key OutlineProver::key_of(const Outline& outline) {
  const auto [list, is_new] = lists_.insert(outline.roaming);
  if (is_new) nodes_ += 1 + list->size() / 4;  // Lists are kept for good, so the budget has to cover their memory.
  return {pack(outline.exact), &*list};
}

OutlineProver::Result OutlineProver::prove(const FastBoard& board, std::uint64_t budget) {
  if (board.castling_rooks != 0) return Result::NotProved;
  const Outline first = outline_of(board, rules_);
  if (first.roaming.empty()) return Result::NotProved;  // The real search would do no more work.
  if (rules_.roamers != Roamers::All && first.roaming == outline_of(board, {rules_.winner, Roamers::All}).roaming)
    return Result::NotProved;  // Nor would the coarser game.

  std::vector<std::pair<const Key, State>*> met;
  std::vector<std::pair<const Key, State>*> waiting;
  State* current = nullptr;
  Outline now;
  const std::vector<RoamingMan>* list = nullptr;
  bool may_mate = false;
  const std::function<void(const Outline&)> reach = [&](const Outline& next) {
    const bool same_list = current != nullptr && next.roaming == now.roaming;
    const auto [entry, is_new] =
        states_.try_emplace(same_list ? Key{pack(next.exact), list} : key_of(next), State{current});
    may_mate |= entry->second.may_mate;
    if (!is_new) return;
    met.push_back(&*entry);
    const bool changed = !same_list || skeleton_of(next.exact) != skeleton_of(now.exact);
    if (!changed || !is_blockaded(next.exact, rules_.winner, next.roaming)) waiting.push_back(&*entry);
  };

  const std::uint64_t limit = nodes_ + budget;
  reach(first);
  while (!may_mate && !waiting.empty() && nodes_ + met.size() <= limit) {
    auto& [key, state] = *waiting.back();
    waiting.pop_back();
    current = &state;
    list = key.roaming;
    now.exact = unpack(key.exact);
    now.roaming = *list;
    if (may_mate_in_one(now, rules_, reach)) may_mate = true;
  }
  if (budget > 0) nodes_ += met.size();
  if (!may_mate && waiting.empty()) {
    has_proofs_ = true;
    return Result::NoMate;
  }

  for (; may_mate && current != nullptr; current = current->parent) current->may_mate = true;
  for (const auto* entry : met) {
    if (!entry->second.may_mate) states_.erase(Key(entry->first));
  }
  return may_mate ? Result::NotProved : Result::OutOfBudget;
}

}  // namespace arbiter::search
