// Combinations of pieces from which no mate can be built, wherever they stand.
#pragma once

#include "search/fast_board.hpp"

namespace arbiter::search {

// True if no later move of the winner can mate. The caller must test whether the position is already mate. No pawn can
// change any of these cases by promoting, and a capture leads only to another of them.
inline bool lacks_mating_material(const FastBoard& board, Colour winner) {
  const Bits ours = board.pieces(winner);
  const Bits theirs = board.pieces(opponent(winner));
  if (!several(ours)) return true;  // A king gives no check.
  if (board.pawns != 0 || (board.straight & ours) != 0) return false;

  // One knight against queens. Two flight squares touch the checking knight, and a queen on either would take it. If
  // the winner's king guards both, a third one needs a queen, which takes the knight along the file or rank.
  if ((board.diagonal & ours) == 0) {
    return !several(board.knights & ours) && ((board.knights | board.bishops() | board.rooks()) & theirs) == 0;
  }

  // Bishops of one colour against rooks, queens and bishops of that colour. No move makes two such bishops check at
  // once. The two flight squares beside the first square of the check have the other colour and a king cannot guard
  // both, so one holds a rook or a queen. No bishop can pin it there, and it steps onto the line of the check.
  const Bits bishops = board.bishops();
  return board.knights == 0 && ((bishops & light_squares) == 0 || (bishops & ~light_squares) == 0);
}

}  // namespace arbiter::search
