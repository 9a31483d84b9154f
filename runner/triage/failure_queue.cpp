#include "runner/triage/failure_queue.hpp"

#include <algorithm>
#include <atomic>

#include "runner/diagnose/diagnosis.hpp"
#include "runner/schedule/scheduler.hpp"

namespace arbiter {

Case FailureQueue::recall(std::uint64_t order) const {
  const auto feed = std::ranges::upper_bound(feeds_, order, {}, &CaseSource::first_order) - 1;
  if (feed->is_a_file()) return {};
  const std::uint64_t index = order - feed->first_order;
  return prepare_for(*feed, index, feed->make(index)->test_case, evidence_.restarts.preparation(), plan_.seed)
      .test_case;
}

void FailureQueue::add_lead(Finding lead) {
  lead.known = lead.known || std::ranges::count(plan_.known, lead.id, &KnownFinding::id) > 0;
  const std::scoped_lock lock(mutex_);
  leads.push_back(std::move(lead));
}

bool FailureQueue::has_error() {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(leads, [&](const Finding& lead) {
    return lead.severity == Severity::Error && !lead.known && plan_.selection.includes(lead);
  });
}

std::optional<Finding> FailureQueue::first_confirmed(Worker& worker, const std::vector<UnconfirmedFailure>& suspects,
                                                     Deadline stop_shrinking) const {
  const TriageContext context{*worker.driver, evidence_.restarts.timeouts(), stop_shrinking,
                              [&](std::uint64_t order) { return recall(order); }};
  const auto attributed = [](std::optional<Finding> finding, const UnconfirmedFailure& suspect) {
    finding->order = suspect.order;
    finding->source = suspect.source;
    return finding;
  };
  for (const UnconfirmedFailure& suspect : suspects) {
    if (std::optional<Finding> finding = triage(suspect, context)) return attributed(std::move(finding), suspect);
    if (std::chrono::steady_clock::now() > stop_shrinking && !suspect.example.mismatch.probed) break;
  }
  for (const UnconfirmedFailure& suspect : suspects) {
    std::optional<Finding> finding = unrepeated_finding(suspect, worker.driver->info());
    if (!finding) continue;
    // A machine under load can stall any program once or twice.
    if (finding->id.ends_with("engine/hang") &&
        std::ranges::count(suspects, false, &UnconfirmedFailure::was_hurried) < 3)
      finding->severity = Severity::Note;
    return attributed(std::move(finding), suspect);
  }
  return std::nullopt;
}

void FailureQueue::hear(std::vector<Worker>& jobs, const UnconfirmedFailures::BySymptom& suspects,
                        std::chrono::milliseconds budget) {
  std::vector<const UnconfirmedFailures::BySymptom::value_type*> docket;
  for (const auto& entry : suspects) docket.push_back(&entry);
  std::ranges::stable_sort(docket, {}, [](const auto* entry) { return entry->second.front().order; });

  const Deadline end = deadline_in(budget);
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> heard = 0;
  unheard += docket.size();
  on_each_worker(jobs, [&](Worker& worker) {
    for (std::size_t i = next++; i < docket.size(); i = next++) {
      const Deadline now = std::chrono::steady_clock::now();
      if (now > end + budget / 3 && has_error()) break;
      plan_.progress("shrinking", heard, static_cast<double>(heard) / static_cast<double>(docket.size()),
                     docket.size());
      // The first symptoms get the most time: later ones mostly turn out to have the same cause.
      const auto sharers = static_cast<int>(std::min<std::size_t>((docket.size() - i - 1) / jobs.size() + 1, 4));
      const Deadline stop_shrinking = now + std::max<Deadline::duration>((end - now) / sharers, budget / 40);
      if (std::optional<Finding> lead = first_confirmed(worker, docket[i]->second, stop_shrinking)) {
        lead->symptom = docket[i]->first;
        add_lead(std::move(*lead));
      }
      ++heard;
      const std::scoped_lock lock(mutex_);
      --unheard;
    }
    worker.forget_process();
  });
}

void FailureQueue::recheck(Worker& worker, std::size_t entry) {
  const KnownFinding& known = plan_.known[entry];
  const Prepared prepared =
      prepare(known.test_case, {worker.driver->info().capabilities, QuestionDensity::Thorough}, 0);
  const Case& test_case = prepared.test_case;
  if (test_case.steps.empty()) return;
  worker.driver->set_timeout(plan_.timeout);
  Exchange exchange = worker.driver->replay(test_case);
  const CaseCheck outcome = check_case(test_case, exchange);
  if (outcome.mismatches.empty()) {
    // An answer that was not seen has not passed, and a fault that never repeated cannot be expected to.
    const bool has_passed =
        outcome.outcomes.back() != Outcome::Unseen && !prepared.lacks_capability && known.id != "engine/not-repeatable";
    const std::scoped_lock lock(mutex_);
    if (has_passed) stale_known.push_back(known.id);
    return;
  }

  const Mismatch& mismatch = outcome.mismatches.back();
  const bool engine_failed = mismatch.slip == Slip::EngineFailure;
  Counterexample example = counterexample_of(test_case, mismatch);
  example.is_minimal = true;
  Finding lead = diagnose(example, worker.driver->info().capabilities);
  // The entry keeps its name from one version of ours to the next. It does not cover a crash that is new.
  lead.known = !engine_failed || known.id.find("engine/") != std::string::npos;
  if (lead.known) lead.id = known.id;
  lead.transcript = std::move(exchange.transcript);
  if (engine_failed) lead.log = std::move(exchange.log);
  lead.source = "known findings";
  lead.symptom = "known " + known.id;
  lead.order = first_order_of(Origin::Known) + entry;
  add_lead(std::move(lead));
}

void FailureQueue::recheck_known(std::vector<Worker>& jobs) {
  std::atomic<std::size_t> next = 0;
  on_each_worker(jobs, [&](Worker& worker) {
    for (std::size_t entry = next++; entry < plan_.known.size(); entry = next++) recheck(worker, entry);
  });
  std::ranges::sort(stale_known);
}

}  // namespace arbiter
