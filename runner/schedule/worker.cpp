#include "runner/schedule/worker.hpp"

#include <algorithm>

#include "generators/rng.hpp"

namespace arbiter {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t cases_remembered = 512;

bool has_long_task(const Case& test_case) {
  return std::ranges::any_of(test_case.steps,
                             [](const Step& step) { return step.request == Request::CanMate || step.depth > 1; });
}

}  // namespace

Prepared prepare_for(const CaseSource& feed, std::uint64_t index, const Case& source, Preparation preparation,
                     std::uint64_t seed) {
  preparation.density = feed.density;
  preparation.is_plausible = feed.origin == Origin::Generators || feed.origin == Origin::Families;
  return prepare(source, preparation,
                 Rng(feed.origin == Origin::Generators ? seed : 0).next() + index * 0x632be59bd9b4e019U);
}

void Worker::forget_process() {
  finish_judging();
  driver->stop();
  earlier_.clear();
  is_warm_ = false;
}

void Worker::finish_judging() {
  if (judging_.valid()) judging_.get();
}

std::vector<Exchange> Worker::send(std::span<QueuedCase> queue) {
  std::vector<Case> cases;
  cases.reserve(queue.size());
  std::size_t steps = 0;
  for (QueuedCase& queued : queue) {
    steps += queued.prepared.test_case.steps.size();
    cases.push_back(std::move(queued.prepared.test_case));
  }
  const Timeouts timeouts = evidence_.restarts.timeouts();
  driver->set_timeout(is_hurried_ ? timeouts.brief : timeouts.full);
  const Clock::time_point start = Clock::now();
  std::vector<Exchange> exchanges = driver->run(cases);
  if (exchanges.back().failure) {
    evidence_.restarts.note_restart(Clock::now() - start);
  } else if (is_warm_) {
    evidence_.restarts.note_pace(Clock::now() - start, steps);
  }
  is_warm_ = !exchanges.back().failure;
  for (std::size_t i = 0; i < queue.size(); ++i) queue[i].prepared.test_case = std::move(cases[i]);
  return exchanges;
}

bool Worker::run(std::span<QueuedCase> queue, bool has_spare_core) {
  while (!queue.empty()) {
    if (!evidence_.restarts.exhausted().empty()) return false;
    is_hurried_ = evidence_.restarts.is_hurried();
    std::vector<Exchange> exchanges = send(queue);
    finish_judging();
    const bool engine_failed = exchanges.back().failure.has_value();
    if (has_spare_core && !engine_failed) {
      std::vector<QueuedCase> own(std::make_move_iterator(queue.begin()), std::make_move_iterator(queue.end()));
      judging_ =
          std::async(std::launch::async, [this, asked = std::move(own), answered = std::move(exchanges)]() mutable {
            // Taken out one by one, so that they are freed on this core too.
            for (std::size_t i = 0; i < asked.size(); ++i)
              weigh(std::exchange(asked[i], {}), std::exchange(answered[i], {}));
          });
      return true;
    }
    const std::size_t whole = exchanges.size() - (engine_failed ? 1 : 0);
    for (std::size_t i = 0; i < whole; ++i) weigh(queue[i], exchanges[i]);
    queue = queue.subspan(whole);
    if (!engine_failed) continue;
    const Mismatch failure = check_case(queue.front().prepared.test_case, exchanges.back()).mismatches.back();
    queue = queue.subspan(hunt(queue, suspect_of(queue.front(), exchanges.back(), failure)));
  }
  return true;
}

// Replies can be lost with the process, so the case to blame may be a later one. Returns how many were dealt with.
std::size_t Worker::hunt(std::span<QueuedCase> queue, UnconfirmedFailure first_sign) {
  earlier_.clear();
  const bool hung = first_sign.example.mismatch.kind == "engine/hang";
  is_hurried_ = is_hurried_ || hung;
  for (std::size_t i = 0; i < queue.size(); ++i) {
    const Case& test_case = queue[i].prepared.test_case;
    Exchange exchange = std::move(send(queue.subspan(i, 1)).front());
    const bool seems_to_hang = exchange.failure && exchange.failure->kind == EngineFailure::Kind::Hang;
    if (seems_to_hang && (!evidence_.restarts.is_hurried() || has_long_task(test_case))) {
      // The engine may only be slow. A replay also shows which request held it up.
      is_hurried_ = evidence_.restarts.is_hurried();
      exchange = replay(test_case);
    }
    std::optional<UnconfirmedFailure> suspect;
    if (exchange.failure) suspect = suspect_of(queue[i], exchange, check_case(test_case, exchange).mismatches.back());
    weigh(queue[i], exchange);
    if (suspect || seems_to_hang) earlier_.clear();
    if (suspect) accuse_of_breakdown(std::move(*suspect), true);
    if (suspect || seems_to_hang) return i + 1;
  }
  accuse_of_breakdown(std::move(first_sign), false);
  return queue.size();
}

Exchange Worker::replay(const Case& test_case) {
  const Timeouts timeouts = evidence_.restarts.timeouts();
  driver->set_timeout(is_hurried_ ? timeouts.brief : timeouts.full);
  const Clock::time_point start = Clock::now();
  Exchange exchange = driver->replay(test_case);
  if (exchange.failure) evidence_.restarts.note_restart(Clock::now() - start);
  return exchange;
}

void Worker::accuse_of_breakdown(UnconfirmedFailure suspect, bool has_repeated) {
  if (!evidence_.restarts.blames(suspect.example.test_case, suspect.example.mismatch, has_repeated)) return;
  const std::string symptom = symptom_of(suspect.example.test_case, suspect.example.mismatch);
  evidence_.suspects.add(symptom, std::move(suspect));
}

UnconfirmedFailure Worker::suspect_of(const QueuedCase& queued, const Exchange& exchange,
                                      const Mismatch& mismatch) const {
  const Case& whole = queued.prepared.test_case;
  return {queued.order,
          queued.source,
          mismatch.slip == Slip::EngineFailure ? Counterexample{whole, mismatch} : counterexample_of(whole, mismatch),
          {earlier_.begin(), earlier_.end()},
          exchange.log,
          // The judging thread gets no breakdowns, so it never reads the flag that the sending thread writes.
          mismatch.kind == "engine/hang" && is_hurried_};
}

void Worker::weigh(const QueuedCase& queued, const Exchange& exchange) {
  const Case& test_case = queued.prepared.test_case;
  const CaseCheck outcome = check_case(test_case, exchange, &stats);
  if (origin_of(queued.order) == Origin::Scenarios)
    evidence_.scenarios.record((queued.order - first_order_of(Origin::Scenarios)) / places_per_scenario,
                               queued.prepared, outcome);
  for (const Mismatch& mismatch : first_causes(outcome.mismatches)) {
    if (mismatch.slip == Slip::EngineFailure) continue;
    const std::string symptom = symptom_of(test_case, mismatch);
    if (evidence_.suspects.wants(symptom, queued.order))
      evidence_.suspects.add(symptom, suspect_of(queued, exchange, mismatch));
  }
  earlier_.push_back(queued.order);
  if (earlier_.size() > cases_remembered) earlier_.pop_front();
}

}  // namespace arbiter
