// Moves as two squares and a promotion letter: e7e8q.
#include <arbiter/internal/letters.hpp>
#include <arbiter/notation.hpp>

namespace arbiter {

namespace {

Square square_named(char file, char rank) { return {file - 'a', rank - '1'}; }

}  // namespace

std::optional<Square> parse_square(std::string_view text) {
  if (text.size() != 2) return std::nullopt;
  const Square square = square_named(text[0], text[1]);
  return square.is_on_board() ? std::optional(square) : std::nullopt;
}

std::optional<Move> parse_uci(std::string_view text) {
  if (text.size() != 4 && text.size() != 5) return std::nullopt;
  const Square from = square_named(text[0], text[1]);
  const Square to = square_named(text[2], text[3]);
  if (!from.is_on_board() || !to.is_on_board()) return std::nullopt;
  if (text.size() == 4) return Move{from, to};
  const std::size_t kind = small_letters.find(text[4]);
  if (kind == std::string_view::npos) return std::nullopt;
  return Move{from, to, kinds.at(kind)};
}

std::string to_uci(Move move) {
  std::string text = name(move.from) + name(move.to);
  if (move.promotion) text += small_letter(*move.promotion);
  return text;
}

}  // namespace arbiter
