// Article 3.10.3: what must hold in any position that legal moves lead to.
#include "oracle/laws/validity.hpp"

namespace arbiter {
namespace {

bool has_valid_castling_rights(const Position& position, Colour colour) {
  for (const Wing wing : wings) {
    if (!position.castling.has(colour, wing)) continue;
    const Square rook = position.castling.rook(colour, wing);
    if (!rook.is_on_board() || !could_have_castling_right(position.board, colour, rook, position.variant)) return false;
    if ((rook.file() > position.board.king(colour).file()) != (wing == Wing::Kingside)) return false;
  }
  return true;
}

}  // namespace

// Articles 2.2 and 1.4.1: each player starts with one king, which is never captured.
bool has_one_king(const Board& board, Colour colour) { return board.count({colour, Kind::King}) == 1; }

// Article 3.7: a pawn never moves back, and is promoted on the last rank.
std::optional<Square> pawn_on_end_rank(const Board& board, Colour colour) {
  if (board.count({colour, Kind::Pawn}) == 0) return std::nullopt;
  for (int file = 0; file < 8; ++file)
    for (const Square square : {Square(file, 0), Square(file, 7)})
      if (board.holds(square, {colour, Kind::Pawn})) return square;
  return std::nullopt;
}

// Article 3.9.2: the last move cannot have left its player in check.
bool is_waiting_player_in_check(const Position& position) {
  return is_attacked(position.board, position.board.king(opponent(position.to_move)), position.to_move);
}

// Article 3.8.2.1: king and rook stand where they can have started.
bool could_have_castling_right(const Board& board, Colour colour, Square rook, Variant variant) {
  const Square king = board.king(colour);
  if (king.rank() != own_rank(colour, 1) || !board.holds(rook, {colour, Kind::Rook})) return false;
  return variant == Variant::Chess960 || (king.file() == 4 && (rook.file() == 0 || rook.file() == 7));
}

// Article 3.7.2: the pawn stands beyond the square, and has left that and its first square empty.
bool could_follow_double_step(const Position& position, Square crossed) {
  const Colour mover = opponent(position.to_move);
  return crossed.is_on_board() && crossed.rank() == own_rank(mover, 3) &&
         position.board.holds(crossed + Direction{0, forward(mover)}, {mover, Kind::Pawn}) &&
         !position.board.is_occupied(crossed) && !position.board.is_occupied(crossed + Direction{0, -forward(mover)});
}

bool is_valid(const Position& position) {
  for (const Colour colour : colours) {
    if (!has_one_king(position.board, colour) || pawn_on_end_rank(position.board, colour)) return false;
    if (!has_valid_castling_rights(position, colour)) return false;
  }
  if (position.en_passant_target && !could_follow_double_step(position, *position.en_passant_target)) return false;
  return position.halfmove_clock >= 0 && position.move_number >= 1 && !is_waiting_player_in_check(position);
}

}  // namespace arbiter
