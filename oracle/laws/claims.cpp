// Articles 9.2 and 9.3: draws that the player to move may claim.
#include <algorithm>
#include <arbiter/game.hpp>
#include <arbiter/internal/draw_limits.hpp>

namespace arbiter {
namespace {

int count_same(History game, const Position& position) {
  // A pawn move or a capture cannot be taken back, so nothing before the last one can recur.
  const History recent = game.last(std::min(game.size(), static_cast<std::size_t>(position.halfmove_clock) + 1));
  return static_cast<int>(
      std::ranges::count_if(recent, [&](const Position& earlier) { return is_same_position(earlier, position); }));
}

}  // namespace

// Article 9.2.3: the same player to move, the same pieces on the same squares, and the same possible moves.
// Article 9.2.3.1: so an en passant target counts only if the capture is legal.
// Article 9.2.3.2: and a castling right counts until the king or rook has moved, usable or not.
bool is_same_position(const Position& a, const Position& b) {
  return a.to_move == b.to_move && a.board == b.board && a.castling == b.castling &&
         legal_en_passant_target(a) == legal_en_passant_target(b);
}

int occurrences(History game) { return count_same(game, game.back()); }

bool may_claim(History game, Claim claim) {
  // Article 9.2.2: the position on the board has occurred for at least the third time.
  if (claim == Claim::Threefold) return occurrences(game) >= threefold_occurrences;
  // Article 9.3.2: fifty moves each with no pawn move or capture. Article 5.1.1: but mate has ended the game first.
  return game.back().halfmove_clock >= fifty_move_clock && !is_checkmate(game.back());
}

bool may_claim(History game, Claim claim, Move announced) {
  const Position next = play(game.back(), announced);
  // Article 9.2.1: the announced move would bring a position about for at least the third time.
  if (claim == Claim::Threefold) return count_same(game, next) + 1 >= threefold_occurrences;
  // Article 9.3.1: the announced move would complete the fifty moves.
  return next.halfmove_clock >= fifty_move_clock;
}

bool may_claim_draw(History game) {
  if (may_claim(game, Claim::Threefold) || may_claim(game, Claim::FiftyMoves)) return true;
  return std::ranges::any_of(legal_moves(game.back()), [&](Move move) {
    return may_claim(game, Claim::Threefold, move) || may_claim(game, Claim::FiftyMoves, move);
  });
}

std::string_view name(Claim claim) { return claim == Claim::Threefold ? "threefold" : "fifty"; }

std::string_view article(Claim claim) { return claim == Claim::Threefold ? "9.2" : "9.3"; }

}  // namespace arbiter
