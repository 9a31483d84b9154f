#include "runner/schedule/restart_budget.hpp"

#include <algorithm>

#include "search/perft.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

constexpr int most_restarts = 400;
constexpr auto most_time_lost = 15s;
// Any engine counts this many leaves in the time of one reply.
constexpr std::uint64_t few_leaves = 3'000;
// A request is dropped after forty crashes or four hangs.
constexpr int penalty_of_crash = 1;
constexpr int penalty_of_hang = 10;
constexpr int most_penalties = 40;

}  // namespace

void RestartBudget::record_pace(Clock::Duration time, std::size_t steps) {
  const std::scoped_lock lock(mutex_);
  time_asking_ += time;
  steps_asked_ += steps;
}

void RestartBudget::record_restart(Clock::Duration time_lost) {
  const std::scoped_lock lock(mutex_);
  ++restarts_;
  time_lost_ += time_lost / workers_;
}

bool RestartBudget::record_failure(const Counterexample& failure, bool has_repeated) {
  const bool hung = failure.mismatch.is(Defect::Hang);
  const std::span<const Step> steps = std::span(failure.test_case.steps).first(failure.mismatch.step + 1);
  const Request request = steps.back().request;
  const std::uint64_t leaves =
      hung && request == Request::Perft ? fast_perft(game_after(steps)->position(), steps.back().depth()) : 0;

  const std::scoped_lock lock(mutex_);
  if (leaves > few_leaves) {
    most_perft_leaves_ = std::min(most_perft_leaves_, std::max(leaves / 16, few_leaves));
    // The wait and its replay were our doing.
    time_lost_ -= std::min<Clock::Duration>(time_lost_, 2 * timeout_ / workers_);
    return false;
  }
  const bool is_slow_search = hung && request == Request::CanMate;
  int& penalties = penalties_.at(index_of(request));
  penalties += is_slow_search ? most_penalties : hung ? penalty_of_hang : penalty_of_crash;
  if (penalties >= most_penalties && info_of(request).support != Support::Required) {
    capabilities_.remove(request);
    dropped_.add(request);
  }
  has_seen_hang_ = has_seen_hang_ || (hung && !is_slow_search && has_repeated);
  return !is_slow_search;
}

Preparation RestartBudget::preparation(bool against_the_clock) const {
  const std::scoped_lock lock(mutex_);
  Preparation preparation{.capabilities = capabilities_, .most_perft_leaves = most_perft_leaves_};
  if (against_the_clock && time_asking_.count() > 0) {
    // One count must not take a slow engine much of its time. A leaf costs it less than a reply does.
    const double replies_a_second =
        static_cast<double>(steps_asked_) / std::chrono::duration<double>(time_asking_).count();
    preparation.most_perft_leaves =
        std::clamp(static_cast<std::uint64_t>(2 * replies_a_second), few_leaves, most_perft_leaves_);
  }
  return preparation;
}

Timeouts RestartBudget::timeouts() const {
  const std::scoped_lock lock(mutex_);
  const auto usual = std::chrono::duration_cast<std::chrono::milliseconds>(
      30 * time_asking_ / std::max<std::int64_t>(static_cast<std::int64_t>(steps_asked_), 1));
  return {timeout_, std::min(timeout_, std::max<std::chrono::milliseconds>(usual, 250ms))};
}

bool RestartBudget::has_seen_hang() const {
  const std::scoped_lock lock(mutex_);
  return has_seen_hang_;
}

std::string RestartBudget::why_exhausted() const {
  const std::scoped_lock lock(mutex_);
  if (restarts_ >= most_restarts) return "the engine had to be restarted " + std::to_string(most_restarts) + " times";
  return time_lost_ >= std::max<std::chrono::milliseconds>(most_time_lost, 3 * timeout_)
             ? "too much time was lost to hangs and restarts"
             : "";
}

RequestSet RestartBudget::dropped() const {
  const std::scoped_lock lock(mutex_);
  return dropped_;
}

}  // namespace arbiter
