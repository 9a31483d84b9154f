// Sends cases to one engine process, and has its replies checked.
#pragma once

#include <deque>
#include <future>
#include <memory>

#include "adapters/driver.hpp"
#include "runner/schedule/restart_budget.hpp"
#include "runner/schedule/scenario_results.hpp"
#include "runner/triage/unconfirmed.hpp"

namespace arbiter {

struct QueuedCase {
  std::uint64_t order = 0;
  std::string source;
  Prepared prepared;
};

// What the workers of a run learn together.
struct SharedState {
  const Clock& clock;
  UnconfirmedMismatches unconfirmed;
  ScenarioResults scenarios;
  RestartBudget restarts;
};

class Worker {
 public:
  Worker(std::unique_ptr<Driver> engine, SharedState& shared) : driver(std::move(engine)), shared_(shared) {}

  // False if the restart budget ran out before the last case. With a spare core, the last replies are still being
  // checked there on return, and the cases are moved from.
  bool run(std::span<QueuedCase> queue, bool has_spare_core);
  void finish_checking();
  // After the driver was used for something else.
  void forget_process();

  std::unique_ptr<Driver> driver;
  RunStats stats;

 private:
  void set_timeout(bool is_short);
  std::vector<Exchange> send(std::span<QueuedCase> queue, bool with_short_timeout);
  Exchange replay(const Case& test_case, bool with_short_timeout);
  void check_replies(const QueuedCase& queued, const Exchange& exchange);
  std::size_t isolate_failure(std::span<QueuedCase> queue, UnconfirmedMismatch first_seen);
  [[nodiscard]] UnconfirmedMismatch unconfirmed(const QueuedCase& queued, const Exchange& exchange,
                                                Counterexample example) const;
  [[nodiscard]] UnconfirmedMismatch unconfirmed_failure(const QueuedCase& queued, const Exchange& exchange,
                                                        bool had_short_timeout) const;
  void report_failure(UnconfirmedMismatch failure, bool has_repeated);

  SharedState& shared_;
  bool has_answered_ = false;  // So the pace of the process no longer includes its start.
  // While `checking_` runs, these two and `stats` belong to its thread.
  Shortcut shortcut_;
  std::deque<std::uint64_t> earlier_;
  std::future<void> checking_;
};

// Runs the task for each worker at once, and then throws the first exception that any of them threw.
void on_each_worker(std::vector<Worker>& workers, const std::function<void(Worker&)>& task);

}  // namespace arbiter
