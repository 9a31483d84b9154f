#include "search/can_mate.hpp"

#include <algorithm>
#include <stdexcept>

#include "search/blockade.hpp"
#include "search/full_search.hpp"
#include "search/greedy_search.hpp"
#include "search/material.hpp"
#include "search/moves.hpp"

namespace arbiter {
namespace {

// The budget of the first greedy search. It settles all but a few in a thousand positions from games.
constexpr std::uint64_t greedy_budget = 500;

// Replays the line with the oracle, so that a bug in the search cannot report a false mate.
std::vector<Move> replayed(Position position, Colour player, const std::vector<search::FastMove>& found) {
  std::vector<Move> line;
  line.reserve(found.size());
  for (const search::FastMove move : found) {
    line.push_back(to_oracle_move(move, position.variant));
    if (!is_legal(position, line.back())) throw std::logic_error("the search played an illegal move");
    position = play(position, line.back());
  }
  if (position.to_move == player || !is_checkmate(position)) throw std::logic_error("the search saw a false mate");
  return line;
}

}  // namespace

MateVerdict can_mate(const Position& position, Colour player, std::uint64_t budget) {
  using namespace search;
  const FastBoard board = to_fast_board(position);
  if (!can_move(board)) {
    if (board.to_move != player && in_check(board)) return {CanMate::Yes, replayed(position, player, {})};
    return {CanMate::No, {}, MateProof::GameOver};
  }
  if (lacks_mating_material(board, player)) return {CanMate::No, {}, MateProof::Material};
  if (is_blockaded(board, player)) return {CanMate::No, {}, MateProof::Blockade};
  if (budget == 0) return {};

  const GreedyResult greedy = greedy_search(board, player, std::min<std::uint64_t>(budget / 4 + 1, greedy_budget));
  if (!greedy.line.empty())
    return {CanMate::Yes, replayed(position, player, greedy.line), MateProof::None, greedy.nodes};
  const SearchResult found = full_search(board, player, budget - greedy.nodes);
  const std::uint64_t nodes = greedy.nodes + found.nodes;
  if (found.exhausted) return {CanMate::No, {}, MateProof::Exhaustion, nodes};
  if (found.line.empty()) return {CanMate::Undecided, {}, MateProof::None, nodes};
  return {CanMate::Yes, replayed(position, player, found.line), MateProof::None, nodes};
}

MateTest mate_test(std::uint64_t budget) {
  return [budget](const Position& position, Colour player) { return can_mate(position, player, budget).answer; };
}

bool might_be_dead(const Position& position) {
  using namespace search;
  const FastBoard board = to_fast_board(position);
  const Bits white = board.pawns & board.pieces(Colour::White);
  const Bits black = board.pawns & board.pieces(Colour::Black);
  FastBoard null_move = board;
  null_move.to_move = opponent(board.to_move);
  null_move.en_passant = 0;
  return (ahead(Colour::White, white) & black) != 0 || count(board.occupied()) <= 6 || MoveList(board).size() <= 8 ||
         MoveList(null_move).size() <= 8;
}

std::string_view name(MateProof proof) {
  constexpr std::array names{"none", "game-over", "material", "blockade", "exhaustion"};
  return names[static_cast<std::size_t>(proof)];
}

}  // namespace arbiter
