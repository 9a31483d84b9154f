#include "cli/properties/agreement.hpp"

#include "adapters/in_process/driver.hpp"
#include "generators/samples/examination.hpp"
#include "model/fairness.hpp"
#include "model/plausibility.hpp"
#include "reports/terminal.hpp"

namespace arbiter {
namespace {

// RapidCheck catches the first base, and other test frameworks the second.
struct NotTested : rc::detail::CaseResult, std::runtime_error {
  explicit NotTested(const std::string& why) : CaseResult(Type::Discard, why), std::runtime_error(why) {}
};

// So that different games get different samples of questions. Pieces are left out, so that a shrink mostly keeps its
// own.
std::uint64_t seed_of_questions(const Game& game) {
  return game.start().board.king(Colour::White).index() * 64 + game.start().board.king(Colour::Black).index();
}

}  // namespace

Agreement agreement_of(const Comparison::Outcome& outcome, const Game& game, const Capabilities& capabilities) {
  if (outcome.error) return {outcome.error->id, outcome.error->article, to_text(*outcome.error)};
  if (outcome.is_tested) return {};
  if (game.start().variant == Variant::Chess960 && !capabilities.chess960)
    throw NotTested("Not tested: the game is Chess960, and the engine has no `chess960`.");
  throw NotTested("Not tested: no game can reach " + to_fen(game.start()) + ", so engines may differ on it.");
}

Agreement agrees_with_oracle(Engine& engine, const Game& game) {
  Comparison comparison(driver_of(engine));
  const Capabilities& capabilities = comparison.capabilities();
  if (!made_plausible(game.start())) return agreement_of({.is_tested = false}, game, capabilities);
  // Moves after an automatic draw are not sent, so the questions about the last position must come before them.
  Game played(game.start());
  for (const Move move : game.moves())
    if (may_play_on(played.history())) played.play_unchecked(move);
  const Case examination = examination_of(played, capabilities);
  return agreement_of(comparison.run(examination, QuestionDensity::Thorough, seed_of_questions(game), few_leaves), game,
                      capabilities);
}

Agreement agrees_with_oracle(Engine& engine, const Position& position) {
  return agrees_with_oracle(engine, Game(position));
}

std::ostream& operator<<(std::ostream& out, const Agreement& agreement) {
  return out << (agreement ? "The engine agrees with the oracle." : agreement.report);
}

}  // namespace arbiter
