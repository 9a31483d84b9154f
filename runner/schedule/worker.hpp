// One engine process and the thread that feeds it.
#pragma once

#include <deque>
#include <future>
#include <memory>

#include "runner/schedule/case_source.hpp"
#include "runner/schedule/evidence.hpp"

namespace arbiter {

// A case on its way to the engine.
struct QueuedCase {
  std::uint64_t order = 0;
  std::string source;
  Prepared prepared;
};

// Depends on the plan's seed only for generated cases.
Prepared prepare_for(const CaseSource& feed, std::uint64_t index, const Case& source, Preparation preparation,
                     std::uint64_t seed);

struct Evidence {
  UnconfirmedFailures suspects;
  ScenarioResults scenarios;
  RestartBudget restarts;
};

class Worker {
 public:
  Worker(std::unique_ptr<Driver> engine, Evidence& evidence) : driver(std::move(engine)), evidence_(evidence) {}

  // False if the engine's endurance ran out before the last of them. With a spare core, the last replies are still
  // being judged there on return, and the errands are moved from.
  bool run(std::span<QueuedCase> queue, bool has_spare_core);
  void finish_judging();
  // After the driver was used for something else.
  void forget_process();

  std::unique_ptr<Driver> driver;
  RunStats stats;

 private:
  std::vector<Exchange> send(std::span<QueuedCase> queue);
  Exchange replay(const Case& test_case);
  void weigh(const QueuedCase& queued, const Exchange& exchange);
  std::size_t hunt(std::span<QueuedCase> queue, UnconfirmedFailure first_sign);
  [[nodiscard]] UnconfirmedFailure suspect_of(const QueuedCase& queued, const Exchange& exchange,
                                              const Mismatch& mismatch) const;
  void accuse_of_breakdown(UnconfirmedFailure suspect, bool has_repeated);

  Evidence& evidence_;
  std::deque<std::uint64_t> earlier_;
  bool is_hurried_ = false;
  bool is_warm_ = false;  // The process has answered before, so its pace shows no start-up.
  std::future<void> judging_;
};

}  // namespace arbiter
