#include "runner/certify.hpp"

#include <algorithm>

#include "adapters/process/interrupt.hpp"
#include "runner/schedule/scheduler.hpp"
#include "runner/triage/triage_queue.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

bool has_question(const Case& test_case) { return std::ranges::any_of(test_case.steps, is_question, &Step::request); }

class Run {
 public:
  Run(const Plan& plan, std::unique_ptr<Driver> first, const DriverFactory& make_driver)
      : plan_(plan),
        info_(first->info()),
        sources_(case_sources(plan)),
        shared_{*plan.clock,
                {},
                ScenarioResults(plan.scenarios.size()),
                RestartBudget(plan.selection.narrowed(info_.capabilities), plan.timeout, plan.jobs)},
        triage_(plan, sources_, shared_) {
    workers_.emplace_back(std::move(first), shared_);
    while (std::ssize(workers_) < plan.jobs) workers_.emplace_back(make_driver(), shared_);
    for (const Family& family : plan.families) result_.exhaustive.push_back({family.name, family.description});
  }

  Result result() {
    const auto start = plan_.clock->now();
    until_stopped([&] {
      triage_.recheck_known(workers_);
      for (const CaseSource& source : sources_)
        if (result_.cut_short.empty()) run_source(source);
    });
    triage_waiting();
    for (Worker& worker : workers_) worker.driver->stop();
    fill_in_result();
    result_.seconds = std::chrono::duration<double>(plan_.clock->now() - start).count();
    return std::move(result_);
  }

 private:
  void cut_short(const std::string& why) {
    if (result_.cut_short.empty()) result_.cut_short = why;
  }

  // What was learnt before the engine or the user ended the run is still reported.
  void until_stopped(const std::function<void()>& work) {
    try {
      work();
    } catch (const Interrupted&) {
      result_.cut_short = "interrupted";
    } catch (const OutOfTime&) {
      cut_short("out of time");
    } catch (const CannotDrive& failure) {
      if (positions() == 0 && shared_.unconfirmed.symptoms() == 0) throw;
      cut_short("the engine would not start again: " + split(failure.what(), '\n').front());
    }
  }

  [[nodiscard]] std::uint64_t positions() const {
    std::uint64_t sum = 0;
    for (const Worker& worker : workers_) sum += worker.stats.positions();
    return sum;
  }

  void run_source(const CaseSource& source) {
    Scheduler scheduler(plan_, source, shared_);
    const std::uint64_t before = positions();
    until_stopped([&] {
      scheduler.run(workers_);
      while (plan_.fail_fast && shared_.unconfirmed.has_waiting()) {
        triage_waiting();
        if (std::ranges::any_of(findings(), [&](const Finding& finding) { return fails(result_, finding); })) {
          cut_short("stopped at the first finding");
          return;
        }
        scheduler.run(workers_);
      }
    });
    const bool ran_out_its_time = source.origin == Origin::Generators && !plan_.cases;
    cut_short(scheduler.is_finished() ? "" : shared_.restarts.why_exhausted());
    if (!scheduler.is_finished() && !ran_out_its_time) cut_short("not every case was run");

    if (source.origin == Origin::Generators) result_.cases = scheduler.done();
    if (source.origin == Origin::Families) {
      FamilyRun& family = result_.exhaustive[families_run_++];
      family.positions = positions() - before;
      family.complete = scheduler.is_finished() && shared_.restarts.dropped().empty();
    }
    if (scheduler.implausible() > 0 && (source.is_a_file() || source.origin == Origin::Given))
      plan_.warn(with_commas(scheduler.implausible()) +
                 " of the given positions cannot arise in a game, and were left out");
  }

  void triage_waiting() {
    const bool was_interrupted = interrupted();
    set_interrupted(false);
    if (was_interrupted) all_threads_give_up_at(real_clock.deadline_in(3s));
    const std::chrono::milliseconds budget = was_interrupted ? 1s : 15s + plan_.time / 4;
    until_stopped([&] { triage_.process(workers_, budget); });
    all_threads_give_up_at(Deadline::max());
    if (triage_.skipped > 0)
      cut_short(std::to_string(triage_.skipped) + " kinds of disagreement were not looked into for lack of time");
  }

  [[nodiscard]] std::vector<Finding> selected_raw_findings() const {
    std::vector<Finding> raw_findings = triage_.raw_findings;
    std::erase_if(raw_findings,
                  [&](const Finding& finding) { return !finding.known && !plan_.selection.includes(finding); });
    std::ranges::sort(raw_findings, {},
                      [](const Finding& finding) { return std::tie(finding.order, finding.symptom); });
    return raw_findings;
  }

  std::vector<Finding> findings() {
    result_.strict = plan_.strict;
    return deduplicate(selected_raw_findings());
  }

  void fill_in_result() {
    result_.version = ARBITER_VERSION;
    result_.engine.name = info_.name;
    result_.engine.protocol = info_.protocol;
    result_.engine.capabilities = names(info_.capabilities);
    result_.seed = plan_.seed;
    result_.shard = plan_.shard;
    result_.raw_findings = selected_raw_findings();
    result_.findings = findings();
    result_.stale_known = triage_.stale_known;
    // Otherwise the steps before the question would count as a pass, and the fault that it shows would seem fixed.
    if (result_.findings.empty() && positions() == 0 && std::ranges::any_of(plan_.given_cases, has_question))
      cut_short("no answer to the given case could be seen");

    RunStats stats;
    for (const Worker& worker : workers_) stats.add(worker.stats);
    stats.write_to(result_, info_.capabilities, shared_.restarts.dropped());
    plan_.selection.withhold_from(result_);
    write_scenarios();
  }

  void write_scenarios() {
    const auto confirmed = [&](const std::string& symptom) {
      return std::ranges::any_of(result_.raw_findings, [&](const Finding& finding) {
        return finding.symptom == symptom && (finding.severity == Severity::Error || plan_.strict);
      });
    };
    const Shard shard = plan_.shard.value_or(Shard());
    for (std::size_t i = shard.index - 1; i < plan_.scenarios.size(); i += shard.count) {
      const Scenario& scenario = *plan_.scenarios[i];
      if (plan_.selection.includes(scenario))
        result_.specs.push_back({scenario.id, scenario.article, shared_.scenarios.status(i, scenario, confirmed)});
    }
  }

  const Plan& plan_;
  EngineInfo info_;
  std::vector<CaseSource> sources_;
  SharedState shared_;
  TriageQueue triage_;
  std::vector<Worker> workers_;
  std::size_t families_run_ = 0;
  Result result_;
};

}  // namespace

Result certify(const Plan& plan, const DriverFactory& make_driver) {
  return Run(plan, make_driver(), make_driver).result();
}

}  // namespace arbiter
