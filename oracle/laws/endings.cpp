// Articles 5 and 9.6: what ends a game at once.
#include <arbiter/game.hpp>
#include <arbiter/internal/draw_limits.hpp>

namespace arbiter {

// Articles 1.4.1 and 5.1.1: in check, with no legal move.
bool is_checkmate(const Position& position) { return is_in_check(position) && !has_legal_move(position); }

// Article 5.2.1: not in check, with no legal move.
bool is_stalemate(const Position& position) { return !is_in_check(position) && !has_legal_move(position); }

// Article 5.2.2: neither player can mate by any series of legal moves.
bool is_dead(const Position& position, const MateTest& can_mate) {
  return can_mate(position, Colour::White) == CanMate::No && can_mate(position, Colour::Black) == CanMate::No;
}

// Article 9.6.1: the same position for the fifth time, in a row or not.
bool is_fivefold(History game) { return occurrences(game) >= fivefold_occurrences; }

// Article 9.6.2: 75 moves each with no pawn move or capture, unless the last of them mates.
bool is_seventy_five_moves(const Position& position) {
  return position.halfmove_clock >= seventy_five_move_clock && !is_checkmate(position);
}

std::optional<Ending> ending(History game, const MateTest& can_mate) {
  const Position& position = game.back();
  if (!has_legal_move(position)) return is_in_check(position) ? Ending::Checkmate : Ending::Stalemate;
  if (is_dead(position, can_mate)) return Ending::DeadPosition;
  if (is_fivefold(game)) return Ending::Fivefold;
  if (is_seventy_five_moves(position)) return Ending::SeventyFiveMoves;
  return std::nullopt;
}

std::string_view name(Ending ending) {
  constexpr std::array<std::string_view, 5> names{"checkmate", "stalemate", "dead", "fivefold", "seventyfive"};
  return names.at(static_cast<std::size_t>(ending));
}

std::string_view article(Ending ending) {
  constexpr std::array<std::string_view, 5> articles{"5.1.1", "5.2.1", "5.2.2", "9.6.1", "9.6.2"};
  return articles.at(static_cast<std::size_t>(ending));
}

}  // namespace arbiter
