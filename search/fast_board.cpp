#include "search/fast_board.hpp"

#include "search/moves.hpp"

namespace arbiter::search {

FastBoard to_fast_board(const Position& position) {
  FastBoard board;
  for (int square = 0; square < 64; ++square) {
    if (const auto piece = position.board.at(squares[square])) board.put(square, piece->colour, piece->kind);
  }
  for (const Colour colour : colours) {
    for (const Wing wing : wings) {
      if (position.castling.has(colour, wing))
        board.castling_rooks |= Bits{1} << position.castling.rook(colour, wing).index();
    }
  }
  board.to_move = position.to_move;
  if (position.en_passant_target) {
    const int target = static_cast<int>(position.en_passant_target->index());
    const Bits attacked = pawn_attacks(board.to_move, board.pawns & board.men(board.to_move));
    if (has(attacked & ~board.occupied(), target)) board.en_passant = target;
  }
  return board;
}

Move to_oracle_move(FastMove move, Variant variant) {
  const bool by_two_squares = move.action == Action::Castle && variant == Variant::Standard;
  Move result{squares[move.from], squares[by_two_squares ? castled_king(move.from, move.to) : move.to]};
  if (move.action >= Action::ToKnight) result.promotion = promoted_kind(move.action);
  return result;
}

MoveList::MoveList(const FastBoard& board) { generate_for_mover(board, *this); }

bool can_move(const FastBoard& board) {
  AnyMove any;
  generate_for_mover(board, any);
  return any.targets != 0;
}

}  // namespace arbiter::search
