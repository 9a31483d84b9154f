#include "generators/samples/examination.hpp"

#include <algorithm>

#include "generators/notation/spellings.hpp"
#include "generators/questions.hpp"
#include "model/fairness.hpp"

namespace arbiter {

// Few of these are sampled, so a wrong answer is asked for again when the position has been shrunk.
std::vector<Step> every_question(const Position& position) {
  constexpr std::size_t illegal_moves_asked = 24;
  std::vector<Step> steps{Step::ask_all()};
  const std::vector<Move> legal = legal_moves(position);
  Rng rng(1);
  const std::vector<Move> illegal = near_misses(position, legal, rng, illegal_moves_asked);
  for (const std::vector<Move>* moves : {&legal, &illegal})
    for (const Move move : *moves) steps.push_back(Step::legal(move));
  for (const Move move : legal) {
    steps.insert(steps.end(), {Step::san(move), Step::parse(to_san(position, move)),
                               Step::lenient(to_san(position, move)), Step::describe(move), Step::gives_check(move)});
    for (std::string& text : confusable_sans(position, move)) steps.push_back(Step::parse(std::move(text)));
    if (std::optional<std::string> text = ambiguous_san(position, move, rng))
      steps.push_back(Step::parse(std::move(*text)));
  }
  for (const Move move : illegal)
    if (std::optional<std::string> text = illegal_san(position, move)) steps.push_back(Step::parse(std::move(*text)));
  steps.push_back(Step::ask(Request::Captures));
  for (const Square square : squares)
    if (position.board.is_occupied(square))
      steps.insert(steps.end(), {Step::from(square), Step::attackers(square, Colour::White),
                                 Step::attackers(square, Colour::Black)});
  for (const Colour player : colours) steps.push_back(Step::can_mate(player));
  // Those that would take long are left out later.
  for (int depth = 1; depth <= 4; ++depth) steps.push_back(Step::perft(depth));
  return steps;
}

Case examination_of(const Game& game, const Capabilities& capabilities) {
  std::vector<Step> steps{Step::set_up(game.start())};
  for (const Move move : game.moves()) steps.insert(steps.end(), {Step::ask_all(), Step::play(move)});
  std::ranges::move(every_question(game.position()), std::back_inserter(steps));
  for (const Move move : legal_moves(game.position()))
    steps.insert(steps.end(), {Step::play(move), Step::ask(Request::Fen), Step::ask(Request::Moves),
                               Step::ask(Request::Check), Step::undo()});
  if (capabilities.has(Request::Undo)) {
    steps.push_back(Step::ask_all());
    for (std::size_t i = 0; i < game.moves().size(); ++i) steps.insert(steps.end(), {Step::undo(), Step::ask_all()});
  }
  if (!game.moves().empty()) steps.insert(steps.end(), {Step::set_up(game.position()), Step::ask_all()});
  return {std::move(steps)};
}

}  // namespace arbiter
