#include "model/circumstances.hpp"

#include <algorithm>

#include "model/move_kinds.hpp"

namespace arbiter {
namespace {

std::string circumstances_of_move(const Position& position, Move move) {
  if (!position.board.holds(move.from, position.to_move)) return "";
  if (!is_pawn_move(position, move)) return castling_wing(position, move) ? " castling" : " piece";
  return move.from.file() == move.to.file() ? " pawn-step" : " pawn-capture";
}

}  // namespace

std::string circumstances_of(const Case& test_case, std::optional<Move> move_at_issue) {
  const std::optional<Game> game = game_after(test_case);
  if (!game) return "";
  const Position& position = game->position();
  const Colour player = position.to_move;
  const auto any_own_piece = [&](const auto& test) {
    return std::ranges::any_of(squares, [&](Square at) { return position.board.holds(at, player) && test(at); });
  };
  const auto is_pinned = [&](Square at) { return pinner_of(position.board, at).has_value(); };
  const auto is_about_to_promote = [&](Square at) {
    return at.rank() == own_rank(player, 7) && position.board.holds(at, {player, Kind::Pawn});
  };

  std::string words = " " + std::string(name(test_case.steps.back().request));
  if (is_in_check(position)) words += " check";
  if (any_own_piece(is_pinned)) words += " pin";
  if (any_own_piece(is_about_to_promote)) words += " promotion";
  if (position.castling.any()) words += " right";
  if (en_passant_capture_in(position) != EnPassantCapture::Absent) words += " en-passant";
  return move_at_issue ? words + circumstances_of_move(position, *move_at_issue) : words;
}

}  // namespace arbiter
