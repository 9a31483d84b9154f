// Whole games from a start position.
#include <arbiter/chess960.hpp>

#include "generators/games/case_generators.hpp"
#include "generators/games/histories.hpp"

namespace arbiter {
namespace {

// Restarts the halfmove clock, mostly by a pawn move, which keeps the pieces on the board.
int reset_sparingly(const Position& position, Move move) {
  if (position.board.is_occupied(move.to)) return 1;
  return is_pawn_move(position, move) ? 8 : 0;
}

}  // namespace

Case case_generator::game(Rng& rng) {
  CaseBuilder builder(rng.one_in(5) ? chess960_position(rng.below(960)) : initial_position(), rng);
  const int plies = rng.one_in(6) ? rng.between(60, 200) : rng.between(0, 40);
  for (int ply = 0; ply < plies; ++ply) {
    const std::optional<Move> move = random_move(builder.position(), rng);
    const bool special = move && is_special(builder.position(), *move);
    if (!builder.play_legal(move)) break;
    if (rng.one_in(special ? 2 : 24)) builder.ask_all();
  }
  if (rng.one_in(8)) builder.count_nodes(2);
  builder.ask_all();
  if (rng.one_in(5)) repeat_position(builder, 2, 1);
  if (rng.one_in(4)) {
    builder.undo(rng.between(1, plies + 1));
    builder.ask_all();
  }
  return builder.finish();
}

// Outgrows history tables of 256, 512, 1,024 and, seldom, 2,048 plies.
Case case_generator::long_game(Rng& rng) {
  CaseBuilder builder(initial_position(), rng);
  const auto plies = static_cast<std::size_t>(rng.pick({260, 260, 310, 520, 520, 620, 1030, 1030, 1100, 2060}));
  for (int setbacks = 0; builder.game().moves().size() < plies && setbacks < 20;) {
    // Stays short of fifty moves, or an engine that stops there would see no more of the game.
    const MoveWeight move_weight = builder.position().halfmove_clock < 70 ? move_weight::reversible : reset_sparingly;
    if (!builder.play_random(move_weight) && !builder.play_random()) {
      ++setbacks;
      builder.undo(3);
    }
    if (builder.game().moves().size() % 256 == 1) builder.ask_all();
    // A second occurrence passes for the third if its key is so short that it matches another among so many.
    if (rng.one_in(12)) repeat_position(builder, 1, 1);
  }
  repeat_position(builder, rng.pick({2, 4}), 1);
  builder.ask_all();
  builder.undo(rng.one_in(2) ? builder.game().moves().size() : rng.between(1, 40));
  return builder.ask_all_and_finish();
}

}  // namespace arbiter
