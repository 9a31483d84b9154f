#include "specs/loader/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "model/case_text.hpp"
#include "model/oracle_answer.hpp"
#include "specs/loader/clauses.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using Asked = const Expectation&;

std::string truth_word(bool value) { return value ? "true" : "false"; }
Move asked_move(Asked asked) { return moves_named(asked.argument).at(0); }
Colour asked_player(Asked asked) { return colour_named(asked.argument); }

// For a key that is a request of the protocol.
std::string answer_request(const ScenarioState& state, Asked asked) {
  const Answer answer = oracle_answer(state.history(), *question_of(asked), state.mate_test());
  if (const MoveList* const list = std::get_if<MoveList>(&answer)) return move_set(list->moves);
  return is<Refused>(answer) ? "refused" : is<Unobserved>(answer) ? "undecided" : to_text(answer);
}

std::string answer_illegal(const ScenarioState& state, Asked asked) {
  const auto refusal = why_illegal(state.position(), asked_move(asked));
  return std::string(refusal ? name(*refusal) : "false");
}

std::string answer_reach(const ScenarioState& state, Asked asked) {
  std::vector<std::string> targets;
  for (const Move move : legal_moves(state.position()))
    if (name(move.from) == asked.argument) targets.push_back(name(move.to));
  return word_set(targets);
}

// Stops soon after the limit, so that a mistyped depth does not run for days.
std::uint64_t perft_up_to(const Position& position, int depth, std::uint64_t limit) {
  if (depth <= 3) return perft(position, depth);
  std::uint64_t total = 0;
  for (const Move move : legal_moves(position))
    if (total <= limit) total += perft_up_to(play(position, move), depth - 1, limit - total);
  return total;
}

std::string answer_perft(const ScenarioState& state, Asked asked) {
  const std::uint64_t limit = parse_count(asked.value).value_or(1'000'000'000) + 5'000'000;
  const std::uint64_t count = perft_up_to(state.position(), std::stoi(asked.argument), limit);
  return count > limit ? fmt::format("more than {}", limit) : std::to_string(count);
}

std::string answer_dead(const ScenarioState& state, Asked /*asked*/) {
  bool proved = true;
  for (const Colour player : colours) {
    const CanMate answer = state.mate_test()(state.position(), player);
    if (answer == CanMate::Yes) return "false";
    proved = proved && answer == CanMate::No;
  }
  return proved ? "true" : "undecided";
}

std::string answer_ending(const ScenarioState& state, Asked /*asked*/) {
  const auto end = ending(state.history(), state.mate_test());
  return std::string(end ? name(*end) : "none");
}

std::string answer_result(const ScenarioState& state, Asked /*asked*/) {
  const auto outcome = state.ruled_game().outcome();
  return std::string(outcome ? name(outcome->score) : "none");
}

std::string answer_points(const ScenarioState& state, Asked asked) {
  const auto outcome = state.ruled_game().outcome();
  const auto score = outcome ? points(outcome->score, asked_player(asked)) : std::nullopt;
  return score ? fmt::format("{:g}", *score) : "none";
}

constexpr std::nullopt_t oracle_only = std::nullopt;

// clang-format off
constexpr auto expectation_table = std::to_array<ExpectationKey>({
    {"legal", Term::Move, Term::Truth, Needs::Position, Request::Legal, answer_request},
    {"illegal", Term::Move, Term::Reason, Needs::Position, Request::Legal, answer_illegal},
    {"only", Term::None, Term::MoveSet, Needs::Position, Request::Moves, answer_request},
    {"reach", Term::Square, Term::SquareSet, Needs::Position, Request::Moves, answer_reach},
    {"fen", Term::None, Term::Fen, Needs::Nothing, Request::Fen, answer_request},
    {"valid", Term::None, Term::Truth, Needs::Nothing, oracle_only,
     [](const ScenarioState& w, Asked) { return truth_word(w.has_legal_position()); }},
    {"squares", Term::Square, Term::Shade, Needs::Nothing, oracle_only,
     [](const ScenarioState&, Asked a) { return std::string(squares_named(a.argument).at(0).is_light() ? "light" : "dark"); }},
    {"san", Term::LegalMove, Term::San, Needs::Position, Request::San, answer_request},
    {"parse", Term::Text, Term::Reading, Needs::Position, Request::Parse, answer_request},
    {"perft", Term::Depth, Term::Count, Needs::Sequence, Request::Perft, answer_perft},

    {"occurrences", Term::None, Term::Count, Needs::Sequence, oracle_only,
     [](const ScenarioState& w, Asked) { return std::to_string(occurrences(w.history())); }},
    {"touch", Term::Squares, Term::MoveSet, Needs::Sequence, Request::Touch, answer_request},

    {"canmate", Term::Colour, Term::Truth, Needs::Search, Request::CanMate, answer_request},
    {"dead", Term::None, Term::Truth, Needs::Search, oracle_only, answer_dead},
    {"ending", Term::None, Term::Ending, Needs::Search, oracle_only, answer_ending},

    {"result", Term::None, Term::Result, Needs::Game, oracle_only, answer_result},
    {"points", Term::Colour, Term::Points, Needs::Game, oracle_only, answer_points},
    {"allowed", Term::None, Term::MoveSet, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked) { return move_set(w.ruled_game().allowed_moves()); }},
    {"offered", Term::Colour, Term::Truth, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked a) { return truth_word(w.ruled_game().has_offered_draw(asked_player(a))); }},
    {"illegal_moves", Term::Colour, Term::Count, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked a) { return std::to_string(w.ruled_game().illegal_moves(asked_player(a))); }},
    {"extra_time", Term::Colour, Term::Count, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked a) { return std::to_string(w.ruled_game().extra_time(asked_player(a)).count()); }},
    {"pace", Term::None, Term::Pace, Needs::Nothing, oracle_only,
     [](const ScenarioState& w, Asked) { return std::string(name(w.regulations().pace)); }},
    {"ruling", Term::None, Term::Decision, Needs::Ruling, oracle_only,
     [](const ScenarioState& w, Asked) { return std::string(name(w.last_ruling()->decision)); }},
    {"under", Term::None, Term::Article, Needs::Ruling, oracle_only,
     [](const ScenarioState& w, Asked) { return std::string(w.last_ruling()->article); }},
});
// clang-format on

template <typename Enum>
std::vector<std::string_view> names_up_to(Enum last, std::vector<std::string_view> more = {}) {
  std::vector<std::string_view> words;
  for (int i = 0; i <= static_cast<int>(last); ++i) words.push_back(name(static_cast<Enum>(i)));
  words.insert(words.end(), more.begin(), more.end());
  return words;
}

}  // namespace

std::span<const ExpectationKey> expectation_keys() {
  static const std::vector<ExpectationKey> keys = [] {
    std::vector<ExpectationKey> all(expectation_table.begin(), expectation_table.end());
    // Each true-or-false request that takes nothing is a key by its own name.
    for (const RequestInfo& row : request_table) {
      if (row.takes != Takes::Nothing || row.gives != Gives::Truth) continue;
      const Needs needs = row.request == Request::Drawn     ? Needs::Search
                          : counts_repetitions(row.request) ? Needs::Sequence
                                                            : Needs::Position;
      all.push_back({row.name, Term::None, Term::Truth, needs, row.request, answer_request});
    }
    return all;
  }();
  return keys;
}

const ExpectationKey& expectation_key(std::string_view name) {
  return *std::ranges::find(expectation_keys(), name, &ExpectationKey::name);
}

std::optional<Step> question_of(const Expectation& expectation) {
  const std::optional<Request> request = expectation_key(expectation.key).request;
  if (!request) return std::nullopt;
  switch (info_of(*request).takes) {
    case Takes::Nothing: return Step::ask(*request);
    case Takes::San: return Step::parse(expectation.argument);
    case Takes::Squares: return Step::touch(squares_named(expectation.argument));
    default: return parse_step(*request, expectation.argument);
  }
}

std::vector<std::string_view> words_of(Term term) {
  switch (term) {
    case Term::Reason: return names_up_to(Refusal::ExposesKing);
    case Term::Shade: return {"light", "dark"};
    case Term::Ending: return names_up_to(Ending::SeventyFiveMoves, {"none"});
    case Term::Result: return names_up_to(Score::Draw, {name(Score::Void), "none"});
    case Term::Points: return {"0", "0.5", "1"};
    case Term::Decision: return names_up_to(Decision::EndsGame);
    case Term::Pace: return names_up_to(Pace::Blitz);
    default: return {};
  }
}

std::string oracle_value(const ScenarioState& state, const Expectation& expectation) {
  return expectation_key(expectation.key).answer(state, expectation);
}

bool agrees(const Expectation& expectation, std::string_view answer) {
  if (expectation.key == "illegal" && expectation.value == "true") return answer != "false";
  if (expectation.key == "under") return is_within(answer, expectation.value);
  return expectation.value == answer;
}

}  // namespace arbiter
