#include "reports/articles.hpp"

#include <algorithm>
#include <map>

#include "specs/loader/clauses.hpp"
#include "specs/loader/loader.hpp"

namespace arbiter {
namespace {

Status article_status(const Result& result, const ArticleOutcome& outcome) {
  for (const std::size_t place : outcome.findings)
    if (result.findings[place].severity == Severity::Error || result.strict) return Status::Fail;

  const auto scenarios_that = [&](Status wanted) {
    return static_cast<std::size_t>(std::ranges::count(outcome.scenarios, wanted, &ScenarioOutcome::status));
  };
  if (outcome.answers == 0 && scenarios_that(Status::Untested) == outcome.scenarios.size()) return Status::Untested;
  if (!result.cut_short.empty() || scenarios_that(Status::Pass) < outcome.scenarios.size()) return Status::Partial;
  // If some area was only partly observed, a clause with no scenario is partial.
  const bool any_unseen =
      std::ranges::any_of(result.areas, [](const auto& area) { return area.second.partly_observed; });
  return any_unseen && outcome.scenarios.empty() ? Status::Partial : Status::Pass;
}

}  // namespace

std::string chapter_of(const std::string& article) {
  if (const Clause* clause = find_clause(article)) return clause->chapter;
  const std::string first_part = article.substr(0, article.find('.'));
  for (const Clause& clause : clauses())
    if (is_within(clause.article, first_part)) return clause.chapter;
  return "Other rules";
}

std::vector<ArticleOutcome> by_article(const Result& result) {
  std::map<std::string, ArticleOutcome> found;
  for (const Clause& clause : clauses())
    if (clause.untestable.empty()) found.try_emplace(clause.article);
  for (const auto& [article, answers] : result.articles) found[article].answers = answers;
  for (const ScenarioOutcome& spec : result.scenarios) found[spec.article].scenarios.push_back(spec);
  // Some clauses, such as most of Article 1, are shown only by scenarios that name them under `also`.
  std::map<std::string, std::vector<ScenarioOutcome>> borrowed;
  for (const Scenario& scenario : builtin_scenarios())
    if (const auto spec = std::ranges::find(result.scenarios, scenario.id, &ScenarioOutcome::id);
        spec != result.scenarios.end())
      for (const std::string& article : scenario.also) borrowed[article].push_back(*spec);
  for (auto& [article, outcome] : found)
    if (outcome.scenarios.empty()) outcome.scenarios = borrowed[article];
  for (std::size_t i = 0; i < result.findings.size(); ++i) found[result.findings[i].article].findings.push_back(i);

  std::vector<ArticleOutcome> outcomes;
  outcomes.reserve(found.size());
  for (auto& [article, outcome] : found) {
    outcome.article = article;
    outcome.chapter = chapter_of(article);
    if (const Clause* clause = find_clause(article)) outcome.summary = clause->summary;
    outcome.status = article_status(result, outcome);
    outcomes.push_back(std::move(outcome));
  }
  std::ranges::stable_sort(outcomes, comes_before, &ArticleOutcome::article);
  return outcomes;
}

}  // namespace arbiter
