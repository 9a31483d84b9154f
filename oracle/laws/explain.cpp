// The verdict on a move, in words. No rule is decided here.
#include <arbiter/internal/castling.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/moves.hpp>
#include <arbiter/internal/phrases.hpp>
#include <arbiter/position.hpp>

namespace arbiter {
namespace {

// Who attacks a square, in words and as arrows.
struct Threat {
  std::string pieces;
  bool several = false;
  std::vector<Move> attacks;

  Threat(const Board& board, Square target, Colour by) {
    const std::vector<Square> from = attackers(board, target, by);
    pieces = the_pieces(board, from);
    several = from.size() > 1;
    for (const Square square : from) attacks.push_back({square, target});
  }
  [[nodiscard]] std::string attack() const { return pieces + (several ? " attack " : " attacks "); }
};

Explanation explain_castling_refusal(const Position& position, Wing wing, Refusal refusal) {
  const Board& board = position.board;
  const std::string barred = the_player(position.to_move) + " may not castle " + std::string(name(wing));
  if (refusal == Refusal::CastlingRightLost)
    return {article(refusal),
            barred + ": the right is lost for good once the king or that rook has moved, or the rook is captured."};
  if (refusal == Refusal::CastlingPathBlocked)
    return {position.variant == Variant::Chess960 ? "II.3.2.7" : article(refusal),
            barred + ": " + the_piece(board, *piece_in_the_way_of_castling(position, wing)) + " is in the way."};

  const CastlingSquares at = castling_squares(position, wing);
  const auto attacked = [&](const Board& pieces, Square square, const std::string& before, const std::string& after) {
    const Threat threat(pieces, square, opponent(position.to_move));
    return Explanation{article(refusal), barred + before + threat.attack() + after, threat.attacks};
  };
  if (refusal == Refusal::CastlingOutOfCheck)
    return attacked(board, at.king_from, " out of check: ", the_piece(board, at.king_from) + ".");
  if (refusal == Refusal::CastlingThroughAttack) {
    const Square crossed = *attacked_square_that_king_crosses(position, wing);
    return attacked(board, crossed, ": ", name(crossed) + ", which the king must cross.");
  }
  if (refusal == Refusal::CastlingIntoAttack)
    return attacked(board, at.king_to, ": ", name(at.king_to) + ", where the king would land.");
  return attacked(board_after_castling(position, wing), at.king_to,
                  ": once the rook has left " + name(at.rook_from) + ", ", "the king on " + name(at.king_to) + ".");
}

Explanation explain_unsafe_king(const Position& position, Move move, Refusal refusal) {
  const Board& board = position.board;
  const Board after = board_after(position, move);
  const Square king = after.king(position.to_move);
  const Threat threat(after, king, opponent(position.to_move));
  const std::string mover = the_piece(board, move.from);
  const std::string hits_king = threat.pieces + " would attack the king on " + name(king) + ".";

  std::string text;
  if (refusal == Refusal::KingIntoCheck)
    text = mover + " may not go to " + name(move.to) + ", where " + threat.pieces + " would attack it.";
  else if (refusal == Refusal::LeavesKingInCheck)
    text = "the king is in check, and after " + mover + " goes to " + name(move.to) + ", " + hits_king;
  else if (is_en_passant(position, move))
    text = "capturing en passant takes both " + mover + " and " + the_piece(board, en_passant_victim(move)) +
           " off their squares, so " + hits_king;
  else
    text = mover + " is pinned: if it went to " + name(move.to) + ", " + hits_king;
  return {article(refusal), capitalised(text), threat.attacks};
}

std::string why_movement_is_refused(const Position& position, Move move, Refusal refusal) {
  const Board& board = position.board;
  if (refusal == Refusal::Pass) return "a player must move a piece, and may not pass.";
  if (refusal == Refusal::NoPiece) return "there is no piece on " + name(move.from) + ".";

  const std::string mover = the_piece(board, move.from);
  const std::string cannot = mover + " cannot go to " + name(move.to) + ": ";
  switch (refusal) {
    case Refusal::NotYourTurn:
      return "it is " + the_player(position.to_move) + "'s turn, and " + mover + " is " +
             the_player(opponent(position.to_move)) + "'s.";
    case Refusal::OwnPieceOnTarget:
      return cannot + "its own " + std::string(name(board.piece_on(move.to).kind)) + " stands there.";
    case Refusal::NotABishopMove: return cannot + "a bishop moves along diagonals.";
    case Refusal::NotARookMove: return cannot + "a rook moves along ranks and files.";
    case Refusal::NotAQueenMove: return cannot + "a queen moves along ranks, files and diagonals.";
    case Refusal::NotAKnightMove: return cannot + "a knight moves two squares one way and one the other.";
    case Refusal::NotAKingMove: return cannot + "a king moves one square, unless it castles.";
    case Refusal::NotAPawnMove:
      return cannot + "a pawn steps straight ahead, and captures one square diagonally ahead.";
    case Refusal::PathBlocked:
    case Refusal::PawnBlocked:
    case Refusal::DoubleStepBlocked:
      return cannot + the_piece(board, first_piece_between(board, move.from, move.to).value_or(move.to)) +
             " is in the way.";
    case Refusal::DoubleStepNotFirstMove: return cannot + "a pawn may advance two squares only on its first move.";
    case Refusal::NothingToCapture:
      return cannot + "a pawn moves diagonally only to capture, and there is nothing to capture.";
    case Refusal::EnPassantNotAvailable:
      return cannot + the_piece(board, en_passant_victim(move)) +
             " can be taken en passant only right after a double step, and it has not just made one.";
    case Refusal::PromotionMissing:
      return mover + " must become a queen, rook, bishop or knight on reaching " + name(move.to) + ".";
    case Refusal::PromotionPieceNotAllowed:
      return mover + " may become a queen, rook, bishop or knight, but not a " + std::string(name(*move.promotion)) +
             ".";
    default: return mover + " cannot promote on " + name(move.to) + ": only a pawn that reaches the last rank does.";
  }
}

Explanation explain_legal_castling(const Position& position, Wing wing) {
  const CastlingSquares at = castling_squares(position, wing);
  return {position.variant == Variant::Chess960 ? "II.3" : "3.8.2",
          the_player(position.to_move) + " may castle " + std::string(name(wing)) + ", king to " + name(at.king_to) +
              " and rook to " + name(at.rook_to) +
              ": the right is intact, no piece is in the way, and no square on the king's path is attacked."};
}

Explanation explain_legal_movement(const Position& position, Move move) {
  const Board& board = position.board;
  const bool captures = board.is_occupied(move.to);
  const std::string may = capitalised(the_piece(board, move.from)) + " may ";
  const std::string goes = may + (captures ? "capture " + the_piece(board, move.to) : "go to " + name(move.to));
  switch (board.piece_on(move.from).kind) {
    case Kind::Bishop: return {"3.2", goes + ", along an open diagonal."};
    case Kind::Rook: return {"3.3", goes + ", along an open rank or file."};
    case Kind::Queen: return {"3.4", goes + ", along an open rank, file or diagonal."};
    case Kind::Knight: return {"3.6", goes + ", whatever stands between."};
    case Kind::King: return {"3.8.1", goes + ", one step away, where nothing attacks it."};
    case Kind::Pawn: break;
  }
  if (move.promotion) return {"3.7.3.3", goes + " and become a " + std::string(name(*move.promotion)) + "."};
  if (is_en_passant(position, move))
    return {"3.7.3.1", may + "capture " + the_piece(board, en_passant_victim(move)) + " en passant on " +
                           name(move.to) + ", as that pawn has just made a double step."};
  if (captures) return {"3.7.3", goes + ", diagonally ahead of it."};
  if (ranks_apart(move.from, move.to) == 2) return {"3.7.2", goes + ": it has not moved, and both squares are empty."};
  return {"3.7.1", goes + ", the empty square ahead of it."};
}

}  // namespace

Explanation explain(const Position& position, Move move) {
  const std::optional<Refusal> refusal = why_illegal(position, move);
  const std::optional<Wing> wing = castling_wing(position, move);
  if (!refusal && wing) return explain_legal_castling(position, *wing);
  if (!refusal) {
    Explanation explanation = explain_legal_movement(position, move);
    if (is_in_check(position)) {
      const Threat check(position.board, position.board.king(position.to_move), opponent(position.to_move));
      explanation.text += " That ends the check from " + check.pieces + ".";
      explanation.attacks = check.attacks;
    }
    return explanation;
  }
  if (wing && refusal != Refusal::NotAPromotion) return explain_castling_refusal(position, *wing, *refusal);
  if (refusal == Refusal::KingIntoCheck || refusal == Refusal::LeavesKingInCheck || refusal == Refusal::ExposesKing)
    return explain_unsafe_king(position, move, *refusal);
  return {article(*refusal), capitalised(why_movement_is_refused(position, move, *refusal))};
}

}  // namespace arbiter
