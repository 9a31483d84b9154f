#include "runner/searches/opinion.hpp"

#include <algorithm>

namespace arbiter {

Opinion opinion_of(const SearchReport& report, const SearchExpectation& expected,
                   const SearchConventions& conventions) {
  if (!report.best) return Opinion::Unclear;
  const bool plays_for_it = std::ranges::count(expected.moves, *report.best) > 0;
  if (!conventions.gives_scores) {
    if (expected.needs_score) return Opinion::Unclear;
    // One that takes every move for a draw captures only by chance.
    if (!plays_for_it && report.score() == SearchScore{}) return Opinion::Unclear;
    // Any other quiet move may be a draw to the engine too.
    return plays_for_it                                              ? Opinion::Draw
           : std::ranges::count(expected.captures, *report.best) > 0 ? Opinion::Decided
                                                                     : Opinion::Unclear;
  }
  const std::optional<SearchScore> score = report.score();
  if (!score) return Opinion::Unclear;
  // A faulty key may take any move for a repetition.
  const bool is_by_any_move =
      expected.outcome == SearchExpectation::Outcome::NoDraw && expected.rule == SearchRule::Repetition;
  if (is_level(*score)) return plays_for_it || is_by_any_move ? Opinion::Draw : Opinion::Unclear;
  const int lead = expected.is_ahead ? score->value : -score->value;
  return lead >= (score->is_mate ? 1 : decisive_score) ? Opinion::Decided : Opinion::Unclear;
}

}  // namespace arbiter
