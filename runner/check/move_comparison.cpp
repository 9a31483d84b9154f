#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <array>

#include "runner/check/comparisons.hpp"

namespace arbiter {
namespace {

Fault fault_of_missing(const Position& position, Move move) {
  const Topic topic = topic_of(position, move);
  if (topic == Topic::Pawn && is_capture(position, move)) return FaultKind::MissingPawnCapture;
  if (topic == Topic::Pawn && ranks_apart(move.from, move.to) == 2) return FaultKind::MissingDoubleStep;
  return {FaultKind::MissingMove, topic};
}

Topic topic_of_check(const Position& position) {
  const Square king = position.board.king(position.to_move);
  return attackers(position.board, king, opponent(position.to_move)).size() > 1 ? Topic::DoubleCheck : Topic::Check;
}

Fault fault_of_illegal(const Position& position, Move move, Refusal refusal) {
  using enum FaultKind;
  const Topic topic = topic_of(position, move);
  switch (refusal) {
    case Refusal::NoPiece: return NoPiece;
    case Refusal::NotYourTurn: return NotYourTurn;
    case Refusal::Pass: return Pass;
    case Refusal::OwnPieceOnTarget: return OwnPieceOnTarget;
    case Refusal::PathBlocked: return PathBlocked;
    case Refusal::NotABishopMove: return {NotABishopMove, topic};
    case Refusal::NotARookMove: return {NotARookMove, topic};
    case Refusal::NotAQueenMove: return {NotAQueenMove, topic};
    case Refusal::NotAKnightMove: return {NotAKnightMove, topic};
    case Refusal::NotAKingMove: return {NotAKingMove, topic};
    case Refusal::NotAPawnMove: return NotAPawnMove;
    case Refusal::PawnBlocked: return PawnBlocked;
    case Refusal::DoubleStepNotFirstMove: return {DoubleStepNotFirstMove, topic};
    case Refusal::DoubleStepBlocked: return {DoubleStepBlocked, topic};
    case Refusal::NothingToCapture: return NothingToCapture;
    case Refusal::EnPassantNotAvailable: return EnPassantNotAvailable;
    case Refusal::PromotionMissing: return PromotionDeclined;
    case Refusal::PromotionPieceNotAllowed: return PromotionPieceNotAllowed;
    case Refusal::NotAPromotion: return {NotAPromotion, topic};
    case Refusal::CastlingRightLost: return CastlingWithoutRight;
    case Refusal::CastlingPathBlocked: return CastlingPathBlocked;
    case Refusal::CastlingOutOfCheck: return CastlingOutOfCheck;
    case Refusal::CastlingThroughAttack: return CastlingThroughAttack;
    case Refusal::CastlingIntoAttack: return CastlingIntoAttack;
    case Refusal::CastlingUncoversKing: return CastlingUncoversKing;
    case Refusal::KingIntoCheck: return KingIntoCheck;
    case Refusal::LeavesKingInCheck:
      return {LeavesKingInCheck, topic == Topic::EnPassant ? topic : topic_of_check(position)};
    case Refusal::ExposesKing: break;
  }
  return {ExposesKing, topic == Topic::EnPassant ? topic : Topic::Pin};
}

// Is the illegal move this castling, written as in the other variant?
bool is_miswritten_castling(const Position& position, Move illegal, Move castling) {
  if (!castling_wing(position, castling) || illegal.from != castling.from || illegal.to.rank() != illegal.from.rank())
    return false;
  const bool same_wing = (illegal.to > illegal.from) == (castling.to > castling.from);
  return same_wing && (position.board.holds(illegal.to, position.to_move) || !are_adjoining(illegal.from, illegal.to));
}

}  // namespace

bool are_same_moves(std::span<const Move> listed, std::span<const Move> legal) {
  if (listed.size() != legal.size()) return false;
  // The legal moves all differ, so a list of that length which holds each of them holds nothing else.
  std::array<std::uint64_t, 64> targets_from{};
  for (const Move& move : listed) targets_from[move.from.index()] |= std::uint64_t{!move.promotion} << move.to.index();
  return std::ranges::all_of(legal, [&](const Move& move) {
    if (move.promotion) return std::ranges::find(listed, move) != listed.end();
    return (targets_from[move.from.index()] >> move.to.index() & 1U) != 0;
  });
}

Mismatch misjudged_move(const Position& position, Move move) {
  const std::optional<Refusal> refusal = why_illegal(position, move);
  return {.fault = refusal ? fault_of_illegal(position, move, *refusal) : fault_of_missing(position, move),
          .move = move};
}

Mismatches compare_moves(const Position& position, std::vector<Move> legal, MoveList listed) {
  std::ranges::sort(legal);
  std::ranges::sort(listed.moves);
  std::vector<Move> missing;
  if (!listed.partial) std::ranges::set_difference(legal, listed.moves, std::back_inserter(missing));

  for (const Move move : listed.moves) {
    if (std::ranges::binary_search(legal, move)) continue;
    // That is one fault, not an illegal move and a missing one.
    for (const Move castling : missing)
      if (is_miswritten_castling(position, move, castling))
        return {{FaultKind::CastlingNotation, castling, move, castling}};
    return {misjudged_move(position, move)};
  }
  if (listed.moves.empty() && missing.size() > 1) return {{.fault = FaultKind::NoneListed, .move = missing.front()}};
  if (!missing.empty()) {
    // Where ordinary moves are missing too, the fault is not in a special rule.
    const auto rarity = [&](Move move) {
      return castling_wing(position, move) || is_en_passant(position, move) ? 2 : move.promotion ? 1 : 0;
    };
    return {misjudged_move(position, std::ranges::min(missing, {}, rarity))};
  }
  const auto twice = std::ranges::adjacent_find(listed.moves);
  if (twice == listed.moves.end()) return {};
  return {{.fault = {FaultKind::ListedTwice, topic_of(position, *twice)}, .move = *twice}};
}

}  // namespace arbiter
