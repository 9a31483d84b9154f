// Puts the cases of one feed to the engine, dividing them among the jobs.
#pragma once

#include <future>
#include <mutex>

#include "runner/schedule/worker.hpp"

namespace arbiter {

// Runs the task for each job at once, and then throws the first exception that any of them threw.
void on_each_worker(std::vector<Worker>& jobs, const std::function<void(Worker&)>& task);

class Scheduler {
 public:
  Scheduler(const Plan& plan, const CaseSource& feed, Evidence& evidence);

  // Goes on to the end of the feed or of its time, or until the engine is exhausted. With `fail_fast` it also
  // returns at each new suspect, and can then be called again.
  void run(std::vector<Worker>& jobs);

  [[nodiscard]] bool is_finished() const { return is_finished_ && first_dropped_ == UINT64_MAX; }
  // This shard's cases, up to the first that was not run.
  [[nodiscard]] std::uint64_t done() const { return std::min(next_, first_dropped_); }
  [[nodiscard]] std::uint64_t implausible() const { return implausible_; }

 private:
  struct Batch {
    std::uint64_t first = 0;
    std::uint64_t count = 0;
    std::vector<SourcedCase> read{};  // From a file.
  };
  struct Pending {
    std::uint64_t first = 0;
    std::future<std::vector<QueuedCase>> queue{};  // Not valid at the end.
  };

  [[nodiscard]] std::optional<std::uint64_t> index_of(std::uint64_t own) const;
  [[nodiscard]] bool is_timed() const { return feed_.origin == Origin::Generators && !plan_.cases; }
  Batch claim(std::uint64_t count);
  void work(Worker& worker);
  std::vector<QueuedCase> errands_of(Batch batch);
  Pending next_batch(std::uint64_t count);
  void drop_from(std::uint64_t own);

  const Plan& plan_;
  const CaseSource& feed_;
  Evidence& evidence_;
  Deadline end_;
  bool has_spare_core_;
  std::mutex mutex_;
  std::uint64_t next_ = 0;  // Counts this shard's cases only.
  std::uint64_t first_dropped_ = UINT64_MAX;
  std::uint64_t implausible_ = 0;
  bool is_finished_ = false;
};

}  // namespace arbiter
