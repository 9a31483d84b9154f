// Article 3: whether one move is legal, and if not, why.
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/moves.hpp>
#include <arbiter/position.hpp>

namespace arbiter {
namespace {

using Objection = std::optional<Refusal>;
constexpr Objection none = std::nullopt;

// Article 3.5: bishops, rooks and queens do not jump.
Objection why_path_is_refused(const Board& board, Move move) {
  return first_piece_between(board, move.from, move.to) ? Refusal::PathBlocked : none;
}

// Article 3.2: along a diagonal.
Objection why_bishop_cannot(const Board& board, Move move) {
  return share_diagonal(move.from, move.to) ? why_path_is_refused(board, move) : Refusal::NotABishopMove;
}

// Article 3.3: along a rank or a file.
Objection why_rook_cannot(const Board& board, Move move) {
  return share_rank_or_file(move.from, move.to) ? why_path_is_refused(board, move) : Refusal::NotARookMove;
}

// Article 3.4: along a rank, a file or a diagonal.
Objection why_queen_cannot(const Board& board, Move move) {
  return share_line(move.from, move.to) ? why_path_is_refused(board, move) : Refusal::NotAQueenMove;
}

// Article 3.6: to the nearest squares that are on none of its lines, which is two one way and one the other.
Objection why_knight_cannot(Move move) {
  return files_apart(move.from, move.to) * ranks_apart(move.from, move.to) == 2 ? none : Refusal::NotAKnightMove;
}

// Article 3.8.1: to an adjoining square.
Objection why_king_cannot(Move move) { return are_adjoining(move.from, move.to) ? none : Refusal::NotAKingMove; }

// Article 3.7.2: from its first square, over and onto empty squares.
Objection why_double_step_is_refused(const Position& position, Move move) {
  if (move.from.rank() != own_rank(position.to_move, 2)) return Refusal::DoubleStepNotFirstMove;
  const bool blocked = first_piece_between(position.board, move.from, move.to) || position.board.is_occupied(move.to);
  return blocked ? Refusal::DoubleStepBlocked : none;
}

Objection why_pawn_capture_is_refused(const Position& position, Move move) {
  // Article 3.7.3: onto an opponent's piece.
  if (position.board.is_occupied(move.to)) return none;
  // Article 3.7.3.1: or onto the square that an opponent's pawn has crossed with a double step...
  if (is_en_passant(position, move)) return none;
  // Article 3.7.3.2: ...but only on the very next move.
  const bool pawn_beside = move.from.rank() == own_rank(position.to_move, 5) &&
                           position.board.holds(en_passant_victim(move), {opponent(position.to_move), Kind::Pawn});
  return pawn_beside ? Refusal::EnPassantNotAvailable : Refusal::NothingToCapture;
}

Objection why_piece_cannot(const Position& position, Kind kind, Move move) {
  switch (kind) {
    case Kind::Bishop: return why_bishop_cannot(position.board, move);
    case Kind::Rook: return why_rook_cannot(position.board, move);
    case Kind::Queen: return why_queen_cannot(position.board, move);
    case Kind::Knight: return why_knight_cannot(move);
    case Kind::Pawn: return why_pawn_cannot(position, move);
    case Kind::King: break;
  }
  return why_king_cannot(move);
}

// Article 3.7.3.3: a pawn on the last rank must become a queen, rook, bishop or knight.
// Article 3.7.3.4: whatever pieces are already on the board.
Objection why_promotion_is_refused(Piece piece, Move move) {
  const bool promotes = piece.kind == Kind::Pawn && move.to.rank() == own_rank(piece.colour, 8);
  if (!promotes) return move.promotion ? Refusal::NotAPromotion : none;
  if (!move.promotion) return Refusal::PromotionMissing;
  return move.promotion == Kind::King || move.promotion == Kind::Pawn ? Refusal::PromotionPieceNotAllowed : none;
}

// Article 3.9.2: no move may put or leave the player's own king in check.
Objection why_king_is_unsafe(const Position& position, Piece piece, Move move) {
  const Square king = piece.kind == Kind::King ? move.to : position.board.king(piece.colour);
  if (!is_attacked(board_after(position, move), king, opponent(piece.colour))) return none;
  if (piece.kind == Kind::King) return Refusal::KingIntoCheck;
  return is_in_check(position) ? Refusal::LeavesKingInCheck : Refusal::ExposesKing;
}

Objection why_castling_move_is_refused(const Position& position, Wing wing, Move move) {
  if (move.promotion) return Refusal::NotAPromotion;
  // Article 3.8.2.1: in Chess960 the move names a rook, which must be the one that has not moved.
  if (position.castling.has(position.to_move, wing) && move != castling_move(position, wing))
    return Refusal::CastlingRightLost;
  return why_castling_is_refused(position, wing);
}

}  // namespace

Objection why_pawn_cannot(const Position& position, Move move) {
  const int advance = (move.to.rank() - move.from.rank()) * forward(position.to_move);
  const int sideways = files_apart(move.from, move.to);
  // Article 3.7.1: straight ahead, onto an empty square.
  if (advance == 1 && sideways == 0) return position.board.is_occupied(move.to) ? Refusal::PawnBlocked : none;
  if (advance == 2 && sideways == 0) return why_double_step_is_refused(position, move);
  if (advance == 1 && sideways == 1) return why_pawn_capture_is_refused(position, move);
  return Refusal::NotAPawnMove;
}

// Articles 3.10.1 and 3.10.2: a move is legal if it meets all of Articles 3.1 to 3.9, and otherwise illegal.
std::optional<Refusal> why_illegal(const Position& position, Move move) {
  // Article 1.2: the players move their own pieces in turn, and nobody may pass.
  if (move.from == move.to) return Refusal::Pass;
  if (!position.board.is_occupied(move.from)) return Refusal::NoPiece;
  const Piece piece = position.board.piece_on(move.from);
  if (piece.colour != position.to_move) return Refusal::NotYourTurn;

  if (piece.kind == Kind::King)
    if (const auto wing = castling_wing(position, move)) return why_castling_move_is_refused(position, *wing, move);

  // Article 3.1: never onto a piece of the same colour.
  if (position.board.holds(move.to, piece.colour)) return Refusal::OwnPieceOnTarget;
  if (const Objection objection = why_piece_cannot(position, piece.kind, move)) return objection;
  if (const Objection objection = why_promotion_is_refused(piece, move)) return objection;
  return why_king_is_unsafe(position, piece, move);
}

bool is_legal(const Position& position, Move move) { return !why_illegal(position, move); }

}  // namespace arbiter
