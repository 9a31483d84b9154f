#include "adapters/dialects/search_cases.hpp"

#include <utility>

#include "adapters/dialects/search_output.hpp"
#include "model/fairness.hpp"

namespace arbiter {
namespace {

Reply reply_to_other_question(ProfiledEngine& engine, const Game& game, const Step& question) {
  const Case alone = case_of(game, question);
  std::vector<Reply> replies;
  engine.look_ahead({&alone, 1});
  engine.ask(alone, replies);
  return replies.back();
}

std::optional<Move> move_to_play_on(Game game, const Step& search, const Answer& answer) {
  const SearchReport* const report = std::get_if<SearchReport>(&answer);
  if (report == nullptr || !report->best || !is_legal(game.position(), *report->best)) return std::nullopt;
  game.play(*report->best);
  return is_fair_question(game.position(), search) && !ending(game.history()) ? report->best : std::nullopt;
}

}  // namespace

void ask_with_searches(ProfiledEngine& engine, Case& test_case, std::vector<Reply>& replies, int half_moves) {
  std::vector<Step>& steps = test_case.steps;
  Game game;
  bool is_new_game = true;
  while (replies.size() < steps.size()) {
    const Step step = steps[replies.size()];
    apply_step(game, step);
    is_new_game = is_new_game || starts_game(step.request);
    if (!is_question(step.request))
      replies.push_back({Done{}});
    else if (step.request != Request::Search && step.request != Request::Hash)
      replies.push_back(reply_to_other_question(engine, game, step));
    else if (!engine.can_be_given(game))
      replies.push_back({Unobserved{}});
    else if (step.request == Request::Hash)
      replies.push_back({.answer = key_in(engine.board_output(game)), .inferred = true});
    else
      replies.push_back(
          {.answer = engine.think(game, step.depth(), std::exchange(is_new_game, false)), .inferred = true});

    if (replies.size() == steps.size() && half_moves-- > 0)
      if (const std::optional<Move> move = move_to_play_on(game, step, replies.back().answer))
        steps.insert(steps.end(), {Step::play(*move), step});
  }
}

}  // namespace arbiter
