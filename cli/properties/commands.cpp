// The built-in commands of `check_commands`, and the check that follows each command.
#include "adapters/in_process/driver.hpp"
#include "cli/properties/agreement.hpp"
#include "generators/rng.hpp"
#include "generators/samples/examination.hpp"
#include "model/fairness.hpp"
#include "model/move_kinds.hpp"

namespace arbiter::detail {
namespace {

bool is_over_for_engines(const Game& game) { return !has_legal_move(game.position()) || !may_play_on(game.history()); }

rc::Gen<GameChange> setting_up(std::string_view situation) {
  return rc::gen::map(gen::position(situation),
                      [](const Position& position) { return GameChange{.position = position}; });
}

rc::Gen<GameChange> next_change(const Game& game, const Capabilities& capabilities, Rng& rng) {
  const int roll = rng.below(100);
  const bool goes_back = rng.one_in(2);
  if (roll < 12 || (roll < 80 && game == Game()) || !capabilities.has(Request::Play))
    return setting_up(capabilities.chess960 && rng.one_in(6) ? "chess960" : "any");
  const bool may_undo = capabilities.has(Request::Undo) && !game.moves().empty();
  if (may_undo && (roll < 40 || is_over_for_engines(game))) return rc::gen::just(GameChange());
  if (is_over_for_engines(game)) return setting_up("any");
  // Random moves would seldom repeat a position.
  if (goes_back && game.moves().size() >= 2)
    if (const Move back = reversed(game.moves().end()[-2]); is_legal(game.position(), back))
      return rc::gen::just(GameChange{.move = GeneratedMove{back, to_san(game.position(), back)}});
  return rc::gen::map(gen::legal_move(game.position()),
                      [](const GeneratedMove& move) { return GameChange{.move = move}; });
}

// Adds the steps that lead from one game to the other, whatever command brought that about.
void add_steps_between(const Game& before, const Game& after, Case& changes) {
  const bool is_same_game = before.start() == after.start();
  const auto shared = static_cast<std::size_t>(
      is_same_game ? std::ranges::mismatch(before.moves(), after.moves()).in1 - before.moves().begin() : 0);
  if (is_same_game)
    changes.steps.insert(changes.steps.end(), before.moves().size() - shared, Step::undo());
  else
    changes.steps.push_back(Step::set_up(after.start()));
  for (const Move move : std::span(after.moves()).subspan(shared)) changes.steps.push_back(Step::play(move));
}

}  // namespace

bool GameChange::is_possible_in(const Game& game) const {
  if (!move) return position || !game.moves().empty();
  // After a shrink, the same move may be written in another way. It is then generated again.
  return may_play_on(game.history()) && is_legal(game.position(), *move) &&
         to_san(game.position(), *move) == move->text;
}

void GameChange::apply(Game& game) const { position ? game.restart(*position) : move ? game.play(*move) : game.undo(); }

void GameChange::run(const Game& game, Engine& engine) const {
  if (position) {
    if (position->variant != game.position().variant) engine.chess960(position->variant == Variant::Chess960);
    RC_ASSERT(engine.position(to_fen(*position)));
    return;
  }
  try {
    move ? engine.play(to_uci(*move)) : engine.undo();
  } catch (const std::exception&) {
    RC_SUCCEED_IF(move && may_refuse(game, *move));
    throw;
  }
}

void GameChange::show(std::ostream& out) const {
  if (position)
    showValue(*position, out << "set up ");
  else if (move)
    out << "play " << *move;
  else
    out << "undo";
}

struct EngineObserver::State {
  Comparison comparison;
  Game game{};
  Case changes{{Step::set_up(initial_position())}};
};

EngineObserver::EngineObserver(Engine& engine) : state_(std::make_shared<State>(State{Comparison(driver_of(engine))})) {
  // This also starts the driver, which would otherwise set the variant in the middle of the commands.
  RC_ASSERT(answers_agree_with(Game()));
  if (!state_->comparison.capabilities().has(Request::Play)) RC_TAG("not tested: play");
  if (!state_->comparison.capabilities().has(Request::Undo)) RC_TAG("not tested: undo");
}

std::function<rc::Gen<GameChange>(const Game&)> EngineObserver::changes() const {
  return [capabilities = state_->comparison.capabilities()](const Game& game) -> rc::Gen<GameChange> {
    return [capabilities, game](rc::Random random, int size) {
      Rng rng(random.split().next());
      return next_change(game, capabilities, rng)(random, size);
    };
  };
}

Agreement EngineObserver::answers_agree_with(const Game& game) {
  add_steps_between(state_->game, game, state_->changes);
  state_->game = game;
  const Comparison::Outcome outcome = state_->comparison.ask_after(state_->changes, every_question(game.position()));
  if (outcome.was_replayed && !outcome.error) RC_SUCCEED("The engine has ended the game, as it may.");
  return agreement_of(outcome, game, state_->comparison.capabilities());
}

}  // namespace arbiter::detail
