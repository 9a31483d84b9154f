// Limits the time that crashes and hangs may cost a run, and stops asking the requests that keep causing them.
#pragma once

#include <chrono>
#include <mutex>
#include <string>

#include "runner/schedule/prepare.hpp"
#include "runner/triage/counterexample.hpp"
#include "support/clock.hpp"

namespace arbiter {

struct Timeouts {
  std::chrono::milliseconds full;     // The user's.
  std::chrono::milliseconds shorter;  // Many times the engine's usual pace. For cases of which some are known to hang.
};

// The workers share one.
class RestartBudget {
 public:
  RestartBudget(Capabilities capabilities, std::chrono::milliseconds timeout, int workers)
      : capabilities_(capabilities), timeout_(timeout), workers_(workers) {}

  void record_pace(Clock::Duration time, std::size_t steps);
  void record_restart(Clock::Duration time_lost);
  // False if the engine is not to blame, as it was merely slow at a long task. It is then given no more of those.
  bool record_failure(const Counterexample& failure, bool has_repeated);

  // What can still be asked. In a run against the clock, a slow engine also gets smaller perft counts.
  [[nodiscard]] Preparation preparation(bool against_the_clock = false) const;
  [[nodiscard]] Timeouts timeouts() const;
  // Once the engine is known to hang, waiting in full for each hang would use the run up.
  [[nodiscard]] bool has_seen_hang() const;
  // Why the run cannot go on. Empty if it can.
  [[nodiscard]] std::string why_exhausted() const;
  [[nodiscard]] RequestSet dropped() const;

 private:
  mutable std::mutex mutex_;
  Capabilities capabilities_;
  std::chrono::milliseconds timeout_;
  int workers_;
  std::uint64_t most_perft_leaves_ = Preparation().most_perft_leaves;
  std::array<int, request_count> penalties_{};
  RequestSet dropped_;
  Clock::Duration time_asking_{};
  std::uint64_t steps_asked_ = 0;
  Clock::Duration time_lost_{};
  int restarts_ = 0;
  bool has_seen_hang_ = false;
};

}  // namespace arbiter
