#include <unordered_map>

#include "tests/zoo/endings.hpp"
#include "tests/zoo/moves.hpp"

namespace arbiter::zoo {
namespace {

using LeafCache = std::unordered_map<std::uint64_t, std::uint64_t>;

std::uint64_t count_castling_through_check(const Board& b, const MoveList& moves) {
  const int king = b.king(b.turn);
  if (!(home_rank(b.turn) & bit(king)) || b.checkers()) return 0;
  std::uint64_t found = 0;
  for (const int rook : Each{b.rights & home_rank(b.turn)}) {
    const Move move{king, rook, Empty, Special::Castling};
    if (castling_path_is_clear(b, move) && !b.attackers(move.king_lands(), other(b.turn), b.occupied() & ~bit(rook)) &&
        !moves.any([&](Move m) { return m == move; }))
      ++found;
  }
  return found;
}

std::uint64_t count_last_ply(const Board& b, const MoveList& moves) {
  if (b.has("perft-bulk-counts-promotion-once")) return moves.where([](Move m) { return !m.underpromotes(); }).size();
  if (b.has("perft-bulk-counts-pinned-promotion-once"))
    return moves.where([&](Move m) { return !m.underpromotes() || !(b.pinned(b.turn) & bit(m.from)); }).size();
  if (b.has("perft-bulk-counts-castling-through-check")) return moves.size() + count_castling_through_check(b, moves);
  if (b.has("perft-bulk-counts-illegal-ep") && !ep_is_legal(b)) return moves.size() + count(ep_capturers(b));
  if (b.has("perft-bulk-counts-two-ep-captures-once") && moves.where([](Move m) { return m.en_passant(); }).size() == 2)
    return moves.size() - 1;
  return moves.size();
}

std::uint64_t hashed_placement(const Board& b) {
  std::uint64_t key = b.placement_key;
  if (b.has("perft-hash-keys-promotion-as-queen"))
    for (const int square : Each{b.promoted & b.occupied()})
      key ^= man_key(square, b.colour_at(square), b.kind_at[square]) ^ man_key(square, b.colour_at(square), Queen);
  return key;
}

// `stacked` counts the moves that the plies above have listed.
std::uint64_t count_below(Board& b, int depth, int ply, std::size_t stacked, LeafCache& cache) {
  if (depth <= 0) return 1;
  if (ply > 0 && b.has("perft-stops-at-fifty") && b.clock >= 100) return 0;
  if (ply > 0 && b.has("perft-stops-at-dead-material") && is_insufficient(b)) return 0;
  MoveList moves = legal_moves(b);
  if (b.has("perft-move-stack-holds-256")) moves.truncate(256 - stacked);
  if (b.has("perft-counts-early-mate") && ply > 0 && moves.empty() && b.checkers()) return 1;
  if (depth == 1) return ply > 0 ? count_last_ply(b, moves) : moves.size();
  std::uint64_t leaves = 0;
  for (const Move move : moves) {
    const Undo undo = b.make(move);
    if (b.has("perft-hash-omits-ep") || b.has("perft-hash-omits-depth") || b.has("perft-hash-omits-rights") ||
        b.has("perft-hash-keys-promotion-as-queen")) {
      const Bits rights = b.has("perft-hash-omits-rights") ? 0 : b.rights;
      const int ep = b.has("perft-hash-omits-ep") ? no_square : b.ep;
      const std::uint64_t key =
          position_key(hashed_placement(b), b.turn, rights, ep) + (b.has("perft-hash-omits-depth") ? 0 : depth);
      if (!cache.contains(key)) cache.emplace(key, count_below(b, depth - 1, ply + 1, stacked + moves.size(), cache));
      leaves += cache[key];
    } else {
      leaves += count_below(b, depth - 1, ply + 1, stacked + moves.size(), cache);
    }
    b.unmake(undo);
  }
  return leaves;
}

}  // namespace

std::uint64_t count_leaves(Board board, int depth) {
  board.in_perft = true;
  if (board.has("perft-copy-takes-set-up-rights") && !board.chess960)
    for (const Colour colour : {White, Black})
      if (board.men(colour, King) & home_rank(colour) & file_bits(FileE))
        board.rights |= board.set_up_rights & board.men(colour, Rook) & home_rank(colour);
  if (board.has("960-perft-copy-loses-variant") && board.plies > 0) board.chess960 = false;
  LeafCache cache;
  return count_below(board, depth, 0, 0, cache);
}

}  // namespace arbiter::zoo
