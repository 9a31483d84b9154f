// Finding out how an unknown xboard engine can be observed.
#include <algorithm>

#include "adapters/probing/trials.hpp"
#include "adapters/xboard/engine.hpp"
#include "model/case_text.hpp"
#include "model/move_kinds.hpp"

namespace arbiter {
namespace {

// Does it announce a result anywhere along these moves? Too early or too late counts too: that is a fault to report.
bool announces(ProfiledEngine& engine, const Case& game, Request result) {
  Case asking;
  for (const Step& step : game.steps) {
    asking.steps.push_back(step);
    if (step.request == Request::Play) asking.steps.push_back(Step::ask(result));
  }
  const Exchange exchange = put_case(engine, asking);
  if (exchange.failure) engine.start();
  return std::ranges::count(exchange.replies, Answer(true), &Reply::answer) > 0;
}

std::string quiet_game(std::string_view fen, int half_moves) {
  Game game(parse_fen(fen));
  for (int ply = 0; ply < half_moves; ++ply)
    if (const std::vector<Move> moves = quiet_moves(game); !moves.empty()) game.play(moves.front());
  return to_uci_list(game.moves());
}

void learn_results(ProfiledEngine& engine) {
  std::vector<Request> announced;
  const auto learn = [&](Request result, std::string_view fen, std::string_view moves) {
    if (std::ranges::count(announced, result) > 0) return;
    engine.set(&Profile::results, std::vector{result});
    if (announces(engine, trial_case(fen, moves), result)) announced.push_back(result);
  };
  const auto learn_endings = [&] {
    learn(Request::Checkmate, before_mate, "a1a8");
    learn(Request::Checkmate, "r7/8/8/8/8/6k1/8/7K b - - 0 60", "a8a1");
    learn(Request::Stalemate, before_stalemate, "f1f7");
  };
  learn_endings();
  constexpr std::string_view rooks = "r5k1/6pp/8/8/8/8/6PP/1R4K1 w - - 0 40";
  const std::string there_and_back = "b1c1 a8b8 c1b1 b8a8 ";
  learn(Request::Threefold, rooks, there_and_back + there_and_back + there_and_back);
  learn(Request::Fifty, rooks, quiet_game(rooks, 104));
  learn(Request::Insufficient, "7k/8/8/8/8/8/1r6/K7 w - - 0 60", "a1b2");
  if (announced.empty()) {
    engine.set(&Profile::results_after, ResultsAfter::Go);
    learn_endings();
  }
  engine.set(&Profile::results, announced);
}

// With `undo`, the first move can be made twice.
bool takes_back(ProfiledEngine& engine) {
  const Step first = Step::play(*parse_uci("g1f3"));
  return is<Done>(try_question(engine, {{Step::set_up(initial_position()), first, Step::undo()}}, first));
}

}  // namespace

// A move list is not looked for: the protocol has none, and those made for debugging are often pseudo-legal.
std::optional<std::string> probe_xboard(ProfiledEngine& engine) {
  engine.set(&Profile::probing, Probing::SetUp);
  const std::optional<std::string> no_validator = why_request_fails(engine, Request::Legal);
  const bool undo = !no_validator && takes_back(engine);
  engine.set(&Profile::undo, undo);
  engine.set(&Profile::probing, no_validator ? Probing::None : (undo ? Probing::Undo : Probing::SetUp));
  learn_perft(engine, {"perft {depth}"});
  if (!no_validator) engine.set(&Profile::moves, std::nullopt);
  learn_board(engine, {"fen", "show fen", "getfen", "d"});
  if (no_validator && !engine.profile().perft && why_request_fails(engine, Request::Moves))
    return "the engine speaks xboard, but neither tells legal moves from illegal ones, nor counts with 'perft', nor "
           "moves on 'go'.\n  When " +
           *no_validator;
  learn_results(engine);
  return std::nullopt;
}

}  // namespace arbiter
