// Finding out how an unknown UCI engine can be observed.
#include <algorithm>

#include "adapters/dialects/answers.hpp"
#include "adapters/probing/trials.hpp"
#include "adapters/uci/engine.hpp"
#include "adapters/uci/queries.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

bool searches_quickly(ProfiledEngine& engine) { return engine.conversation().spec.habits->searches.usual() < 100ms; }

void learn_uci_perft(ProfiledEngine& engine) {
  learn_perft(engine, {"go perft {depth}", "perft {depth}", "divide {depth}", "splitperft {depth}", "dperft {depth}",
                       "perft divide {depth}", "go perft divide {depth}", "perft {depth} 1"});
  if (!engine.profile().perft && engine.profile().sets_positions) learn_perft(engine, {"perft {depth} {fen}"});
}

// This only saves time: a perft that is not printed soon is followed by `isready` in any case.
void learn_whether_it_holds_output(ProfiledEngine& engine) {
  if (!engine.profile().perft || !engine.profile().perft->total) return;
  Conversation& conversation = engine.conversation();
  const Game game = trial_game(Trial::Sparse, engine);
  conversation.send(uci_position_command(game));
  conversation.send(fill_in(engine.profile().perft->send, game.position(), 1));
  PerftParser parser(*engine.profile().perft, 1);
  const Deadline deadline = conversation.deadline_in(300ms);
  try {
    while (const auto line = conversation.try_read(deadline))
      if (parser.read(*line)) return;
  } catch (const EngineFailed&) {
    return engine.start();
  }
  engine.start();
  engine.set(&Profile::holds_output, true);
}

std::string time_left(const std::string& time) { return " wtime " + time + " btime " + time + " winc 0 binc 0"; }

void learn_go(ProfiledEngine& engine) {
  const auto clocks = [](const std::string& time) { return "go" + time_left(time); };
  learn_search_form(engine,
                    {{{"go depth 1"}, 1200ms},
                     {{"go depth 2"}, 700ms, true},
                     {{"go movetime 10"}, 700ms},
                     {{clocks("300")}, 700ms},
                     {{clocks("3000")}, 1200ms},
                     {{"go infinite", "stop"}, 1000ms}},
                    {{{"go depth 1"}, 12s}, {{clocks("30000")}, 6s}});
}

// Does it print a line, or at least play a plain mate?
bool looks_ahead(ProfiledEngine& engine) try {
  const Game game(parse_fen("6k1/5ppp/8/8/8/8/8/1n1R2K1 w - - 0 80"));
  const Answer answer = engine.think(game, 3, true);
  const SearchReport* const report = std::get_if<SearchReport>(&answer);
  return report != nullptr &&
         (report->best == parse_uci("d1d8") ||
          std::ranges::any_of(report->lines, [](const SearchLine& line) { return !line.moves.empty(); }));
} catch (const EngineFailed&) {
  engine.start();
  return false;
}

// Some engines take a `go` that names no time to leave them none, and move without looking.
void learn_whether_depth_needs_clocks(ProfiledEngine& engine) {
  const std::vector<std::string> go = engine.profile().go;
  if (!contains(go.back(), "depth") || !engine.profile().sets_positions || engine.is_short_of_time() ||
      !searches_quickly(engine) || looks_ahead(engine))
    return;
  engine.set(&Profile::go, std::vector{go.back() + time_left("60000")});
  // With that much time, one that ignores the depth would think on.
  engine.conversation().search_limit = 100ms;
  const bool helps = looks_ahead(engine) && try_search(engine, trial_game(Trial::Opening, engine));
  engine.conversation().search_limit.reset();
  if (helps) return;
  engine.set(&Profile::go, go);
  engine.start();  // It may keep those clocks for the next search.
}

// A search may stop early where it sees a mate or a draw. Then a move that it leaves out proves nothing.
bool search_shows_all_moves(ProfiledEngine& engine) {
  const auto shows_all = [&](std::string_view fen) {
    const Answer answer = try_question(engine, trial_case(fen), Step::ask(Request::Moves));
    const MoveList* const list = std::get_if<MoveList>(&answer);
    const bool as_many_as_it_can = list != nullptr && list->partial && list->moves.size() > 1;
    return as_many_as_it_can || share_listed(answer, parse_fen(fen)) > 0.8;
  };
  // A mate in one; moves that allow a mate in one; moves that lose a queen; a draw one move away.
  return shows_all("7k/8/6K1/8/8/8/8/R7 w - - 0 60") && shows_all("6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 60") &&
         shows_all("3r2k1/5pp1/7p/8/8/7P/5PP1/3Q2K1 w - - 0 40") && shows_all("7k/8/8/8/8/8/P7/K7 w - - 99 90");
}

bool accepts_move_after_move(ProfiledEngine& engine) {
  Case steps = trial_case(Trial::Spare, engine);
  for (const Move move : legal_moves(game_after(steps)->position()))
    if (steps.steps.front().position().board.piece_on(move.from).kind == Kind::Rook)
      steps.steps.push_back(Step::legal(move));
  const Exchange exchange = put_case(engine, steps);
  if (exchange.failure) engine.start();
  return std::ranges::count(exchange.replies, Answer(true), &Reply::answer) == std::ssize(steps.steps) - 1;
}

// UCI lets an engine take the moves after `searchmoves` to be legal, and then it is no test of them.
bool checks_searchmoves(ProfiledEngine& engine) {
  const Step king_move = Step::legal(*parse_uci("e1e2"));
  // One that never answers is found out by the first question.
  return is<bool>(try_question(engine, trial_case(Trial::InCheck, engine), king_move)) &&
         refusals_for_king_safety(engine) == 2 && accepts_move_after_move(engine);
}

// Each of these moves is by far the best. One that is played unasked but refused by name is lost in `searchmoves`.
bool misreads_special_moves(ProfiledEngine& engine) {
  const auto misreads = [&](std::string_view fen, std::string_view word) {
    const Move move = *parse_uci(word);
    if (try_question(engine, trial_case(fen), Step::legal(move)) != Answer(false)) return false;
    engine.start();
    return try_search(engine, Game(parse_fen(fen))) == move;
  };
  return misreads("4rkr1/4p1p1/8/8/8/8/8/4K2R w K - 0 30", "e1g1") ||
         misreads("8/8/3q4/3Pp3/8/2bp4/3p2k1/3K4 w - e6 0 30", "d5e6");
}

bool search_underpromotes(ProfiledEngine& engine) {
  const Case promoting = trial_case("7k/P7/8/8/8/8/8/K7 w - - 0 60");
  return std::ranges::all_of(std::array{"a7a8r", "a7a8b", "a7a8n"}, [&](std::string_view word) {
    const Move move = *parse_uci(word);
    if (engine.capabilities().has(Request::Legal))
      return try_question(engine, promoting, Step::legal(move)) == Answer(true);
    const Answer answer = try_question(engine, promoting, Step::ask(Request::Moves));
    return is<MoveList>(answer) && std::ranges::count(std::get<MoveList>(answer).moves, move) > 0;
  });
}

void learn_what_a_search_shows(ProfiledEngine& engine) {
  // A search that is limited by time may end before it has been through all moves.
  const bool is_to_a_depth = contains(engine.profile().go.back(), "depth");
  if (!is_to_a_depth || !engine.profile().sets_positions || !searches_quickly(engine)) return;
  engine.set(&Profile::search, SearchShows::AllMoves);
  const bool shows_all = search_shows_all_moves(engine);
  if (!shows_all || engine.capabilities().is_partly_observable(Request::Moves)) {
    engine.set(&Profile::search, SearchShows::ChosenMove);
    if (!checks_searchmoves(engine) || misreads_special_moves(engine))
      engine.set(&Profile::search, shows_all ? SearchShows::AllMoves : SearchShows::SomeMoves);
  }
  if (engine.profile().search != SearchShows::SomeMoves)
    engine.set(&Profile::search_underpromotes, search_underpromotes(engine));
}

// No chess program asks for a search once the game is over, so an engine need not survive one.
void learn_search_without_moves(ProfiledEngine& engine) {
  engine.set(&Profile::search_without_moves, SearchWithoutMoves::Verdict);
  const auto answer = [&](Trial trial, Request request) {
    return try_question(engine, trial_case(trial, engine), Step::ask(request));
  };
  if (answer(Trial::WhiteMates, Request::Checkmate) == Answer(true) &&
      answer(Trial::Stalemate, Request::Stalemate) == Answer(true))
    return;
  const auto lists_nothing = [&](Trial trial) {
    const Answer list = answer(trial, Request::Moves);
    return is<MoveList>(list) && std::get<MoveList>(list).moves.empty();
  };
  const bool returns = !engine.profile().moves && engine.capabilities().has(Request::Moves) &&
                       lists_nothing(Trial::WhiteMates) && lists_nothing(Trial::Stalemate);
  engine.set(&Profile::search_without_moves, returns ? SearchWithoutMoves::Returns : SearchWithoutMoves::Skip);
}

// The first word of the answer after a check that leaves one reply, so that even a search shows whether the last move
// arrived. The command is made as long as `length`, by spaces or by moves that lead nowhere.
std::string answer_after_check(ProfiledEngine& engine, std::size_t length, bool by_moves = false) {
  engine.adopt(engine.profile());  // Discards whatever the engine said about the rest of a line that it cut off.
  const Case check = trial_case(Trial::OneReply, engine);
  const Game game = *game_after(check);
  const Capabilities capabilities = engine.capabilities();
  Step question =
      capabilities.has(Request::Moves) ? Step::ask(Request::Moves) : Step::legal(legal_moves(game.position())[0]);
  if (capabilities.has(Request::Fen)) question = Step::ask(Request::Fen);
  if (capabilities.has(Request::Perft) && !capabilities.has(Request::Fen)) question = Step::perft(1);
  if (engine.profile().moves) question = Step::ask(Request::Moves);

  const std::string_view lap = engine.profile().sets_positions ? "a1a2 g8f8 a2a1 f8g8 " : "g1f3 g8f6 f3g1 f6g8 ";
  Case steps{{check.steps.front()}};
  for (std::size_t size = uci_position_command(game).size(); by_moves && size < length; size += lap.size())
    steps = with_moves(std::move(steps), lap);
  steps.steps.insert(steps.steps.end(), check.steps.begin() + 1, check.steps.end());
  engine.padded_length = by_moves ? 0 : length;
  const Answer answer = try_question(engine, steps, question);
  engine.padded_length = 0;
  const std::string text = is<Refused>(answer) || is<Unobserved>(answer) ? "" : to_text(answer);
  return text.substr(0, text.find(' '));
}

// Many engines read commands into a buffer of fixed size. A game that is cut off there breaks no Law.
void learn_longest_command(ProfiledEngine& engine) {
  // Each is a little under a usual size of buffer.
  constexpr std::array<std::size_t, 8> lengths{200, 450, 950, 1'950, 3'950, 7'950, 15'950, 31'950};
  if (engine.is_short_of_time() && !searches_quickly(engine) && !engine.profile().perft)
    return engine.set(&Profile::longest_command, lengths.front());
  const std::string expected = answer_after_check(engine, 0);
  if (expected.empty() || answer_after_check(engine, lengths.back()) == expected) return;
  engine.start();
  std::size_t longest = std::string::npos;  // If even a short command fails, length is not the cause.
  for (const std::size_t length : lengths) {
    // Spaces are tried first, since moves would also fill a history that is too short, which is a fault. But not
    // every engine skips spaces.
    const bool is_out_of_time = engine.is_short_of_time() && length > lengths.front();
    if (is_out_of_time ||
        (answer_after_check(engine, length) != expected && answer_after_check(engine, length, true) != expected)) {
      engine.start();
      engine.set(&Profile::longest_command, longest);
      return;
    }
    longest = length;
  }
}

}  // namespace

std::optional<std::string> probe_uci(ProfiledEngine& engine) {
  const Profile& profile = engine.profile();
  learn_uci_perft(engine);
  learn_go(engine);
  const bool searches = profile.search != SearchShows::Nothing;
  if (!profile.perft && !(searches && searches_given_positions(engine))) {
    engine.set(&Profile::sets_positions, false);
    learn_uci_perft(engine);
  }
  if (!profile.perft && !searches)
    return "the engine speaks UCI, but shows no moves: not by 'go perft', 'perft', 'divide' and their like, nor by a "
           "search with 'depth', 'movetime' or 'wtime'." +
           quote_log(engine.log());
  if (searches) learn_whether_depth_needs_clocks(engine);
  learn_whether_it_holds_output(engine);
  if (searches) drop_pseudo_legal_perft(engine);
  if (searches && !profile.moves) learn_what_a_search_shows(engine);
  learn_board(engine, {"d", "fen", "print", "board", "display", "show"});
  learn_longest_command(engine);
  if (searches && !engine.is_short_of_time()) learn_search_without_moves(engine);
  return std::nullopt;
}

}  // namespace arbiter
