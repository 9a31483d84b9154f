// What a wrong move or a wrong field of a FEN says about the rules.
#include <algorithm>
#include <arbiter/internal/letters.hpp>
#include <arbiter/internal/phrases.hpp>

#include "model/move_kinds.hpp"
#include "runner/diagnose/diagnosis.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Is the chance of en passant one that has passed, or one that never was?
std::string_view article_of_false_en_passant(const Game& game) {
  const bool pawn_just_moved =
      !game.moves().empty() && topic_of(position_before_last_move(game), game.moves().back()) == Topic::Pawn;
  const auto had_chance = [](const Position& earlier) { return earlier.en_passant_target.has_value(); };
  return pawn_just_moved && std::ranges::none_of(game.history().first(game.moves().size()), had_chance) ? "3.7.3.1"
                                                                                                        : "3.7.3.2";
}

// Names the move that cost the right to castle with the rook on this square.
std::string how_right_was_lost(const Game& game, Colour player, Wing wing) {
  const std::string right = the_player(player) + "'s right to castle " + std::string(name(wing));
  for (std::size_t ply = game.moves().size(); ply-- > 0;) {
    const Position& before = game.history()[ply];
    if (!before.castling.has(player, wing)) continue;
    const Move move = game.moves()[ply];
    const Square rook = before.castling.rook(player, wing);
    const bool captured = before.to_move != player;
    return right + " ended for good with " + to_san(before, move) + ", which " + (captured ? "captured " : "moved ") +
           the_piece(before.board, captured ? rook : move.from) + ".";
  }
  return right + " was already gone in the FEN that was set.";
}

// Shrinking has left the check or the pin, so it is that which made the engine drop the move.
void blame_king_safety(const Position& position, Move move, Diagnosis& diagnosis) {
  const Kind kind = position.board.piece_on(move.from).kind;
  if (kind == Kind::King || kind == Kind::Pawn) return;
  if (is_in_check(position)) {
    diagnosis.explanation += " It answers the check.";
  } else if (const std::optional<Square> pinner = pinner_of(position.board, move.from)) {
    diagnosis.explanation += " It stays on the line from its king to " + the_piece(position.board, *pinner) + ".";
  } else {
    return;
  }
  diagnosis.article = "3.9.2";
}

// With more than the two kings and the rook on the board, the engine probably takes the path for blocked or attacked.
void diagnose_missing_castling(const Position& position, Move move, Diagnosis& diagnosis) {
  const bool rank_is_attacked = std::ranges::any_of(squares, [&](Square square) {
    return square.rank() == move.from.rank() && is_attacked(position.board, square, opponent(position.to_move));
  });
  if (rank_is_attacked || position.board.count() > 3) diagnosis.article = "3.8.2.2";
  if (rank_is_attacked) diagnosis.explanation += " An attack on any other square is no bar.";
}

// The engine takes the game to be over. What is left in the position tells by which rule.
Diagnosis diagnose_empty_list(const Game& game, const Mismatch& mismatch) {
  const Position& position = game.position();
  Diagnosis diagnosis(mismatch.fault, "The game is not over: " + the_player(position.to_move) + " can play " +
                                          to_san(position, *mismatch.move) + ", for one.");
  const auto is_pawn_rook_or_queen = [&](Square square) {
    const std::optional<Piece> piece = position.board.at(square);
    return piece && (piece->kind == Kind::Pawn || piece->kind == Kind::Rook || piece->kind == Kind::Queen);
  };
  if (std::ranges::none_of(squares, is_pawn_rook_or_queen) && !is_in_check(position))
    diagnosis.article = article(Ending::DeadPosition);
  if (position.halfmove_clock >= suspect_halfmove_clock) diagnosis.article = article(Claim::FiftyMoves);
  if (occurrences(game.history()) > 1) diagnosis.article = article(Claim::Threefold);
  return diagnosis;
}

std::string board_difference(const Board& ours, const Fen& fen) {
  constexpr std::size_t max_squares_named = 4;
  Board theirs;
  try {
    theirs = parse_placement(split_words(fen.text).front());
  } catch (const NotationError& error) {
    return "The engine's board cannot be read. " + printable(error.what()) + ".";
  }
  std::vector<std::string> parts;
  for (const Square square : squares) {
    const std::optional<Piece> piece = ours.at(square);
    if (piece == theirs.at(square) || parts.size() == max_squares_named) continue;
    parts.push_back(name(square) +
                    (piece ? " must hold a " + std::string(name(piece->colour)) + " " + std::string(name(piece->kind))
                           : " must be empty"));
  }
  return "The engine's board differs: " + join(parts, ", ") + ".";
}

std::string clock_rule(const Game& game) {
  const int clock = game.position().halfmove_clock;
  if (game.moves().empty())
    return "The count of half-moves towards the fifty-move rule stands at " + std::to_string(clock) + ".";
  const std::string last_move = to_san(position_before_last_move(game), game.moves().back());
  if (clock == 0)
    return last_move + " is a capture or a pawn move, so the count towards the fifty-move rule starts again.";
  return last_move + " is no capture and no pawn move, so the count towards the fifty-move rule goes on to " +
         std::to_string(clock) + ".";
}

// `right` goes from the king to the rook.
std::string castling_rule(const Game& game, Move right, bool is_kept) {
  const Position& position = game.position();
  const Colour owner = right.to.rank() == 0 ? Colour::White : Colour::Black;
  if (!is_kept)
    return "Neither " + the_piece(position.board, right.from) + " nor " + the_piece(position.board, right.to) +
           " has moved, so " + the_player(owner) + " keeps the right to castle with them.";
  const Wing wing = right.to.file() >= game.start().board.king(owner).file() ? Wing::Kingside : Wing::Queenside;
  if (!position.castling.has(owner, wing)) return how_right_was_lost(game, owner, wing);
  return the_player(owner) + " has no right to castle with a rook on " + name(right.to) + ".";
}

std::string rule_of_fen_field(const Game& game, const Mismatch& mismatch) {
  const Position& position = game.position();
  switch (mismatch.fault.kind) {
    case FaultKind::WrongBoard: return board_difference(position.board, std::get<Fen>(mismatch.actual));
    case FaultKind::WrongTurn: return "It is " + the_player(position.to_move) + "'s turn.";
    case FaultKind::CastlingRightKept: return castling_rule(game, *mismatch.move, true);
    case FaultKind::CastlingRightLost: return castling_rule(game, *mismatch.move, false);
    case FaultKind::CastlingField: return "The castling field names each right once, in the order KQkq, or is '-'.";
    case FaultKind::EnPassantSquareKept:
      return "Only the square that a pawn has just crossed by a double step can be an en passant square.";
    case FaultKind::EnPassantSquareLost:
      return "A pawn has just crossed " + name(*position.en_passant_target) +
             " by a double step, and can be taken there en passant.";
    case FaultKind::MoveNumber:
      return "The move number rises by one after each of Black's moves, and at no other time.";
    default: return clock_rule(game);
  }
}

}  // namespace

Diagnosis diagnose_move(const Game& game, const Mismatch& mismatch) {
  if (mismatch.is(FaultKind::NoneListed)) return diagnose_empty_list(game, mismatch);
  const Position& position = game.position();
  const Move move = *mismatch.move;
  const Explanation why = explain(position, move);
  Diagnosis diagnosis(mismatch.fault, why.text);
  diagnosis.article = why.article;
  diagnosis.attacks = why.attacks;
  if (mismatch.is(MismatchType::MissingMove)) blame_king_safety(position, move, diagnosis);

  switch (mismatch.fault.kind) {
    case FaultKind::CastlingWithoutRight:
      diagnosis.explanation = how_right_was_lost(game, position.to_move, *castling_wing(position, move));
      break;
    case FaultKind::EnPassantNotAvailable: diagnosis.article = article_of_false_en_passant(game); break;
    case FaultKind::NotAPawnMove:
      if (move.from.file() != move.to.file())
        diagnosis.article = move.to == position.en_passant_target ? "3.7.3.1" : "3.7.3";
      break;
    case FaultKind::ListedTwice: diagnosis.explanation += " That is one move, and is to be listed once."; break;
    case FaultKind::CastlingNotation:
      diagnosis.explanation += position.variant == Variant::Chess960
                                   ? " In Chess960 the move is written as king takes rook."
                                   : " The move is written as the king's two steps.";
      break;
    default:
      if (mismatch.fault == Fault(FaultKind::MissingMove, Topic::Castling))
        diagnose_missing_castling(position, move, diagnosis);
  }
  return diagnosis;
}

Diagnosis diagnose_fen(const Game& game, const Mismatch& mismatch) {
  Diagnosis diagnosis(mismatch.fault, rule_of_fen_field(game, mismatch));
  if (mismatch.is(FaultKind::EnPassantSquareKept)) diagnosis.article = article_of_false_en_passant(game);
  return diagnosis;
}

}  // namespace arbiter
