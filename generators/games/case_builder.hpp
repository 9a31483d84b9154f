// A case under construction, which never plays an illegal move or one past the end of the game.
#pragma once

#include <optional>

#include "generators/positions/position_builder.hpp"
#include "generators/rng.hpp"
#include "model/fairness.hpp"

namespace arbiter {

class CaseBuilder {
 public:
  explicit CaseBuilder(Rng& random) : rng(random) { case_.steps.reserve(12); }

  // The position must be plausible.
  void set_up(const Position& position) { add(Step::set_up(position)); }
  // Reaches the situation from a few plies before it, as far back as that is plausible, with counters that are
  // often on the edge of a rule or of an integer type by the time `plies_after` more have been played. From three
  // plies back, a piece of the situation is made by promotion if it can be.
  void arrive_at(const Position& position, int plies_before, int plies_after = 0);

  bool play(std::optional<Move> move);
  bool undo();

  void ask_all() { add(Step::ask_all()); }
  void ask_about_draws();
  void count_nodes(int depth) { add(Step::perft(depth)); }
  void add(const Step& step);

  [[nodiscard]] const Position& position() const { return game_.position(); }
  [[nodiscard]] const Game& game() const { return game_; }
  Case finish() { return std::move(case_); }

  Rng& rng;

 private:
  Case case_;
  Game game_;
};

}  // namespace arbiter
