// The blockade and abstract proofs are sound if no real move leaves their regions. This checks one move at a time.
#include <algorithm>
#include <arbiter/notation.hpp>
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

void Audit::examine_abstract_moves(Position position, int plies, Rng& rng) {
  position.castling = {};
  const search::Abstraction rules{rng.colour(), rng.pick({search::FreePieces::All, search::FreePieces::Losers})};
  search::FastBoard board = search::to_fast_board(position);
  search::AbstractPosition abstract = to_abstract(board, rules);
  for (; plies > 0; --plies) {
    std::vector<search::AbstractPosition> reached;
    if (may_mate_in_one(abstract, rules, [&](const search::AbstractPosition& next) { reached.push_back(next); }))
      return;
    const auto match_of = [&](const search::FastBoard& next) {
      return std::ranges::find_if(reached, [&](const search::AbstractPosition& each) { return covers(each, next); });
    };
    const search::MoveList moves(board);
    for (const search::FastMove move : moves) {
      const search::FastBoard next = after(board, move);
      ++matched_moves;
      if (match_of(next) != reached.end() && (board.to_move != rules.winner || !is_mated(next))) continue;
      faults.push_back("the abstract game misses " + to_uci(to_oracle_move(move, position.variant)) + ": " +
                       to_fen(position));
      return;
    }
    if (moves.size() == 0) return;
    const search::FastMove move = moves.begin()[rng.below(moves.size())];
    board = after(board, move);
    position = play(position, to_oracle_move(move, position.variant));
    abstract = *match_of(board);
  }
}

}  // namespace arbiter::test
