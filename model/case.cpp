#include "model/case.hpp"

#include <algorithm>

namespace arbiter {

Case last_game_of(const Case& whole) {
  const auto last = std::ranges::find_if(whole.steps.rbegin(), whole.steps.rend(), starts_game, &Step::request);
  return last == whole.steps.rend() ? whole : Case{{last.base() - 1, whole.steps.end()}};
}

void apply_step(Game& game, const Step& step) {
  if (step.request == Request::Position) game.restart(step.position());
  if (step.request == Request::Play) game.play_unchecked(step.move());
  if (step.request == Request::Undo) game.undo();
}

std::optional<Game> game_after(std::span<const Step> steps) {
  std::optional<Game> game;
  for (const Step& step : steps) {
    if (step.request == Request::Validate) game.reset();
    if (step.request == Request::Position) game.emplace(step.position());
    if (game && !starts_game(step.request)) apply_step(*game, step);
  }
  return game;
}

}  // namespace arbiter
