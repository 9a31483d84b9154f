#include "runner/comparison.hpp"

#include <algorithm>

#include "model/plausibility.hpp"
#include "runner/check/case_checker.hpp"
#include "runner/diagnose/diagnosis.hpp"
#include "runner/triage/triage.hpp"

namespace arbiter {
namespace {

constexpr std::size_t earlier_cases_kept = 64;

bool is_wrong_by_the_laws(const Mismatch& mismatch) { return mismatch.severity() == Severity::Error; }

}  // namespace

Comparison::Outcome Comparison::run(const Case& source, QuestionDensity density, std::uint64_t seed,
                                    std::uint64_t max_perft_leaves) {
  Case asked = prepare(source, {capabilities(), density, max_perft_leaves}, seed).test_case;
  if (std::ranges::none_of(asked.steps, is_question, &Step::request)) return {.is_tested = false};
  Outcome outcome = judge(asked, driver_->run({&asked, 1}).front());
  earlier_.push_back(std::move(asked));
  if (earlier_.size() > earlier_cases_kept) earlier_.pop_front();
  if (outcome.was_replayed) earlier_.clear();
  return outcome;
}

Comparison::Outcome Comparison::ask_after(const Case& changes, std::span<const Step> questions) {
  Case source = changes;
  source.steps.insert(source.steps.end(), questions.begin(), questions.end());
  PrepareOptions preparation{capabilities(), QuestionDensity::Thorough, few_leaves};
  // The changes are not sent, so they must not be put in another way.
  preparation.capabilities.add(Request::Play);
  preparation.capabilities.add(Request::Undo);
  preparation.skips_plausibility_check = true;
  const Case whole = prepare(source, preparation, changes.steps.size()).test_case;
  const auto first_question = std::ranges::find_if(whole.steps, is_question, &Step::request);
  if (first_question == whole.steps.end() || !made_plausible(game_after(changes)->start())) return {.is_tested = false};

  const Case asked{{first_question, whole.steps.end()}};
  Exchange exchange = std::move(driver_->run({&asked, 1}).front());
  exchange.replies.insert(exchange.replies.begin(), first_question - whole.steps.begin(), {Done{}});
  Outcome outcome = judge(whole, exchange);
  // Then the fault lies in the way by which the engine was brought here, and is no matter of chance.
  if (outcome.error && !outcome.error->reproducible) {
    const std::vector<Mismatch> mismatches = check_case(whole, exchange, driver_->info().declared).mismatches;
    outcome.error =
        diagnose(counterexample_of(whole, *std::ranges::find_if(mismatches, is_wrong_by_the_laws)), capabilities(), {});
  }
  return outcome;
}

Comparison::Outcome Comparison::judge(const Case& asked, const Exchange& exchange) {
  const std::vector<Mismatch> mismatches = check_case(asked, exchange, driver_->info().declared).mismatches;
  const std::vector<std::size_t> roots = root_of_each(mismatches);
  const std::vector<KnownFinding> none_known;
  // The number of tries bounds the shrinking, so that the finding does not depend on the machine's speed.
  const TriageContext context{
      *driver_, real_clock, {}, Deadline::max(), Deadline::max(), none_known, [this](CaseId id) {
        return earlier_.at(id.index);
      }};
  Outcome outcome;
  for (std::size_t i = 0; i < mismatches.size() && !outcome.error; ++i) {
    if (roots[i] != i || !is_wrong_by_the_laws(mismatches[i])) continue;
    UnconfirmedMismatch unconfirmed{.example = counterexample_of(asked, mismatches[i])};
    for (std::uint64_t index = 0; index < earlier_.size(); ++index) unconfirmed.earlier.push_back({.index = index});
    std::optional<Finding> finding = triage({unconfirmed}, context);
    outcome.was_replayed = true;
    if (finding && finding->severity == Severity::Error) outcome.error = std::move(finding);
  }
  if (outcome.was_replayed) driver_->stop();
  return outcome;
}

bool may_refuse(const Game& game, Move move) {
  const Case test_case = case_of(game, Step::play(move));
  Exchange exchange{.replies = std::vector<Reply>(test_case.steps.size(), {Done{}})};
  exchange.replies.back().answer = Refused{};
  return std::ranges::none_of(check_case(test_case, exchange).mismatches, is_wrong_by_the_laws);
}

}  // namespace arbiter
