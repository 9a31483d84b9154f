#include "runner/schedule/scenario_results.hpp"

#include <algorithm>

#include "runner/triage/unconfirmed.hpp"

namespace arbiter {

void ScenarioResults::record(std::size_t scenario, const PreparedCase& prepared, const CaseCheck& check) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[scenario];
  entry.is_incomplete = entry.is_incomplete || prepared.is_incomplete;
  const std::vector<Mismatch> causes = root_mismatches(check.mismatches);
  for (const std::size_t step : prepared.explicit_questions) {
    const Outcome outcome = check.outcomes[step];
    entry.answered = entry.answered || outcome == Outcome::Right || outcome == Outcome::Wrong;
    // A wrong answer that triage does not confirm is no pass either.
    entry.is_incomplete = entry.is_incomplete || outcome == Outcome::Unobserved || outcome == Outcome::Wrong;
    for (const Mismatch& mismatch : check.mismatches) {
      if (mismatch.step != step) continue;
      for (const Mismatch& cause : causes)
        if (cause.fault == mismatch.fault || explains(cause, mismatch))
          entry.symptoms.push_back(symptom_of(prepared.test_case, cause));
    }
  }
}

Status ScenarioResults::status(std::size_t index, const Scenario& scenario,
                               const std::function<bool(const std::string&)>& confirmed) const {
  const Entry& entry = entries_[index];
  if (std::ranges::any_of(entry.symptoms, confirmed)) return Status::Fail;
  if (!entry.answered) return Status::Untested;
  // No request puts a resignation or a flag fall to an engine.
  const bool has_event =
      std::ranges::any_of(scenario.stages, [](const Stage& stage) { return stage.event.has_value(); });
  return entry.is_incomplete || has_event ? Status::Partial : Status::Pass;
}

}  // namespace arbiter
