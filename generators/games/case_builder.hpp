// A case under construction, which never plays an illegal move or one past the end of the game.
#pragma once

#include <optional>

#include "generators/positions/position_builder.hpp"
#include "generators/random_move.hpp"
#include "model/case.hpp"

namespace arbiter {

class CaseBuilder {
 public:
  // The position must be plausible, here and in `set_up`.
  CaseBuilder(const Position& start, Rng& random);
  void set_up(const Position& position) { add(Step::set_up(position)); }

  // Each says whether it made a move or took one back. `play_legal` saves the test of a move known to be legal.
  bool play(std::optional<Move> move) { return move && is_legal(position(), *move) && play_legal(move); }
  bool play_legal(std::optional<Move> move);
  bool play_random(MoveWeight weight_of = move_weight::favour_special) {
    return play_legal(random_move(position(), rng, weight_of));
  }
  bool play_or_random(std::optional<Move> likely) { return (rng.percent(75) && play(likely)) || play_random(); }
  bool pass();
  bool undo(std::size_t plies = 1);

  void ask(Request request) { add(Step::ask(request)); }
  void ask_all() { add(Step::ask_all()); }
  void ask_if_fair(const Step& question);
  void ask_about_draws();
  void ask_perft(int depth) { add(Step::perft(depth)); }
  void add(const Step& step);

  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] const Game& game() const { return game_; }
  Case finish() { return std::move(case_); }
  Case ask_all_and_finish();

  Rng& rng;

 private:
  Case case_;
  CaseGame game_;
};

// Starts up to `plies_before` plies before the position and plays on to it. The counters are often on the edge of a
// rule or of an integer type after `plies_after` more plies. From three plies back, it tries to include a promotion.
CaseBuilder arrive_at(const Position& position, Rng& rng, int plies_before, int plies_after = 0);

}  // namespace arbiter
