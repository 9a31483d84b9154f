#include "runner/searches/search_checker.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "runner/searches/opinion.hpp"
#include "search/forced_mate.hpp"

namespace arbiter {
namespace {

using Expected = SearchExpectation::Outcome;

// A longer way to mate is poor play, and breaks no Law.
bool still_mates(const Position& position, const SearchReport& report) {
  constexpr int half_moves_needed = 4;
  const std::optional<SearchScore> score = report.score();
  if (score && score->value >= (score->is_mate ? 1 : least_centipawns_for_mate)) return true;
  return position.halfmove_clock + half_moves_needed < fifty_move_clock &&
         forces_mate(play(position, *report.best), position.to_move, 1) == true;
}

bool has_second_occurrence(Game game, const std::vector<Move>& moves) {
  return std::ranges::any_of(moves, [&](Move move) {
    game.play(move);
    const bool repeats = occurrences(game.history()) > 1;
    game.undo();
    return repeats;
  });
}

bool can_be_held_to(const SearchExpectation& expected, const Game& game, int depth,
                    const SearchConventions& conventions) {
  if (depth < experiment_depth) return false;
  const bool only_seems_drawn = expected.outcome == Expected::NoDraw;
  switch (expected.rule) {
    case SearchRule::Mate:
    case SearchRule::Material: return conventions.finds_mates;
    case SearchRule::Repetition:
      return conventions.knows_repetition &&
             !(only_seems_drawn && conventions.draws_at_second && has_second_occurrence(game, expected.moves));
    case SearchRule::Clock: break;
  }
  return conventions.knows_fifty && !(only_seems_drawn && conventions.damps_from_the_root);
}

FaultKind fault_of_missing(const SearchExpectation& expected) {
  using enum FaultKind;
  const bool by_clock = expected.rule == SearchRule::Clock;
  if (expected.outcome == Expected::Mate) return SearchMateMissed;
  if (expected.outcome == Expected::Draw) return by_clock ? SearchFiftyMissed : SearchRepetitionMissed;
  return by_clock ? SearchFiftyCalled : SearchRepetitionCalled;
}

SearchCheck check_opinion(std::span<const Step> steps, const Game& game, const SearchReport& report,
                          const SearchConventions& conventions) {
  const SearchExpectation expected = search_expectation(steps);
  if (expected.outcome == Expected::Open) return {Outcome::Right};
  if (!can_be_held_to(expected, game, steps.back().depth(), conventions)) return {Outcome::Unobserved};
  bool is_right = std::ranges::count(expected.moves, *report.best) > 0;
  if (expected.outcome != Expected::Mate) {
    const Opinion opinion = opinion_of(report, expected, conventions);
    if (opinion == Opinion::Unclear) return {Outcome::Unobserved};
    is_right = (opinion == Opinion::Draw) == (expected.outcome == Expected::Draw);
  } else if (!is_right && still_mates(game.position(), report)) {
    return {Outcome::Tolerated};
  }
  if (is_right) return {.outcome = Outcome::Right, .rule = expected.rule};
  const Move at_issue = std::ranges::count(expected.moves, *report.best) > 0 ? *report.best : expected.moves.front();
  return {Outcome::Wrong,
          {Mismatch{.fault = fault_of_missing(expected), .actual = report, .move = at_issue}},
          expected.rule};
}

}  // namespace

SearchCheck check_search(std::span<const Step> steps, const Game& game, const SearchReport& report,
                         const SearchConventions& conventions) {
  const Position& position = game.position();
  const int depth = steps.back().depth();
  const bool is_best_legal = report.best && is_legal(position, *report.best);
  // An engine may take a dead position to be the end of the game.
  if (ending(game.history()) || (!is_best_legal && !line_to_mate(position))) return {Outcome::Tolerated};
  const std::optional<Mismatch> wrong = audit(game, depth, report, conventions);
  // A wrong line or claim must not hide what the choice of move shows.
  SearchCheck check = is_best_legal ? check_opinion(steps, game, report, conventions) : SearchCheck();
  if (!wrong) return check;
  check.outcome = Outcome::Wrong;
  check.mismatches.insert(check.mismatches.begin(), *wrong);
  return check;
}

}  // namespace arbiter
