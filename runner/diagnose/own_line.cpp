// An answer of a UCI or xboard engine is our reading of what it printed. This puts the line itself in the finding.
#include <algorithm>
#include <arbiter/internal/phrases.hpp>

#include "adapters/dialects/output_parsing.hpp"
#include "runner/diagnose/diagnosis.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool is_line_of_answer(const std::string& line, const Mismatch& mismatch) {
  if (mismatch.is(MismatchType::TrueOrFalse))
    return read_result_line(line) || (line.starts_with("info ") && contains(line, " score "));
  const bool names_the_move = mismatch.move && contains(line, to_uci(*mismatch.move));
  if (mismatch.request == Request::Legal) return names_the_move || line.starts_with("bestmove ");
  const bool is_chosen_move = mismatch.inferred && line.starts_with("move ");
  return mismatch.request == Request::Moves && mismatch.is(MismatchType::ExtraMove) &&
         (names_the_move || is_chosen_move);
}

}  // namespace

void quote_own_line(Finding& finding, const Mismatch& mismatch, const std::vector<std::string>& output) {
  const auto line = std::find_if(output.rbegin(), output.rend(),
                                 [&](const std::string& one) { return is_line_of_answer(one, mismatch); });
  if (line == output.rend()) return;
  const std::string quoted = "`" + printable(trim(*line), 160) + "`";
  const bool stands_alone = mismatch.inferred && mismatch.request == Request::Moves;
  finding.actual = stands_alone ? quoted : finding.actual + ", by the line " + quoted;

  if (mismatch.fault != Fault(FaultKind::Missed, Request::Checkmate)) return;
  const Colour mated = game_after(finding.test_case)->position().to_move;
  const std::optional<ResultLine> result = read_result_line(*line);
  if (!result ||
      result->score != (mated == Colour::White ? ResultLine::Score::WhiteMates : ResultLine::Score::BlackMates))
    return;
  finding.expected = mated == Colour::White ? "0-1" : "1-0";
  finding.actual = quoted;
  finding.explanation += " The engine announces the wrong winner: " + the_player(opponent(mated)) + " has won.";
}

}  // namespace arbiter
