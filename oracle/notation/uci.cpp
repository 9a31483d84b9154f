// Moves as two squares and a promotion letter: e7e8q.
#include <arbiter/internal/uci.hpp>
#include <arbiter/notation.hpp>

namespace arbiter {

std::optional<Square> parse_square(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const Square square = square_named(text[0], text[1]);
  return square.is_on_board() ? std::optional(square) : std::nullopt;
}

std::optional<Move> parse_uci(std::string_view text) {
  Move move;
  return read_uci(text, move) ? std::optional(move) : std::nullopt;
}

std::string to_uci(Move move) {
  std::string text = name(move.from) + name(move.to);
  if (move.promotion) text += small_letter(*move.promotion);
  return text;
}

}  // namespace arbiter
