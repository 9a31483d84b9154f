#include "runner/schedule/scenario_results.hpp"

#include <algorithm>

#include "specs/loader/cases.hpp"
#include "specs/loader/clause_requests.hpp"
#include "specs/loader/clauses.hpp"

namespace arbiter {
namespace {

bool is_left_whole(const Scenario& scenario, RequestSet left_out) {
  // The position after the moves does as well as the moves, unless the clause is about what they do.
  if (!requests_about(scenario).has(Request::Play)) left_out.remove(Request::Play);
  return left_out.empty() && !has_unaskable_part(scenario);
}

}  // namespace

bool can_be_asked_whole(const Scenario& scenario, const Capabilities& capabilities) {
  const std::vector<Case> cases = cases_of(scenario);
  if (cases.empty()) return false;
  const PreparedCase prepared = prepare(cases.front(), {capabilities, QuestionDensity::Basic}, 0);
  const RequestSet relevant = requests_about(scenario);
  const auto is_relevant = [&](std::size_t step) { return relevant.has(prepared.test_case.steps[step].request); };
  return is_left_whole(scenario, prepared.left_out) && std::ranges::any_of(prepared.explicit_questions, is_relevant);
}

void ScenarioResults::record(std::size_t scenario, const PreparedCase& prepared, const Exchange& exchange,
                             const CaseCheck& check, const std::vector<std::string>& symptoms) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[scenario];
  entry.left_out = entry.left_out | prepared.left_out;
  for (const std::size_t step : prepared.explicit_questions) {
    Answers& answers = entry.by_request[prepared.test_case.steps[step].request];
    const Outcome outcome = check.outcomes[step];
    // That a search chose some legal move says nothing about the move that the scenario is about.
    if (outcome == Outcome::Unobserved || (outcome == Outcome::Right && is_partial_list(exchange.replies[step].answer)))
      answers.some_unobserved = true;
    else if (outcome != Outcome::Tolerated)
      ++answers.judged;
  }
  for (std::size_t i = 0; i < check.mismatches.size(); ++i) {
    const Mismatch& mismatch = check.mismatches[i];
    Answers& answers = entry.by_request[mismatch.request];
    const bool is_explicit = std::ranges::binary_search(prepared.explicit_questions, mismatch.step);
    (is_explicit ? answers.symptoms : answers.other_symptoms).push_back(symptoms[i]);
  }
}

Status ScenarioResults::status(std::size_t index, const Scenario& scenario, const SymptomTest& is_reported,
                               const SymptomTest& is_error) const {
  const Entry& entry = entries_[index];
  const RequestSet relevant = requests_about(scenario);
  bool is_answered = false;
  bool is_whole = entry.is_finished && is_left_whole(scenario, entry.left_out);
  for (const auto& [request, answers] : entry.by_request) {
    if (std::ranges::any_of(answers.symptoms, is_reported)) return Status::Fail;
    is_answered = is_answered || (relevant.has(request) && answers.judged > 0);
    // A wrong answer that triage did not confirm is no pass either.
    if (answers.some_unobserved || !answers.symptoms.empty()) is_whole = false;
    if (relevant.has(request) && std::ranges::any_of(answers.other_symptoms, is_error)) is_whole = false;
  }
  return !is_answered ? Status::Untested : is_whole ? Status::Pass : Status::Partial;
}

void ScenarioResults::credit_clauses(std::size_t index, const Scenario& scenario, const SymptomTest& is_error,
                                     Result& result) const {
  for (const std::string& article : scenario.articles()) {
    // A clause that is not in our list, as in a user's own scenario, is about what its scenarios ask.
    const RequestSet relevant =
        find_clause(article) != nullptr ? requests_about(article).relevant : requests_about(scenario);
    for (const auto& [request, answers] : entries_[index].by_request) {
      if (!relevant.has(request)) continue;
      if (answers.judged > 0) result.articles[article] += answers.judged;
      if (answers.some_unobserved) result.articles_in_part.insert(article);
      if (const auto wrong = std::ranges::count_if(answers.symptoms, is_error)) result.wrong_answers[article] += wrong;
    }
  }
}

}  // namespace arbiter
