// Reading a move as two squares and a promotion letter. It is inline, since engines send such moves by the million.
#pragma once

#include <arbiter/internal/letters.hpp>
#include <arbiter/position.hpp>

namespace arbiter {

constexpr Square square_named(char file, char rank) { return {file - 'a', rank - '1'}; }

// Writes into a move with no promotion. False if the text is no such move.
constexpr bool read_uci(std::string_view text, Move& move) {
  if (text.size() != 4 && text.size() != 5) return false;
  move.from = square_named(text[0], text[1]);
  move.to = square_named(text[2], text[3]);
  if (text.size() == 5) {
    const std::size_t kind = small_letters.find(text[4]);
    if (kind == std::string_view::npos) return false;
    move.promotion = kinds[kind];
  }
  return move.from.is_on_board() && move.to.is_on_board();
}

}  // namespace arbiter
