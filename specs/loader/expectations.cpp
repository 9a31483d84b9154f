#include "specs/loader/expectations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <arbiter/internal/touch.hpp>

#include "specs/loader/clauses.hpp"
#include "specs/loader/terms.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using Asked = const Expectation&;

std::string truth_word(bool value) { return value ? "true" : "false"; }
Move asked_move(Asked asked) { return moves_named(asked.argument).at(0); }
Colour asked_player(Asked asked) { return colour_named(asked.argument); }

// Mate ends the game before any draw rule applies.
std::string unless_mate(const ScenarioState& state, bool value) {
  return truth_word(value && !is_checkmate(state.position()));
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

std::string answer_parse(const ScenarioState& state, Asked asked) {
  try {
    return to_uci(parse_san(state.position(), asked.argument));
  } catch (const NotationError&) {
    return "refused";
  }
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

std::string answer_can_mate(const ScenarioState& state, Asked asked) {
  const CanMate answer = state.mate_test()(state.position(), asked_player(asked));
  return answer == CanMate::Undecided ? "undecided" : truth_word(answer == CanMate::Yes);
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

std::string answer_drawn(const ScenarioState& state, Asked asked) {
  const std::string end = answer_ending(state, asked);
  return truth_word(end != "none" && end != name(Ending::Checkmate));
}

std::string answer_result(const ScenarioState& state, Asked /*asked*/) {
  const auto outcome = state.game().outcome();
  return std::string(outcome ? name(outcome->score) : "none");
}

std::string answer_points(const ScenarioState& state, Asked asked) {
  const auto outcome = state.game().outcome();
  const auto score = outcome ? points(outcome->score, asked_player(asked)) : std::nullopt;
  return score ? fmt::format("{:g}", *score) : "none";
}

constexpr ExpectationKey flag_key(std::string_view word, Needs needs, Request request,
                                  std::string (*answer)(const ScenarioState&, Asked)) {
  return {word, Term::None, Term::Truth, needs, request, answer};
}

constexpr std::nullopt_t oracle_only = std::nullopt;

// clang-format off
constexpr auto expectation_table = std::to_array<ExpectationKey>({
    {"legal", Term::Move, Term::Truth, Needs::Position, Request::Legal,
     [](const ScenarioState& w, Asked a) { return truth_word(is_legal(w.position(), asked_move(a))); }},
    {"illegal", Term::Move, Term::Reason, Needs::Position, Request::Legal, answer_illegal},
    {"only", Term::None, Term::MoveSet, Needs::Position, Request::Moves,
     [](const ScenarioState& w, Asked) { return move_set(legal_moves(w.position())); }},
    {"reach", Term::Square, Term::SquareSet, Needs::Position, Request::Moves, answer_reach},
    {"fen", Term::None, Term::Fen, Needs::Nothing, Request::Fen,
     [](const ScenarioState& w, Asked) { return to_fen(w.position()); }},
    {"valid", Term::None, Term::Truth, Needs::Nothing, oracle_only,
     [](const ScenarioState& w, Asked) { return truth_word(w.has_legal_position()); }},
    {"squares", Term::Square, Term::Shade, Needs::Nothing, oracle_only,
     [](const ScenarioState&, Asked a) { return std::string(squares_named(a.argument).at(0).is_light() ? "light" : "dark"); }},
    {"san", Term::LegalMove, Term::San, Needs::Position, Request::San,
     [](const ScenarioState& w, Asked a) { return to_san(w.position(), asked_move(a)); }},
    {"parse", Term::Text, Term::Reading, Needs::Position, Request::Parse, answer_parse},
    {"perft", Term::Depth, Term::Count, Needs::Sequence, Request::Perft, answer_perft},

    flag_key("check", Needs::Position, Request::Check,
             [](const ScenarioState& w, Asked) { return truth_word(is_in_check(w.position())); }),
    flag_key("checkmate", Needs::Position, Request::Checkmate,
             [](const ScenarioState& w, Asked) { return truth_word(is_checkmate(w.position())); }),
    flag_key("stalemate", Needs::Position, Request::Stalemate,
             [](const ScenarioState& w, Asked) { return truth_word(is_stalemate(w.position())); }),
    flag_key("insufficient", Needs::Position, Request::Insufficient,
             [](const ScenarioState& w, Asked) { return truth_word(is_dead_by_material(w.position())); }),
    flag_key("threefold", Needs::Sequence, Request::Threefold,
             [](const ScenarioState& w, Asked) { return truth_word(may_claim(w.history(), Claim::Threefold)); }),
    flag_key("fivefold", Needs::Sequence, Request::Fivefold,
             [](const ScenarioState& w, Asked) { return truth_word(is_fivefold(w.history())); }),
    flag_key("fifty", Needs::Position, Request::Fifty,
             [](const ScenarioState& w, Asked) { return unless_mate(w, may_claim(w.history(), Claim::FiftyMoves)); }),
    flag_key("seventyfive", Needs::Position, Request::SeventyFive,
             [](const ScenarioState& w, Asked) { return unless_mate(w, is_seventy_five_moves(w.position())); }),
    flag_key("claimable", Needs::Sequence, Request::Claimable,
             [](const ScenarioState& w, Asked) { return unless_mate(w, may_claim_draw(w.history())); }),
    {"occurrences", Term::None, Term::Count, Needs::Sequence, oracle_only,
     [](const ScenarioState& w, Asked) { return std::to_string(occurrences(w.history())); }},
    {"touch", Term::Squares, Term::MoveSet, Needs::Sequence, Request::Touch,
     [](const ScenarioState& w, Asked a) { return move_set(moves_after_touching(w.position(), squares_named(a.argument))); }},

    {"canmate", Term::Colour, Term::Truth, Needs::Search, Request::CanMate, answer_can_mate},
    {"dead", Term::None, Term::Truth, Needs::Search, oracle_only, answer_dead},
    flag_key("drawn", Needs::Search, Request::Drawn, answer_drawn),
    {"ending", Term::None, Term::Ending, Needs::Search, oracle_only, answer_ending},

    {"result", Term::None, Term::Result, Needs::Game, oracle_only, answer_result},
    {"points", Term::Colour, Term::Points, Needs::Game, oracle_only, answer_points},
    {"allowed", Term::None, Term::MoveSet, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked) { return move_set(w.game().allowed_moves()); }},
    {"offered", Term::Colour, Term::Truth, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked a) { return truth_word(w.game().has_offered_draw(asked_player(a))); }},
    {"illegal_moves", Term::Colour, Term::Count, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked a) { return std::to_string(w.game().illegal_moves(asked_player(a))); }},
    {"extra_time", Term::Colour, Term::Count, Needs::Game, oracle_only,
     [](const ScenarioState& w, Asked a) { return std::to_string(w.game().extra_time(asked_player(a)).count()); }},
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

std::span<const ExpectationKey> expectation_keys() { return expectation_table; }

const ExpectationKey& expectation_key(std::string_view name) {
  return *std::ranges::find(expectation_table, name, &ExpectationKey::name);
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

std::string oracle_answer(const ScenarioState& state, const Expectation& expectation) {
  return expectation_key(expectation.key).answer(state, expectation);
}

bool agrees(const Expectation& expectation, std::string_view answer) {
  if (expectation.key == "illegal" && expectation.value == "true") return answer != "false";
  if (expectation.key == "under") return is_within(answer, expectation.value);
  return expectation.value == answer;
}

}  // namespace arbiter
