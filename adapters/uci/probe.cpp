// Finding out how an unknown UCI engine can be observed.
#include "adapters/probing/trials.hpp"
#include "adapters/uci/engine.hpp"

namespace arbiter {
namespace {

// A search may stop early where it sees a mate or a draw. Then a move that it leaves out proves nothing.
bool search_shows_all_moves(ProfiledEngine& engine) {
  const auto shows_all = [&](std::string_view fen) {
    const Answer answer = try_question(engine, trial_case(fen), Step::ask(Request::Moves));
    const MoveList* const list = std::get_if<MoveList>(&answer);
    const bool as_many_as_it_can = list != nullptr && list->partial && list->moves.size() > 1;
    return as_many_as_it_can || share_listed(answer, parse_fen(fen)) > 0.8;
  };
  // A mate in one; moves that allow a mate in one; moves that lose a queen; a draw one move away.
  return shows_all(before_mate) && shows_all("6k1/5ppp/8/8/8/8/8/R5K1 b - - 0 60") &&
         shows_all("3r2k1/5pp1/7p/8/8/7P/5PP1/3Q2K1 w - - 0 40") && shows_all("7k/8/8/8/8/8/P7/K7 w - - 99 90");
}

void learn_search(ProfiledEngine& engine) {
  engine.set(&Profile::search, SearchShows::AllMoves);
  const bool shows_all = search_shows_all_moves(engine);
  if (shows_all && !engine.capabilities().is_partly_observable(Request::Moves)) return;
  engine.set(&Profile::search, SearchShows::ChosenMove);
  if (why_request_fails(engine, Request::Legal))
    engine.set(&Profile::search, shows_all ? SearchShows::AllMoves : SearchShows::SomeMoves);
}

// No chess program asks for a search once the game is over, so an engine need not survive one.
void learn_search_without_moves(ProfiledEngine& engine) {
  engine.set(&Profile::search_without_moves, SearchWithoutMoves::Verdict);
  const auto confirms = [&](std::string_view fen, std::string_view move, Request ending) {
    return try_question(engine, trial_case(fen, move), Step::ask(ending)) == Answer(true);
  };
  if (confirms(before_mate, "a1a8", Request::Checkmate) && confirms(before_stalemate, "f1f7", Request::Stalemate))
    return;
  const auto lists_nothing = [&](std::string_view fen, std::string_view move) {
    const Answer answer = try_question(engine, trial_case(fen, move), Step::ask(Request::Moves));
    return is<MoveList>(answer) && std::get<MoveList>(answer).moves.empty();
  };
  const bool returns = !engine.profile().moves && engine.capabilities().has(Request::Moves) &&
                       lists_nothing(before_mate, "a1a8") && lists_nothing(before_stalemate, "f1f7");
  engine.set(&Profile::search_without_moves, returns ? SearchWithoutMoves::Returns : SearchWithoutMoves::Skip);
}

// The check leaves one reply, so even a search shows whether that last move arrived.
constexpr std::string_view before_check = "7k/7p/8/8/8/8/8/KR6 w - - 0 60";

// The first word of the answer after a check is given. It changes if the engine cut the command short.
std::string answer_after_check(ProfiledEngine& engine, const std::string& waiting_moves, std::size_t padded_length) {
  engine.adopt(engine.profile());  // Discards whatever the engine said about the rest of a line that it cut off.
  const Capabilities capabilities = engine.capabilities();
  Step question = capabilities.has(Request::Moves) ? Step::ask(Request::Moves) : Step::legal(*parse_uci("h8g7"));
  if (capabilities.has(Request::Perft)) question = Step::perft(1);
  if (capabilities.has(Request::Fen)) question = Step::ask(Request::Fen);
  engine.padded_length = padded_length;
  const Answer answer = try_question(engine, trial_case(before_check, waiting_moves + "b1b8"), question);
  engine.padded_length = 0;
  const std::string text = is<Refused>(answer) || is<Unobserved>(answer) ? "" : to_text(answer);
  return text.substr(0, text.find(' '));
}

// Many engines read commands into a buffer of fixed size. A game that is cut off there breaks no Law.
void learn_longest_command(ProfiledEngine& engine) {
  const std::string expected = answer_after_check(engine, "", 0);
  if (expected.empty()) return;
  std::size_t longest = std::string::npos;  // If even a short command fails, length is not the cause.
  // Each is a little under a usual size of buffer.
  for (const std::size_t length : {200, 450, 950, 1'950, 3'950, 7'950, 15'950, 31'950}) {
    std::string moves;
    while (before_check.size() + moves.size() < length) moves += "a1a2 h8g8 a2a1 g8h8 ";
    // Spaces are tried first, since moves would also fill a history that is too short, which is a fault. But not
    // every engine skips spaces.
    if (answer_after_check(engine, "", length) != expected && answer_after_check(engine, moves, 0) != expected) {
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
  learn_perft(engine, {"go perft {depth}", "perft {depth}", "divide {depth}", "splitperft {depth}", "dperft {depth}",
                       "perft divide {depth}", "go perft divide {depth}", "perft {depth} 1"});
  if (!profile.perft) learn_perft(engine, {"perft {depth} {fen}"});
  learn_board(engine, {"d", "fen", "print", "board", "display", "show"});
  if (!profile.moves) learn_search(engine);
  learn_search_without_moves(engine);
  learn_longest_command(engine);
  if ((profile.perft || profile.board) && (!profile.moves || !why_request_fails(engine, Request::Moves)))
    return std::nullopt;
  // As a last resort, we can still check that its best move is legal.
  for (const Position& position : {trial_positions().front(), initial_position()}) {
    const Answer answer = try_question(engine, {{Step::set_up(position)}}, Step::ask(Request::Moves));
    if (is<MoveList>(answer) && !std::get<MoveList>(answer).moves.empty()) return std::nullopt;
  }
  return "the engine speaks UCI, but shows no moves: not by 'go perft', 'perft', 'divide' and their like, nor by "
         "'go depth 1'.\n  When " +
         why_request_fails(engine, Request::Moves).value_or("");
}

}  // namespace arbiter
