// Whole games from a start position.
#include <arbiter/chess960.hpp>

#include "generators/candidates.hpp"
#include "generators/histories.hpp"
#include "generators/plots.hpp"

namespace arbiter {
namespace {

int reset_sparingly(const Position& position, Move move) {
  if (position.board.is_occupied(move.to)) return 1;
  return is_pawn_move(position, move) ? 8 : 0;
}

}  // namespace

Case plot::game(Dice& dice) {
  CaseScript script(dice);
  script.set_up(dice.one_in(5) ? chess960_position(dice.below(960)) : initial_position());
  const int plies = dice.one_in(6) ? dice.between(60, 200) : dice.between(0, 40);
  for (int ply = 0; ply < plies; ++ply) {
    const std::optional<Move> move = random_move(script.position(), dice);
    const bool special = move && is_special(script.position(), *move);
    if (!script.play(move)) break;
    if (dice.one_in(special ? 2 : 24)) script.examine();
  }
  if (dice.one_in(8)) script.count_nodes(2);
  script.examine();
  if (dice.one_in(5)) repeat_position(script, 2, 1);
  if (dice.one_in(4)) {
    for (int back = dice.between(1, plies + 1); back > 0; --back) script.undo();
    script.examine();
  }
  return script.finish();
}

// Outgrows history tables of 256, 512, 1,024 and, seldom, 2,048 plies.
Case plot::long_game(Dice& dice) {
  CaseScript script(dice);
  script.set_up(initial_position());
  const auto plies = static_cast<std::size_t>(dice.pick({260, 260, 310, 520, 520, 620, 1030, 1030, 1100, 2060}));
  for (int setbacks = 0; script.line().moves().size() < plies && setbacks < 20;) {
    // Stays short of fifty moves, or an engine that stops there would see no more of the game.
    const Taste taste = script.position().halfmove_clock < 70 ? taste::reversible : reset_sparingly;
    if (!script.play(random_move(script.position(), dice, taste)) &&
        !script.play(random_move(script.position(), dice))) {
      ++setbacks;
      for (int i = 0; i < 3; ++i) script.undo();
    }
    if (script.line().moves().size() % 256 == 1) script.examine();
    // A second occurrence passes for the third if its key is so short that it matches another among so many.
    if (dice.one_in(12)) repeat_position(script, 1, 1);
  }
  repeat_position(script, dice.pick({2, 4}), 1);
  script.examine();
  for (std::size_t back = dice.one_in(2) ? script.line().moves().size() : dice.between(1, 40); back > 0; --back)
    script.undo();
  script.examine();
  return script.finish();
}

}  // namespace arbiter
