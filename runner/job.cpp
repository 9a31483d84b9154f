#include "runner/job.hpp"

#include <algorithm>

#include "generators/dice.hpp"

namespace arbiter {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t cases_remembered = 512;

bool has_long_task(const Case& test_case) {
  return std::ranges::any_of(test_case.steps,
                             [](const Step& step) { return step.request == Request::CanMate || step.depth > 1; });
}

}  // namespace

Prepared prepare_for(const Feed& feed, std::uint64_t index, const Case& source, Preparation preparation,
                     std::uint64_t seed) {
  preparation.scrutiny = feed.scrutiny;
  preparation.is_plausible = feed.origin == Origin::Generators || feed.origin == Origin::Families;
  return prepare(source, preparation,
                 Dice(feed.origin == Origin::Generators ? seed : 0).next() + index * 0x632be59bd9b4e019U);
}

void Job::forget_process() {
  finish_judging();
  driver->stop();
  earlier_.clear();
  is_warm_ = false;
}

void Job::finish_judging() {
  if (judging_.valid()) judging_.get();
}

std::vector<Exchange> Job::send(std::span<Errand> errands) {
  std::vector<Case> cases;
  cases.reserve(errands.size());
  std::size_t steps = 0;
  for (Errand& errand : errands) {
    steps += errand.prepared.test_case.steps.size();
    cases.push_back(std::move(errand.prepared.test_case));
  }
  const Patience patience = evidence_.endurance.patience();
  driver->set_timeout(is_hurried_ ? patience.brief : patience.full);
  const Clock::time_point start = Clock::now();
  std::vector<Exchange> exchanges = driver->run(cases);
  if (exchanges.back().breakdown) {
    evidence_.endurance.note_restart(Clock::now() - start);
  } else if (is_warm_) {
    evidence_.endurance.note_pace(Clock::now() - start, steps);
  }
  is_warm_ = !exchanges.back().breakdown;
  for (std::size_t i = 0; i < errands.size(); ++i) errands[i].prepared.test_case = std::move(cases[i]);
  return exchanges;
}

bool Job::run(std::span<Errand> errands, bool has_spare_core) {
  while (!errands.empty()) {
    if (!evidence_.endurance.exhausted().empty()) return false;
    is_hurried_ = evidence_.endurance.is_hurried();
    std::vector<Exchange> exchanges = send(errands);
    finish_judging();
    const bool broke_down = exchanges.back().breakdown.has_value();
    if (has_spare_core && !broke_down) {
      std::vector<Errand> own(std::make_move_iterator(errands.begin()), std::make_move_iterator(errands.end()));
      judging_ =
          std::async(std::launch::async, [this, asked = std::move(own), answered = std::move(exchanges)]() mutable {
            // Taken out one by one, so that they are freed on this core too.
            for (std::size_t i = 0; i < asked.size(); ++i)
              weigh(std::exchange(asked[i], {}), std::exchange(answered[i], {}));
          });
      return true;
    }
    const std::size_t whole = exchanges.size() - (broke_down ? 1 : 0);
    for (std::size_t i = 0; i < whole; ++i) weigh(errands[i], exchanges[i]);
    errands = errands.subspan(whole);
    if (!broke_down) continue;
    const Mismatch breakdown = review(errands.front().prepared.test_case, exchanges.back()).mismatches.back();
    errands = errands.subspan(hunt(errands, suspect_of(errands.front(), exchanges.back(), breakdown)));
  }
  return true;
}

// Replies can be lost with the process, so the case to blame may be a later one. Returns how many were dealt with.
std::size_t Job::hunt(std::span<Errand> errands, Suspect first_sign) {
  earlier_.clear();
  const bool hung = first_sign.exhibit.mismatch.kind == "engine/hang";
  is_hurried_ = is_hurried_ || hung;
  for (std::size_t i = 0; i < errands.size(); ++i) {
    const Case& test_case = errands[i].prepared.test_case;
    Exchange exchange = std::move(send(errands.subspan(i, 1)).front());
    const bool seems_to_hang = exchange.breakdown && exchange.breakdown->kind == Breakdown::Kind::Hang;
    if (seems_to_hang && (!evidence_.endurance.is_hurried() || has_long_task(test_case))) {
      // The engine may only be slow. A replay also shows which request held it up.
      is_hurried_ = evidence_.endurance.is_hurried();
      exchange = replay(test_case);
    }
    std::optional<Suspect> suspect;
    if (exchange.breakdown) suspect = suspect_of(errands[i], exchange, review(test_case, exchange).mismatches.back());
    weigh(errands[i], exchange);
    if (suspect || seems_to_hang) earlier_.clear();
    if (suspect) accuse_of_breakdown(std::move(*suspect), true);
    if (suspect || seems_to_hang) return i + 1;
  }
  accuse_of_breakdown(std::move(first_sign), false);
  return errands.size();
}

Exchange Job::replay(const Case& test_case) {
  const Patience patience = evidence_.endurance.patience();
  driver->set_timeout(is_hurried_ ? patience.brief : patience.full);
  const Clock::time_point start = Clock::now();
  Exchange exchange = driver->replay(test_case);
  if (exchange.breakdown) evidence_.endurance.note_restart(Clock::now() - start);
  return exchange;
}

void Job::accuse_of_breakdown(Suspect suspect, bool has_repeated) {
  if (!evidence_.endurance.blames(suspect.exhibit.test_case, suspect.exhibit.mismatch, has_repeated)) return;
  const std::string symptom = symptom_of(suspect.exhibit.test_case, suspect.exhibit.mismatch);
  evidence_.suspects.add(symptom, std::move(suspect));
}

Suspect Job::suspect_of(const Errand& errand, const Exchange& exchange, const Mismatch& mismatch) const {
  const Case& whole = errand.prepared.test_case;
  return {errand.order,
          errand.source,
          mismatch.slip == Slip::Breakdown ? Exhibit{whole, mismatch} : exhibit_of(whole, mismatch),
          {earlier_.begin(), earlier_.end()},
          exchange.log,
          // The judging thread gets no breakdowns, so it never reads the flag that the sending thread writes.
          mismatch.kind == "engine/hang" && is_hurried_};
}

void Job::weigh(const Errand& errand, const Exchange& exchange) {
  const Case& test_case = errand.prepared.test_case;
  const Review outcome = review(test_case, exchange, &tally);
  if (origin_of(errand.order) == Origin::Scenarios)
    evidence_.scenarios.record((errand.order - first_order_of(Origin::Scenarios)) / places_per_scenario,
                               errand.prepared, outcome);
  for (const Mismatch& mismatch : first_causes(outcome.mismatches)) {
    if (mismatch.slip == Slip::Breakdown) continue;
    const std::string symptom = symptom_of(test_case, mismatch);
    if (evidence_.suspects.wants(symptom, errand.order))
      evidence_.suspects.add(symptom, suspect_of(errand, exchange, mismatch));
  }
  earlier_.push_back(errand.order);
  if (earlier_.size() > cases_remembered) earlier_.pop_front();
}

}  // namespace arbiter
