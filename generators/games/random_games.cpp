// Whole games from a start position.
#include <arbiter/chess960.hpp>

#include "generators/games/case_generators.hpp"
#include "generators/games/histories.hpp"
#include "generators/random_move.hpp"

namespace arbiter {
namespace {

int reset_sparingly(const Position& position, Move move) {
  if (position.board.is_occupied(move.to)) return 1;
  return is_pawn_move(position, move) ? 8 : 0;
}

}  // namespace

Case case_generator::game(Rng& rng) {
  CaseBuilder steps(rng);
  steps.set_up(rng.one_in(5) ? chess960_position(rng.below(960)) : initial_position());
  const int plies = rng.one_in(6) ? rng.between(60, 200) : rng.between(0, 40);
  for (int ply = 0; ply < plies; ++ply) {
    const std::optional<Move> move = random_move(steps.position(), rng);
    const bool special = move && is_special(steps.position(), *move);
    if (!steps.play(move)) break;
    if (rng.one_in(special ? 2 : 24)) steps.ask_all();
  }
  if (rng.one_in(8)) steps.count_nodes(2);
  steps.ask_all();
  if (rng.one_in(5)) repeat_position(steps, 2, 1);
  if (rng.one_in(4)) {
    for (int back = rng.between(1, plies + 1); back > 0; --back) steps.undo();
    steps.ask_all();
  }
  return steps.finish();
}

// Outgrows history tables of 256, 512, 1,024 and, seldom, 2,048 plies.
Case case_generator::long_game(Rng& rng) {
  CaseBuilder steps(rng);
  steps.set_up(initial_position());
  const auto plies = static_cast<std::size_t>(rng.pick({260, 260, 310, 520, 520, 620, 1030, 1030, 1100, 2060}));
  for (int setbacks = 0; steps.game().moves().size() < plies && setbacks < 20;) {
    // Stays short of fifty moves, or an engine that stops there would see no more of the game.
    const MoveWeight move_weight = steps.position().halfmove_clock < 70 ? move_weight::reversible : reset_sparingly;
    if (!steps.play(random_move(steps.position(), rng, move_weight)) &&
        !steps.play(random_move(steps.position(), rng))) {
      ++setbacks;
      for (int i = 0; i < 3; ++i) steps.undo();
    }
    if (steps.game().moves().size() % 256 == 1) steps.ask_all();
    // A second occurrence passes for the third if its key is so short that it matches another among so many.
    if (rng.one_in(12)) repeat_position(steps, 1, 1);
  }
  repeat_position(steps, rng.pick({2, 4}), 1);
  steps.ask_all();
  for (std::size_t back = rng.one_in(2) ? steps.game().moves().size() : rng.between(1, 40); back > 0; --back)
    steps.undo();
  steps.ask_all();
  return steps.finish();
}

}  // namespace arbiter
