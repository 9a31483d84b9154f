#include "search/fast_board.hpp"

#include "search/moves.hpp"

namespace arbiter::search {

FastBoard to_fast_board(const Position& position) {
  // This avoids branching on what a square holds, which the processor would often mispredict.
  Bits occupied = 0;
  for (int square = 0; square < 64; ++square) occupied |= Bits{position.board.is_occupied(squares[square])} << square;
  FastBoard board;
  std::array<Bits, kinds.size()> of_kind{};
  for (; occupied != 0; occupied &= occupied - 1) {
    const Piece piece = position.board.piece_on(squares[lowest(occupied)]);
    of_kind[static_cast<std::size_t>(piece.kind)] |= bit(lowest(occupied));
    board.pieces(piece.colour) |= bit(lowest(occupied));
  }
  const auto [pawns, knights, bishops, rooks, queens, kings] = of_kind;
  board.pawns = pawns;
  board.knights = knights;
  board.diagonal = bishops | queens;
  board.straight = rooks | queens;
  for (const Colour colour : colours) board.put(lowest(kings & board.pieces(colour)), colour, Kind::King);
  for (const Colour colour : colours) {
    for (const Wing wing : wings) {
      if (position.castling.has(colour, wing))
        board.castling_rooks |= Bits{1} << position.castling.rook(colour, wing).index();
    }
  }
  board.to_move = position.to_move;
  if (position.en_passant_target) {
    const int target = static_cast<int>(position.en_passant_target->index());
    const Bits attacked = pawn_attacks(board.to_move, board.pawns & board.pieces(board.to_move));
    if (has(attacked & ~board.occupied(), target)) board.en_passant = target;
  }
  return board;
}

MoveList::MoveList(const FastBoard& board) { generate_for_mover(board, *this); }

bool can_move(const FastBoard& board) {
  AnyMove any;
  generate_for_mover(board, any);
  return any.targets != 0;
}

}  // namespace arbiter::search
