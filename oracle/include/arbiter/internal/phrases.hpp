// Pieces and players as explanations name them.
#pragma once

#include <arbiter/board.hpp>
#include <string>
#include <vector>

namespace arbiter {

// "the rook on h5"
inline std::string the_piece(const Board& board, Square square) {
  return "the " + std::string(name(board.piece_on(square).kind)) + " on " + name(square);
}

// "the rook on h5 and the knight on c6"
inline std::string the_pieces(const Board& board, const std::vector<Square>& where) {
  std::string text;
  for (const Square square : where) text += (text.empty() ? "" : " and ") + the_piece(board, square);
  return text;
}

inline std::string capitalised(std::string text) {
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

// "White"
inline std::string the_player(Colour colour) { return capitalised(std::string(name(colour))); }

}  // namespace arbiter
