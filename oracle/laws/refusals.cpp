// The name and the article of each reason for which a move is refused.
#include <arbiter/position.hpp>

namespace arbiter {
namespace {

struct RefusalLabel {
  Refusal refusal;
  std::string_view name;
  std::string_view article;
};

constexpr auto refusal_labels = std::to_array<RefusalLabel>({
    {Refusal::NoPiece, "no-piece", "3.10.2"},
    {Refusal::NotYourTurn, "not-your-turn", "1.2"},
    {Refusal::Pass, "pass", "1.2"},
    {Refusal::OwnPieceOnTarget, "own-piece-on-target", "3.1"},
    {Refusal::NotABishopMove, "not-a-bishop-move", "3.2"},
    {Refusal::NotARookMove, "not-a-rook-move", "3.3"},
    {Refusal::NotAQueenMove, "not-a-queen-move", "3.4"},
    {Refusal::PathBlocked, "path-blocked", "3.5"},
    {Refusal::NotAKnightMove, "not-a-knight-move", "3.6"},
    {Refusal::NotAPawnMove, "not-a-pawn-move", "3.7.1"},
    {Refusal::PawnBlocked, "pawn-blocked", "3.7.1"},
    {Refusal::DoubleStepNotFirstMove, "double-step-not-first-move", "3.7.2"},
    {Refusal::DoubleStepBlocked, "double-step-blocked", "3.7.2"},
    {Refusal::NothingToCapture, "nothing-to-capture", "3.7.3"},
    {Refusal::EnPassantNotAvailable, "en-passant-not-available", "3.7.3.2"},
    {Refusal::PromotionMissing, "promotion-missing", "3.7.3.3"},
    {Refusal::PromotionPieceNotAllowed, "promotion-piece-not-allowed", "3.7.3.3"},
    {Refusal::NotAPromotion, "not-a-promotion", "3.7.3.3"},
    {Refusal::NotAKingMove, "not-a-king-move", "3.8.1"},
    {Refusal::CastlingRightLost, "castling-right-lost", "3.8.2.1"},
    {Refusal::CastlingPathBlocked, "castling-path-blocked", "3.8.2.2"},
    {Refusal::CastlingOutOfCheck, "castling-out-of-check", "3.8.2.2"},
    {Refusal::CastlingThroughAttack, "castling-through-attack", "3.8.2.2"},
    {Refusal::CastlingIntoAttack, "castling-into-attack", "3.8.2.2"},
    {Refusal::CastlingUncoversKing, "castling-uncovers-king", "II.3"},
    {Refusal::KingIntoCheck, "king-into-check", "3.9.2"},
    {Refusal::LeavesKingInCheck, "leaves-king-in-check", "3.9.2"},
    {Refusal::ExposesKing, "exposes-king", "3.9.2"},
});

constexpr bool labels_follow_the_enum() {
  for (std::size_t i = 0; i < refusal_labels.size(); ++i)
    if (static_cast<std::size_t>(refusal_labels.at(i).refusal) != i) return false;
  return refusal_labels.back().refusal == Refusal::ExposesKing;
}
static_assert(labels_follow_the_enum());

}  // namespace

std::string_view name(Refusal refusal) { return refusal_labels.at(static_cast<std::size_t>(refusal)).name; }

std::string_view article(Refusal refusal) { return refusal_labels.at(static_cast<std::size_t>(refusal)).article; }

}  // namespace arbiter
