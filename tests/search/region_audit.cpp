// The blockade and abstract proofs are sound if no real move leaves their regions. This checks one move at a time.
#include <algorithm>
#include <arbiter/notation.hpp>
#include <deque>
#include <unordered_set>
#include <utility>

#include "search/abstract_game.hpp"
#include "search/blockade.hpp"
#include "search/moves.hpp"
#include "tests/search/audit.hpp"

namespace arbiter::test {
namespace {

// Whether the piece on each of these squares can be matched with a different entry of the list.
bool can_pair(const search::FastBoard& board, search::Bits occupied, std::vector<search::PieceRegion>& pieces) {
  if (occupied == 0) return true;
  const int square = search::lowest(occupied);
  for (search::PieceRegion& entry : pieces) {
    if (!search::has(entry.region & board.all(entry.piece), square)) continue;
    const search::Bits region = std::exchange(entry.region, 0);
    if (can_pair(board, occupied & (occupied - 1), pieces)) return true;
    entry.region = region;
  }
  return false;
}

bool covers(search::AbstractPosition abstract, const search::FastBoard& board) {
  const search::Bits free_pieces = board.occupied() & ~abstract.exact.occupied();
  search::FastBoard rest = board;
  rest.clear(free_pieces);
  return pack(rest) == pack(abstract.exact) && can_pair(board, free_pieces, abstract.free_pieces);
}

using MatchedMoves = std::vector<std::pair<search::FastBoard, search::AbstractPosition>>;

// Each position that a legal move leads to, with its match in the abstract game. None if that game may end here.
MatchedMoves match_moves(const search::FastBoard& board, const search::AbstractPosition& abstract,
                         search::Abstraction rules, const Position& start, Audit& audit) {
  std::vector<search::AbstractPosition> reached;
  if (may_mate_in_one(abstract, rules, [&](const search::AbstractPosition& next) { reached.push_back(next); }))
    return {};
  MatchedMoves matched;
  for (const search::FastMove move : search::MoveList(board)) {
    const search::FastBoard next = after(board, move);
    const auto match = std::ranges::find_if(reached, [&](const auto& each) { return covers(each, next); });
    ++audit.matched_moves;
    if (match == reached.end() || (board.to_move == rules.winner && is_mated(next))) {
      audit.faults.push_back("the abstract game misses " + to_uci(to_oracle_move(move, start.variant)) +
                             " in a game from " + to_fen(start));
      return {};
    }
    matched.emplace_back(next, *match);
  }
  return matched;
}

void match_to_depth(const search::FastBoard& board, const search::AbstractPosition& abstract, search::Abstraction rules,
                    int depth, const Position& start, Audit& audit) {
  for (const auto& [next, match] : match_moves(board, abstract, rules, start, audit))
    if (depth > 1 && audit.faults.empty()) match_to_depth(next, match, rules, depth - 1, start, audit);
}

}  // namespace

void Audit::examine_regions(const Position& position, int plies, Rng& rng) {
  search::FastBoard board = search::to_fast_board(position);
  const std::vector<search::PieceRegion> regions = regions_of(board);
  for (; plies > 0 && !regions.empty() && can_move(board); --plies) {
    const search::MoveList moves(board);
    board = after(board, moves.begin()[rng.below(moves.size())]);
    ++matched_moves;
    std::vector<search::PieceRegion> pieces = regions;
    if (can_pair(board, board.occupied(), pieces)) continue;
    faults.push_back("a piece leaves its region after " + to_fen(position));
    return;
  }
}

void Audit::examine_all_regions(const Position& position, std::size_t limit) {
  std::deque waiting{search::to_fast_board(position)};
  const std::vector<search::PieceRegion> regions = regions_of(waiting.front());
  std::unordered_set<std::uint64_t> seen;
  while (!regions.empty() && !waiting.empty() && seen.size() < limit) {
    const search::FastBoard board = waiting.front();
    waiting.pop_front();
    std::vector<search::PieceRegion> pieces = regions;
    if (!can_pair(board, board.occupied(), pieces))
      return faults.push_back("a piece leaves its region after " + to_fen(position));
    for (const search::FastMove move : search::MoveList(board)) {
      const search::FastBoard next = after(board, move);
      if (!seen.insert(hash_of(pack(next))).second) continue;
      // Captures and the moves of pawns come first, since they are what opens a position.
      structure_hash(next) != structure_hash(board) ? waiting.push_front(next) : waiting.push_back(next);
    }
  }
}

void Audit::examine_abstract_moves(Position position, int plies, Rng& rng) {
  position.castling = {};
  const search::Abstraction rules{rng.colour(), rng.pick({search::FreePieces::All, search::FreePieces::Losers})};
  search::FastBoard board = search::to_fast_board(position);
  search::AbstractPosition abstract = to_abstract(board, rules);
  for (; plies > 0; --plies) {
    const MatchedMoves matched = match_moves(board, abstract, rules, position, *this);
    if (matched.empty()) return;
    std::tie(board, abstract) = rng.pick(matched);
  }
}

void Audit::examine_all_abstract_moves(Position position, int depth) {
  position.castling = {};
  const search::FastBoard board = search::to_fast_board(position);
  for (const Colour winner : colours)
    for (const search::FreePieces scope : {search::FreePieces::All, search::FreePieces::Losers})
      match_to_depth(board, to_abstract(board, {winner, scope}), {winner, scope}, depth, position, *this);
}

void Audit::examine_mate(const Position& position) {
  using namespace search;
  const FastBoard board = to_fast_board(position);
  if (!is_mated(board)) return;
  ++mates;
  const Colour winner = opponent(board.to_move);
  const Bits king = bit(board.king(board.to_move));
  const Bits checkers = attackers_of(board, lowest(king), winner, board.occupied());
  std::vector<PieceRegion> all;
  std::vector<PieceRegion> without_checkers;
  Bits closed_by_checkers = 0;
  for (const int square : Each(board.occupied() & ~king & ~bit(board.king(winner)))) {
    const Piece piece = position.board.piece_on(squares[square]);
    const Bits attacks = attacks_from(piece, square, board.occupied() & ~king);
    const bool slides = piece.colour == winner && has(board.diagonal | board.straight, square);
    all.push_back({piece, bit(square) | (slides ? attacks & ~(board.occupied() & ~king) : 0)});
    if (has(checkers, square))
      closed_by_checkers |= attacks;
    else
      without_checkers.push_back(all.back());
  }
  const Bits winning_king = bit(board.king(winner));
  if (!could_be_mate({winner, all, winning_king, king, 0}) ||
      !could_be_mate({winner, without_checkers, winning_king, king, closed_by_checkers, king}))
    faults.push_back("no mate seems possible in " + to_fen(position));
}

void Audit::examine_closely(const Position& position) {
  examine_all_regions(position, 5'000);
  examine_all_abstract_moves(position, 3);
  examine(position, 1'000);
}

}  // namespace arbiter::test
