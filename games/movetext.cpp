#include "games/movetext.hpp"

#include <arbiter/notation.hpp>

#include "support/text.hpp"

namespace arbiter {

std::string numbered_move(const Position& before, std::string_view move) {
  return std::to_string(before.move_number) + (before.to_move == Colour::White ? ". " : "... ") + std::string(move);
}

std::string numbered_move(const Position& before, Move move, bool comes_first) {
  const std::string san = to_san(before, move);
  return before.to_move == Colour::White || comes_first ? numbered_move(before, san) : san;
}

std::string abridged_movetext(Position position, std::span<const Move> moves) {
  constexpr std::size_t first_plies = 6;
  constexpr std::size_t last_plies = 24;
  std::size_t resume = moves.size() > 2 * (first_plies + last_plies) ? moves.size() - last_plies : first_plies;
  // Resume at a move of White's, which has a number.
  if (resume > first_plies && (resume % 2 == 0) == (position.to_move == Colour::Black)) --resume;

  std::vector<std::string> words;
  for (std::size_t ply = 0; ply < moves.size(); position = play(position, moves[ply++])) {
    if (ply < first_plies || ply >= resume)
      words.push_back(numbered_move(position, moves[ply], ply == 0));
    else if (ply == first_plies)
      words.push_back("[" + with_commas(resume - first_plies) + " more half-moves]");
  }
  return join(words, " ");
}

}  // namespace arbiter
