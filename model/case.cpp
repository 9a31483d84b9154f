#include "model/case.hpp"

#include <algorithm>
#include <stdexcept>

#include "model/move_kinds.hpp"
#include "model/unreachable.hpp"

namespace arbiter {

Case case_of(const Game& game, const Step& question) {
  Case result{{Step::set_up(game.start())}};
  for (const Move move : game.moves()) result.steps.push_back(Step::play(move));
  result.steps.push_back(question);
  return result;
}

bool Case::holds(Request request) const { return std::ranges::count(steps, request, &Step::request) > 0; }

Case last_game_of(const Case& whole) {
  const auto last = std::ranges::find_if(whole.steps.rbegin(), whole.steps.rend(), starts_game, &Step::request);
  return last == whole.steps.rend() ? whole : Case{{last.base() - 1, whole.steps.end()}};
}

void apply_step(Game& game, const Step& step) {
  if (step.request == Request::Null || step.request == Request::Unreachable)
    throw std::logic_error("only a CaseGame can follow this step");
  if (step.request == Request::Position) game.restart(step.position());
  if (step.request == Request::Play) game.play_unchecked(step.move());
  if (step.request == Request::Undo) game.undo();
}

void apply_step(CaseGame& game, const Step& step) {
  using Start = CaseGame::Start;
  Game& plain = game;
  if (starts_game(step.request)) {
    game.interrupted_.clear();
    game.kind_of_start_ = step.request == Request::Position ? Start::Plausible : Start::None;
  }
  if (step.request == Request::Unreachable) {
    const std::optional<Position> cleaned = cleaned_position(step.bad_fen());
    game.kind_of_start_ = cleaned ? Start::Unreachable : Start::Invalid;
    game.restart(cleaned.value_or(initial_position()));
  } else if (step.request == Request::Null) {
    game.interrupted_.push_back(plain);
    Position passed = with_turn_passed(game.position());
    if (passed.to_move == Colour::White) ++passed.move_number;
    game.restart(passed);
  } else if (step.request == Request::Undo && game.moves().empty() && game.is_after_null()) {
    plain = std::move(game.interrupted_.back());
    game.interrupted_.pop_back();
  } else {
    apply_step(plain, step);
  }
}

std::string last_bad_fen(const Case& test_case) {
  const Case last = last_game_of(test_case);
  return last.steps.empty() || last.steps.front().request == Request::Position ? "" : last.steps.front().bad_fen();
}

bool ends_unreachable(std::span<const Step> steps) {
  const auto last = std::ranges::find_if(steps.rbegin(), steps.rend(), starts_game, &Step::request);
  return last != steps.rend() && last->request == Request::Unreachable;
}

std::optional<Game> game_after(std::span<const Step> steps) {
  CaseGame game;
  for (const Step& step : steps) apply_step(game, step);
  if (game.kind_of_start() != CaseGame::Start::Plausible) return std::nullopt;
  return Game(std::move(game));
}

}  // namespace arbiter
