#include "runner/second_protocol.hpp"

#include <algorithm>

#include "adapters/process/interrupt.hpp"
#include "support/errors.hpp"

namespace arbiter {
namespace {

Plan first_plan(Plan plan) {
  plan.is_part_of_a_run = true;
  if (plan.end != Deadline::max())
    plan.end -= std::min<Clock::Duration>((plan.end - plan.clock->now()) / 3, 6 * plan.time);
  return plan;
}

// The two protocols share the move generator, so the second needs few cases to show what is its own.
Plan second_plan(Plan plan, const Result& first) {
  constexpr std::uint64_t most_cases = 1'000;
  plan.has_searches = first.searches == 0;
  plan.games.clear();
  plan.families.clear();
  plan.has_unreachable = false;
  plan.baseline.reset();
  plan.records_baseline = false;
  plan.time = std::min<std::chrono::milliseconds>(plan.time / 2, std::chrono::seconds(5));
  if (plan.cases) plan.cases = std::min(*plan.cases, most_cases);
  return plan;
}

Status combined(Status first, Status second) {
  for (const Status outcome : {Status::Fail, Status::Pass, Status::Partial})
    if (first == outcome || second == outcome) return outcome;
  return Status::Untested;
}

// What either protocol showed in full has been tested in full.
void add_what_was_seen(Result& total, const Result& part) {
  const bool is_whole = ran_in_full(part);
  for (const auto& [area, record] : part.areas) {
    AreaRecord& sum = total.areas[area];
    sum.answers += record.answers;
    sum.partly_observed = sum.partly_observed && (record.partly_observed || !is_whole);
    std::erase_if(sum.untested,
                  [&](const std::string& request) { return std::ranges::count(record.untested, request) == 0; });
  }
  for (const auto& [article, answers] : part.articles) {
    if (is_whole && !part.articles_in_part.contains(article))
      total.articles_in_part.erase(article);
    else if (!total.articles.contains(article))
      total.articles_in_part.insert(article);
    total.articles[article] += answers;
  }
  for (const auto& [subject, count] : part.wrong_answers) total.wrong_answers[subject] += count;
  for (std::size_t i = 0; i < total.scenarios.size(); ++i)
    total.scenarios[i].status = combined(total.scenarios[i].status, part.scenarios[i].status);
  for (std::size_t i = 0; i < total.coverage.size(); ++i)
    for (const auto& [cell, count] : part.coverage[i].cells) total.coverage[i].cells[cell] += count;
  total.searches += part.searches;
  if (total.search_facts.empty()) total.search_facts = part.search_facts;
  total.positions += part.positions;
  total.unobserved += part.unobserved;
  total.search_only = total.search_only && part.search_only;
}

void add_findings(Result& total, const Result& part) {
  const std::vector<Finding> of_the_first = total.raw_findings;
  for (Finding finding : part.raw_findings) {
    const auto is_same = [&](const Finding& other) {
      return other.id == finding.id && other.severity <= finding.severity;
    };
    if (std::ranges::any_of(of_the_first, is_same)) continue;
    finding.protocol = part.engine.protocol;
    finding.symptom += " by " + part.engine.protocol;
    total.raw_findings.push_back(std::move(finding));
  }
  total.findings = deduplicate(total.raw_findings);

  for (const std::string& id : part.stale_known)
    if (std::ranges::count(total.stale_known, id) == 0) total.stale_known.push_back(id);
  for (const Finding& finding : total.raw_findings)
    if (finding.first_case.kind == SourceKind::Known) std::erase(total.stale_known, finding.id);
}

void add_second_run(Result& total, const Result& part) {
  add_what_was_seen(total, part);
  add_findings(total, part);
  total.cut_short = part.cut_short;
  total.observed.push_back("It also speaks " + part.engine.protocol + ", and was tested by that too" +
                           (part.out_of_time ? ", as far as time allowed:" : ":"));
  total.observed.insert(total.observed.end(), part.observed.begin(), part.observed.end());
}

}  // namespace

Result certify_by_both(const Plan& plan, const DriverFactory& first, const std::string& second_protocol,
                       const std::function<DriverFactory()>& connect_second) {
  const Deadline start = plan.clock->now();
  Result result = certify(first_plan(plan), first);
  std::string why_not = result.cut_short.empty() ? "" : "the run ended first";
  try {
    if (why_not.empty()) add_second_run(result, certify(second_plan(plan, result), connect_second()));
  } catch (const CannotDrive&) {
    why_not = "it could not be driven (`arbiter certify --protocol " + second_protocol + "` says why)";
  } catch (const Interrupted&) {
    why_not = result.cut_short = "interrupted";
  }
  if (!why_not.empty()) {
    result.observed.push_back("It also speaks " + second_protocol + ", which was not tested: " + why_not + ".");
    result.stale_known.clear();  // They may be faults of that protocol.
  }
  if (result.findings.empty() && !plan.shard) result.baseline.reset();
  result.seconds = std::chrono::duration<double>(plan.clock->now() - start).count();
  return result;
}

}  // namespace arbiter
