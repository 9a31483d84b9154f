#include "runner/triage/recheck.hpp"

#include "runner/check/case_checker.hpp"
#include "runner/searches/search_triage.hpp"
#include "runner/triage/triage.hpp"

namespace arbiter {

Recheck recheck(const KnownFinding& known, const TriageContext& context, SearchConventionsCache& search_conventions) {
  Driver& driver = context.driver;
  const PreparedCase prepared = prepare(known.test_case, {driver.info().capabilities, QuestionDensity::Thorough}, 0);
  const Case& test_case = prepared.test_case;
  if (test_case.steps.empty()) return {};
  driver.set_timeout(context.timeouts.full);
  Exchange exchange = driver.replay(test_case);
  const SearchConventions* const conventions =
      test_case.holds(Request::Search) ? &search_conventions.learn(driver) : nullptr;
  const CaseCheck check = check_case(test_case, exchange, driver.info().declared, conventions);
  if (check.mismatches.empty()) {
    // An answer that was not seen has not passed, and a fault that never repeated cannot be expected to.
    const bool is_whole = prepared.left_out.empty() || prepared.left_out == RequestSet{Request::Play};
    return {.has_passed = (check.outcomes.back() != Outcome::Unobserved || ends_unreachable(test_case.steps)) &&
                          is_whole && known.id != Fault(FaultKind::NotRepeatable).id()};
  }

  Counterexample example = counterexample_of(test_case, check.mismatches.back());
  example.is_minimal = true;
  std::optional<Finding> finding = example.mismatch.is_in_a_search()
                                       ? triage_search(example, {context, *conventions})
                                       : explained({example, std::move(exchange)}, context);
  if (!finding) return {};
  // The entry keeps its name from one version of ours to the next. It does not cover a crash that is new.
  finding->known = !example.mismatch.is(MismatchType::EngineFailure) || is_id_of_engine_failure(known.id);
  if (finding->known) finding->id = known.id;
  finding->source = "known findings";
  return {std::move(finding)};
}

}  // namespace arbiter
