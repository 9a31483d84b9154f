#include "adapters/probing/trials.hpp"

#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <cstdlib>

#include "adapters/dialects/search_cases.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool is_sensible_list(const Answer& answer, const Position& position) {
  const MoveList* const list = std::get_if<MoveList>(&answer);
  if (list == nullptr || !list->partial) return share_listed(answer, position) >= 0.5;
  // A partial list may be one illegal move, so it need only move a piece of the side to move.
  return !list->moves.empty() && position.board.holds(list->moves.front().from, position.to_move);
}

// A move that is illegal only because no kind of piece moves so.
Move impossible_leap(const Position& position, Kind kind) {
  const Piece piece{position.to_move, kind};
  const Square from =
      *std::ranges::find_if(squares, [&](Square square) { return position.board.holds(square, piece); });
  const auto will_do = [&](Square to) {
    const int files = std::abs(to.file() - from.file());
    const int ranks = std::abs(to.rank() - from.rank());
    if (position.board.is_occupied(to) || is_on_end_rank(to) || files == 0 || ranks < 3 || files == ranks) return false;
    Board after = position.board;
    after.clear(from);
    after.put(to, piece);
    return !is_attacked(after, after.king(piece.colour), opponent(piece.colour));
  };
  const auto to = std::ranges::find_if(squares, will_do);
  // In a check, every leap of a pawn may leave the king attacked.
  return to != squares.end() ? Move{from, *to} : impossible_leap(position, Kind::King);
}

// Some engines check only whose piece it is and whether the king is safe, and trust their GUI for the rest.
bool tells_moves_apart(ProfiledEngine& engine, const Case& trial, Answer& last) {
  const Position position = game_after(trial)->position();
  const auto says = [&](Move move, bool answer) {
    last = try_question(engine, trial, Step::legal(move));
    return last == Answer(answer);
  };
  const std::vector<Move> legal = legal_moves(position);
  const int accepted = (says(legal.front(), true) ? 1 : 0) + (says(legal[legal.size() / 2], true) ? 1 : 0) +
                       (says(legal.back(), true) ? 1 : 0);
  // SAN has no words for a leap, and cannot be read without knowing how the pieces move.
  if (engine.profile().san) return accepted >= 2;
  return accepted >= 2 && says(impossible_leap(position, Kind::King), false) &&
         says(impossible_leap(position, Kind::Pawn), false);
}

bool answers_sensibly(ProfiledEngine& engine, Request request, const Case& trial, Answer& last) {
  if (request == Request::Legal) return tells_moves_apart(engine, trial, last);
  const Position position = game_after(trial)->position();
  const int depth = std::min(2, engine.capabilities().max_perft_depth);
  last = try_question(engine, trial, request == Request::Perft ? Step::perft(depth) : Step::ask(request));
  if (request == Request::Moves) return is_sensible_list(last, position);
  if (request == Request::Perft) return is_near(last, perft(position, depth));
  const std::string fen = to_fen(position);
  return is<Fen>(last) && to_text(last).starts_with(fen.substr(0, fen.find(' ')));
}

}  // namespace

Case trial_case(Trial trial, bool sets_positions) {
  struct Row {
    std::string_view fen;
    std::string_view moves;
    std::string_view from_the_start;
  };
  // In the order of `Trial`.
  constexpr auto rows = std::to_array<Row>({
      {"3r2k1/1q3pp1/2n4p/8/8/1P2B2P/P4PP1/2R3K1 b - - 0 31", "", "e2e4 e7e5 g1f3 d8f6 b1c3 b8c6 a2a3"},
      {"8/5k2/1p6/8/8/2N3P1/8/6K1 w - - 0 52", "", "d2d4 e7e6 e2e4 f8b4"},
      {"6k1/5p2/8/1p6/8/4B2P/R7/7K w - - 0 44", "", "e2e3 h7h6 d1g4 a7a6"},
      {"", "", "a2a3 h7h6 h2h3 a7a6 b2b3"},
      {"", "", "e2e4 e7e5 d2d4 d8g5 a2a4 f8b4"},
      {"4r1k1/8/8/8/8/8/4Q3/4K3 w - - 0 40", "", "d2d4 e7e6 e2e4 f8b4"},
      {"6rk/6pp/8/4N3/8/8/8/K7 w - - 0 60", "e5g6", "e2e4 f7f6 d1h5"},
      {"r5nk/6pp/8/8/8/8/6PP/1R4NK w - - 0 40", "", "a2a3 a7a6"},
      {"7k/8/6K1/8/8/8/8/R7 w - - 0 60", "a1a8", "e2e4 f7f6 d2d4 g7g5 d1h5"},
      {"r7/8/8/8/8/6k1/8/7K b - - 0 60", "a8a1", "f2f3 e7e5 g2g4 d8h4"},
      {"7k/8/6K1/8/8/8/8/5Q2 w - - 0 60", "f1f7",
       "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6"},
  });
  const Row& row = rows.at(static_cast<std::size_t>(trial));
  if (sets_positions && !row.fen.empty()) return trial_case(row.fen, row.moves);
  return with_moves({{Step::set_up(initial_position())}}, row.from_the_start);
}

Case trial_case(std::string_view fen, std::string_view moves) {
  return with_moves({{Step::set_up(parse_fen(fen))}}, moves);
}

Case with_moves(Case steps, std::string_view moves) {
  for (const std::string& word : split_words(moves)) steps.steps.push_back(Step::play(*parse_uci(word)));
  return steps;
}

Exchange exchange_of(ProfiledEngine& engine, const std::function<void(std::vector<Reply>&)>& ask) {
  Exchange exchange;
  try {
    ask(exchange.replies);
  } catch (const EngineFailed& failure) {
    exchange.failure = failure.failure();
    exchange.log = engine.log();
  }
  return exchange;
}

Exchange put_case(ProfiledEngine& engine, const Case& test_case) {
  return exchange_of(engine, [&](std::vector<Reply>& replies) {
    replies.reserve(test_case.steps.size());
    if (!has_searches_or_keys(test_case)) return engine.ask(test_case, replies);
    Case copy = test_case;
    ask_with_searches(engine, copy, replies, 0);
  });
}

Answer try_question(ProfiledEngine& engine, Case steps, const Step& question) {
  steps.steps.push_back(question);
  engine.look_ahead({&steps, 1});
  const Exchange exchange = put_case(engine, steps);
  if (!exchange.failure) return exchange.replies.back().answer;
  engine.start();
  return Refused{exchange.failure->detail + "." + quote_log(exchange.log)};
}

std::optional<Move> try_search(ProfiledEngine& engine, const Game& game) try {
  return engine.search(game);
} catch (const EngineFailed&) {
  engine.start();
  return std::nullopt;
}

Printed output_of(ProfiledEngine& engine, const Game& game, const std::string& command, int depth) try {
  return {engine.capture_output(game, fill_in(command, game.position(), depth))};
} catch (const EngineFailed& failure) {
  engine.start();
  return {.failure = failure.kind};
}

double share_listed(const Answer& answer, const Position& position) {
  if (!is<MoveList>(answer)) return 0;
  const std::vector<Move>& listed = std::get<MoveList>(answer).moves;
  const std::vector<Move> legal = legal_moves(position);
  const auto is_listed = [&](Move move) { return std::ranges::find(listed, move) != listed.end(); };
  return static_cast<double>(std::ranges::count_if(legal, is_listed)) / static_cast<double>(legal.size());
}

bool is_near(const Answer& answer, std::uint64_t truth) {
  const Count* const count = std::get_if<Count>(&answer);
  return count != nullptr && count->value <= truth + truth / 4 && count->value >= truth - truth / 4;
}

std::optional<std::string> why_request_fails(ProfiledEngine& engine, Request request) {
  Answer last;
  int failures = 0;
  for (const Trial trial : quiet_trials) {
    if (answers_sensibly(engine, request, trial_case(trial, engine), last)) return std::nullopt;
    if (is<Refused>(last) && ++failures == 2) break;  // Each may have cost a whole time-out.
  }
  const std::string asked = "asked for '" + std::string(name(request)) + "' in plain positions, ";
  if (is<Refused>(last)) return asked + "it stopped answering: " + to_text(last);
  return asked + "it gave no answer that makes sense." + quote_log(engine.log());
}

int refusals_for_king_safety(ProfiledEngine& engine) {
  const auto refuses = [&](Trial trial, std::string_view move) {
    return try_question(engine, trial_case(trial, engine), Step::legal(*parse_uci(move))) == Answer(false) ? 1 : 0;
  };
  return refuses(Trial::InCheck, "c1g5") + refuses(Trial::Pinned, engine.profile().sets_positions ? "e2a2" : "g1f3");
}

std::optional<std::string> why_profile_fails(ProfiledEngine& engine) {
  const Capabilities capabilities = engine.capabilities();
  const Request moves = capabilities.has(Request::Moves) ? Request::Moves : Request::Legal;
  for (const Request request : {moves, Request::Perft, Request::Fen})
    if (auto failure = capabilities.has(request) ? why_request_fails(engine, request) : std::nullopt) return failure;
  return std::nullopt;
}

}  // namespace arbiter
