#include "runner/certify.hpp"

#include <algorithm>

#include "runner/schedule/scheduler.hpp"
#include "runner/triage/failure_queue.hpp"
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
        feeds_(feeds_of(plan)),
        evidence_{{},
                  ScenarioResults(plan.scenarios.size()),
                  RestartBudget(plan.selection.narrowed(info_.capabilities), plan.timeout, plan.jobs)},
        inquest_(plan, feeds_, evidence_) {
    workers_.emplace_back(std::move(first), evidence_);
    while (std::ssize(workers_) < plan.jobs) workers_.emplace_back(make_driver(), evidence_);
    for (const Family& family : plan.families) result_.exhaustive.push_back({family.name, family.description});
  }

  Result result() {
    const auto start = std::chrono::steady_clock::now();
    guarded([&] {
      inquest_.recheck_known(workers_);
      for (const CaseSource& feed : feeds_)
        if (result_.cut_short.empty()) sweep(feed);
    });
    hear_suspects();
    for (Worker& worker : workers_) worker.driver->stop();
    write_up();
    result_.seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return std::move(result_);
  }

 private:
  void cut_short(const std::string& why) {
    if (result_.cut_short.empty()) result_.cut_short = why;
  }

  // What was learnt before the engine or the user ended the run is still reported.
  void guarded(const std::function<void()>& work) {
    try {
      work();
    } catch (const Interrupted&) {
      result_.cut_short = "interrupted";
    } catch (const OutOfTime&) {
      cut_short("out of time");
    } catch (const CannotDrive& failure) {
      if (positions() == 0 && evidence_.suspects.symptoms() == 0) throw;
      cut_short("the engine would not start again: " + split(failure.what(), '\n').front());
    }
  }

  [[nodiscard]] std::uint64_t positions() const {
    std::uint64_t sum = 0;
    for (const Worker& worker : workers_) sum += worker.stats.positions();
    return sum;
  }

  void sweep(const CaseSource& feed) {
    Scheduler sweep(plan_, feed, evidence_);
    const std::uint64_t before = positions();
    guarded([&] {
      sweep.run(workers_);
      while (plan_.fail_fast && evidence_.suspects.has_waiting()) {
        hear_suspects();
        if (std::ranges::any_of(findings(), [&](const Finding& finding) { return fails(result_, finding); })) {
          cut_short("stopped at the first finding");
          return;
        }
        sweep.run(workers_);
      }
    });
    const bool ran_out_its_time = feed.origin == Origin::Generators && !plan_.cases;
    cut_short(sweep.is_finished() ? "" : evidence_.restarts.exhausted());
    if (!sweep.is_finished() && !ran_out_its_time) cut_short("not every case was run");

    if (feed.origin == Origin::Generators) result_.cases = sweep.done();
    if (feed.origin == Origin::Families) {
      FamilyRun& family = result_.exhaustive[families_swept_++];
      family.positions = positions() - before;
      family.complete = sweep.is_finished() && evidence_.restarts.lost().none();
    }
    if (sweep.implausible() > 0 && (feed.is_a_file() || feed.origin == Origin::Given))
      plan_.warn(with_commas(sweep.implausible()) +
                 " of the given positions cannot arise in a game, and were left out");
  }

  void hear_suspects() {
    const bool in_haste = interrupted();
    set_interrupted(false);
    if (in_haste) all_threads_give_up_at(deadline_in(3s));
    const std::chrono::milliseconds budget = in_haste ? 1s : 15s + plan_.time / 4;
    guarded([&] { inquest_.hear(workers_, evidence_.suspects.take(), budget); });
    all_threads_give_up_at(Deadline::max());
    if (inquest_.unheard > 0)
      cut_short(std::to_string(inquest_.unheard) + " kinds of disagreement were not looked into for lack of time");
  }

  [[nodiscard]] std::vector<Finding> chosen_leads() const {
    std::vector<Finding> leads = inquest_.leads;
    std::erase_if(leads, [&](const Finding& lead) { return !lead.known && !plan_.selection.includes(lead); });
    std::ranges::sort(leads, {}, [](const Finding& lead) { return std::tie(lead.order, lead.symptom); });
    return leads;
  }

  std::vector<Finding> findings() {
    result_.strict = plan_.strict;
    return deduplicate(chosen_leads());
  }

  void write_up() {
    result_.version = ARBITER_VERSION;
    result_.engine.name = info_.name;
    result_.engine.protocol = info_.protocol;
    result_.engine.capabilities = names(info_.capabilities);
    result_.seed = plan_.seed;
    result_.shard = plan_.shard;
    result_.leads = chosen_leads();
    result_.findings = findings();
    result_.stale_known = inquest_.stale_known;
    // Its moves alone would make a pass, and a finding would seem to be mended.
    if (result_.findings.empty() && positions() == 0 && std::ranges::any_of(plan_.given_cases, has_question))
      cut_short("no answer to the given case could be seen");

    RunStats stats;
    for (const Worker& worker : workers_) stats.add(worker.stats);
    stats.write_to(result_, info_.capabilities, evidence_.restarts.lost());
    plan_.selection.withhold_from(result_);
    write_scenarios();
  }

  void write_scenarios() {
    const auto confirmed = [&](const std::string& symptom) {
      return std::ranges::any_of(result_.leads, [&](const Finding& lead) {
        return lead.symptom == symptom && (lead.severity == Severity::Error || plan_.strict);
      });
    };
    const Shard shard = plan_.shard.value_or(Shard());
    for (std::size_t i = shard.index - 1; i < plan_.scenarios.size(); i += shard.count) {
      const Scenario& scenario = *plan_.scenarios[i];
      if (plan_.selection.includes(scenario))
        result_.specs.push_back({scenario.id, scenario.article, evidence_.scenarios.status(i, scenario, confirmed)});
    }
  }

  const Plan& plan_;
  EngineInfo info_;
  std::vector<CaseSource> feeds_;
  Evidence evidence_;
  FailureQueue inquest_;
  std::vector<Worker> workers_;
  std::size_t families_swept_ = 0;
  Result result_;
};

}  // namespace

Result certify(const Plan& plan, const DriverFactory& make_driver) {
  return Run(plan, make_driver(), make_driver).result();
}

}  // namespace arbiter
