#include "adapters/probing/probe.hpp"

#include <algorithm>

#include "adapters/dialects/output_parsing.hpp"
#include "adapters/probing/learn_commands.hpp"
#include "adapters/probing/line_limit.hpp"
#include "adapters/probing/trials.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::string_view before_mate = "7k/8/6K1/8/8/8/8/R7 w - - 0 60";        // a1a8
constexpr std::string_view before_stalemate = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 60";  // f1f7

template <typename Change>
void change_profile(ProfiledEngine& engine, const Change& change) {
  Profile profile = engine.profile();
  change(profile);
  engine.adopt(profile);
}

Answer try_after(ProfiledEngine& engine, std::string_view fen, std::string_view moves, Request request) {
  Case test_case = trial_case(fen, moves);
  test_case.steps.push_back(Step::ask(request));
  return try_case(engine, test_case);
}

bool says(const Answer& answer, bool truth) { return answer == Answer(truth); }

// A search may stop early where it sees a mate or a draw. Then a move that it leaves out proves nothing.
bool search_shows_all_moves(ProfiledEngine& engine) {
  const auto shows_all = [&](std::string_view fen) {
    const Position position = parse_fen(fen);
    const Answer answer = try_question(engine, position, Step::ask(Request::Moves));
    const MoveList* const list = std::get_if<MoveList>(&answer);
    const bool as_many_as_it_can = list != nullptr && list->partial && list->moves.size() > 1;
    return as_many_as_it_can || share_listed(answer, position) > 0.8;
  };
  // A mate in one; moves that allow a mate in one; moves that lose a queen; a draw in sight.
  return shows_all(before_mate) && shows_all("6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 60") &&
         shows_all("3r2k1/5pp1/7p/8/8/7P/5PP1/3Q2K1 w - - 0 40") && shows_all("7k/8/8/8/8/8/P7/K7 w - - 99 90");
}

void learn_uci_search(ProfiledEngine& engine) {
  change_profile(engine, [](Profile& profile) { profile.search = SearchShows::AllMoves; });
  const bool shows_all = search_shows_all_moves(engine);
  if (shows_all && !engine.capabilities().has_in_part(Request::Moves)) return;
  change_profile(engine, [](Profile& profile) { profile.search = SearchShows::ChosenMove; });
  if (!why_request_fails(engine, Request::Legal)) return;
  change_profile(engine, [&](Profile& p) { p.search = shows_all ? SearchShows::AllMoves : SearchShows::SomeMoves; });
}

// No chess program asks for a search once the game is over, so an engine need not survive one.
void learn_uci_endings(ProfiledEngine& engine) {
  change_profile(engine, [](Profile& profile) { profile.search_without_moves = SearchWithoutMoves::Verdict; });
  if (says(try_after(engine, before_mate, "a1a8", Request::Checkmate), true) &&
      says(try_after(engine, before_stalemate, "f1f7", Request::Stalemate), true)) {
    return;
  }
  const Request question = engine.capabilities().has(Request::Moves) ? Request::Moves : Request::Checkmate;
  const bool returns = !engine.profile().moves && question == Request::Moves &&
                       says(try_after(engine, before_mate, "a1a8", question), "") &&
                       says(try_after(engine, before_stalemate, "f1f7", question), "");
  change_profile(engine, [&](Profile& profile) {
    profile.search_without_moves = returns ? SearchWithoutMoves::Returns : SearchWithoutMoves::Skip;
  });
}

std::optional<std::string> probe_uci(ProfiledEngine& engine) {
  learn_perft(engine, {"go perft {depth}", "perft {depth}", "divide {depth}", "splitperft {depth}", "dperft {depth}",
                       "perft divide {depth}", "go perft divide {depth}", "perft {depth} 1"});
  if (!engine.profile().perft) learn_perft(engine, {"perft {depth} {fen}"});
  learn_board(engine, {"d", "fen", "print", "board", "display", "show"});
  if (!engine.profile().moves) learn_uci_search(engine);
  learn_uci_endings(engine);
  learn_longest_command(engine);
  if (engine.profile().perft || engine.profile().board) {
    if (!engine.profile().moves || !why_request_fails(engine, Request::Moves)) return std::nullopt;
  }
  // An engine that searches can be accused of whatever it plays.
  for (const Position& position : {trial_positions().front(), initial_position()}) {
    const Answer answer = try_question(engine, position, Step::ask(Request::Moves));
    if (is<MoveList>(answer) && !std::get<MoveList>(answer).moves.empty()) return std::nullopt;
  }
  const std::string why = why_request_fails(engine, Request::Moves).value_or("");
  return "the engine speaks UCI, but shows no moves: not by 'go perft', 'perft', 'divide' and their like, nor by "
         "'go depth 1'.\n  When " +
         why;
}

// Does it announce a result anywhere along these moves? Too early or too late counts too: that is a fault to report.
bool announces(ProfiledEngine& engine, std::string_view fen, std::string_view moves, Request result) {
  const Case game = trial_case(fen, moves);
  Case asking;
  for (const Step& step : game.steps) {
    asking.steps.push_back(step);
    if (step.request == Request::Play) asking.steps.push_back(Step::ask(result));
  }
  std::vector<Reply> replies;
  try {
    engine.ask(asking, replies);
  } catch (const EngineFailed&) {
    engine.start();
  }
  return std::ranges::any_of(replies, [](const Reply& reply) { return says(reply.answer, true); });
}

// Quiet moves that repeat no position, by the oracle's choice.
std::string quiet_moves(std::string_view fen, int count) {
  std::vector<Position> game{parse_fen(fen)};
  std::string moves;
  for (int ply = 0; ply < count; ++ply) {
    for (const Move move : legal_moves(game.back())) {
      const Position next = play(game.back(), move);
      const auto repeats = [&](const Position& earlier) { return is_same_position(earlier, next); };
      if (next.halfmove_clock == 0 || is_in_check(next) || std::ranges::any_of(game, repeats)) continue;
      game.push_back(next);
      moves += to_uci(move) + " ";
      break;
    }
  }
  return moves;
}

void learn_xboard_results(ProfiledEngine& engine) {
  std::vector<Request> announced;
  const auto learn = [&](Request result, std::string_view fen, std::string_view moves) {
    if (std::ranges::find(announced, result) != announced.end()) return;
    change_profile(engine, [&](Profile& profile) { profile.results = {result}; });
    if (announces(engine, fen, moves, result)) announced.push_back(result);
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
  learn(Request::Fifty, rooks, quiet_moves(rooks, 104));
  learn(Request::Insufficient, "7k/8/8/8/8/8/1r6/K7 w - - 0 60", "a1b2");
  if (announced.empty()) {
    change_profile(engine, [](Profile& profile) { profile.results_after = ResultsAfter::Go; });
    learn_endings();
  }
  change_profile(engine, [&](Profile& profile) { profile.results = announced; });
}

// With `undo`, the first move can be made twice.
bool takes_back(ProfiledEngine& engine) {
  Case twice = trial_case(to_fen(initial_position()), "g1f3");
  twice.steps.push_back(Step::undo());
  twice.steps.push_back(Step::play(*parse_uci("g1f3")));
  const Answer answer = try_case(engine, twice);
  return !is<Refused>(answer) && !is<Unobserved>(answer);
}

// A move list is not looked for: the protocol has none, and those made for debugging are often pseudo-legal.
std::optional<std::string> probe_xboard(ProfiledEngine& engine) {
  change_profile(engine, [](Profile& profile) { profile.probing = Probing::SetUp; });
  const std::optional<std::string> no_validator = why_request_fails(engine, Request::Legal);
  const bool undo = !no_validator && takes_back(engine);
  change_profile(engine, [&](Profile& profile) {
    profile.undo = undo;
    profile.probing = no_validator ? Probing::None : (undo ? Probing::Undo : Probing::SetUp);
  });
  learn_perft(engine, {"perft {depth}"});
  if (!no_validator) change_profile(engine, [](Profile& profile) { profile.moves.reset(); });
  learn_board(engine, {"fen", "show fen", "getfen", "d"});
  if (no_validator && !engine.profile().perft && why_request_fails(engine, Request::Moves)) {
    return "the engine speaks xboard, but neither tells legal moves from illegal ones, nor counts with 'perft', nor "
           "moves on 'go'.\n  When " +
           *no_validator;
  }
  learn_xboard_results(engine);
  return std::nullopt;
}

}  // namespace

std::optional<std::string> probe(ProfiledEngine& engine) {
  // Each command that the engine chokes on costs a time-out.
  const std::chrono::milliseconds timeout = engine.conversation().timeout();
  engine.conversation().set_timeout(std::min(timeout, std::chrono::milliseconds(2000)));
  engine.conversation().set_trial(true);
  auto failure = engine.profile().protocol == "uci" ? probe_uci(engine) : probe_xboard(engine);
  engine.conversation().set_trial(false);
  engine.conversation().set_timeout(timeout);
  // Commands tried in vain may have switched something on.
  if (!failure) engine.start();
  return failure;
}

}  // namespace arbiter
