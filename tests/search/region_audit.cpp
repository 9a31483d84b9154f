// Blockades and outlines are sound if no real move leaves their regions. That can be checked one move at a time.
#include <algorithm>
#include <arbiter/notation.hpp>
#include <utility>

#include "search/blockade.hpp"
#include "search/moves.hpp"
#include "search/outline.hpp"
#include "tests/search/audit.hpp"

namespace arbiter::test {
namespace {

// Whether each of these pieces can be a different roaming man.
bool can_pair(const search::FastBoard& board, search::Bits pieces, std::vector<search::RoamingMan>& men) {
  if (pieces == 0) return true;
  const int square = search::lowest(pieces);
  for (search::RoamingMan& man : men) {
    if (!search::has(man.region & board.all(man.piece), square)) continue;
    const search::Bits region = std::exchange(man.region, 0);
    if (can_pair(board, pieces & (pieces - 1), men)) return true;
    man.region = region;
  }
  return false;
}

bool covers(search::Outline outline, const search::FastBoard& board) {
  const search::Bits roaming = board.occupied() & ~outline.exact.occupied();
  search::FastBoard rest = board;
  rest.clear(roaming);
  return pack(rest) == pack(outline.exact) && can_pair(board, roaming, outline.roaming);
}

}  // namespace

void Audit::examine_regions(const Position& position, int plies, Rng& rng) {
  search::FastBoard board = search::to_fast_board(position);
  const std::vector<search::RoamingMan> regions = regions_of(board);
  for (; plies > 0 && !regions.empty() && can_move(board); --plies) {
    const search::MoveList moves(board);
    board = after(board, moves.begin()[rng.below(moves.size())]);
    ++matched_moves;
    std::vector<search::RoamingMan> men = regions;
    if (can_pair(board, board.occupied(), men)) continue;
    faults.push_back("a man leaves its region after " + to_fen(position));
    return;
  }
}

void Audit::examine_outline_moves(Position position, int plies, Rng& rng) {
  position.castling = {};
  const search::OutlineRules rules{rng.colour(), rng.pick({search::Roamers::All, search::Roamers::Losers})};
  search::FastBoard board = search::to_fast_board(position);
  search::Outline outline = outline_of(board, rules);
  for (; plies > 0; --plies) {
    std::vector<search::Outline> reached;
    if (may_mate_in_one(outline, rules, [&](const search::Outline& next) { reached.push_back(next); })) return;
    const auto match_of = [&](const search::FastBoard& next) {
      return std::ranges::find_if(reached, [&](const search::Outline& each) { return covers(each, next); });
    };
    const search::MoveList moves(board);
    for (const search::FastMove move : moves) {
      const search::FastBoard next = after(board, move);
      ++matched_moves;
      if (match_of(next) != reached.end() && (board.to_move != rules.winner || !is_mated(next))) continue;
      faults.push_back("the outline misses " + to_uci(to_oracle_move(move, position.variant)) + ": " +
                       to_fen(position));
      return;
    }
    if (moves.size() == 0) return;
    const search::FastMove move = moves.begin()[rng.below(moves.size())];
    board = after(board, move);
    position = play(position, to_oracle_move(move, position.variant));
    outline = *match_of(board);
  }
}

}  // namespace arbiter::test
