#include "runner/schedule/scheduler.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

namespace arbiter {
namespace {

using namespace std::chrono_literals;

// Enough to keep a pipe full, and few enough to bound the memory that long games take.
constexpr std::size_t steps_per_exchange = 6'000;
constexpr std::uint64_t largest_batch = 512;
// How long a case that began in time may go on.
constexpr auto overtime = 8s;

// False if the engine's endurance ran out.
bool run_in_parts(Worker& worker, std::span<QueuedCase> queue, bool has_spare_core) {
  while (!queue.empty()) {
    std::size_t count = 0;
    for (std::size_t steps = 0; count < queue.size() && steps < steps_per_exchange; ++count)
      steps += queue[count].prepared.test_case.steps.size();
    if (!worker.run(queue.first(count), has_spare_core)) return false;
    queue = queue.subspan(count);
  }
  return true;
}

}  // namespace

void on_each_worker(std::vector<Worker>& jobs, const std::function<void(Worker&)>& task) {
  // An engine in our own process may expect the thread that made it.
  if (jobs.size() == 1) {
    task(jobs.front());
    return;
  }
  std::vector<std::future<void>> running;
  running.reserve(jobs.size());
  for (Worker& worker : jobs) running.push_back(std::async(std::launch::async, [&] { task(worker); }));
  for (const std::future<void>& one : running) one.wait();
  for (std::future<void>& one : running) one.get();
}

Scheduler::Scheduler(const Plan& plan, const CaseSource& feed, Evidence& evidence)
    : plan_(plan),
      feed_(feed),
      evidence_(evidence),
      end_(deadline_in(plan.time)),
      // Work done ahead would put off the stop at the first finding.
      has_spare_core_(!plan.fail_fast && std::cmp_less(plan.jobs, std::thread::hardware_concurrency())) {}

std::optional<std::uint64_t> Scheduler::index_of(std::uint64_t own) const {
  const Shard shard = feed_.origin == Origin::Given ? Shard() : plan_.shard.value_or(Shard());
  const std::uint64_t group = feed_.origin == Origin::Scenarios ? places_per_scenario : 1;
  const std::uint64_t index = (own / group * shard.count + shard.index - 1) * group + own % group;
  return index < feed_.size ? std::optional(index) : std::nullopt;
}

Scheduler::Batch Scheduler::claim(std::uint64_t count) {
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  Batch batch{next_};
  if (is_timed() && now >= end_) is_finished_ = true;
  if (first_dropped_ != UINT64_MAX || (plan_.fail_fast && evidence_.suspects.has_waiting())) return batch;
  for (; batch.count < (feed_.is_a_file() ? std::min<std::uint64_t>(count, 32) : count) && !is_finished_;
       ++batch.count, ++next_) {
    const std::optional<std::uint64_t> index = index_of(next_);
    std::optional<SourcedCase> record = index && feed_.is_a_file() ? feed_.make(*index) : std::nullopt;
    is_finished_ = !index || (feed_.is_a_file() && !record);
    if (is_finished_) break;
    if (record) batch.read.push_back(std::move(*record));
  }

  double fraction = feed_.is_a_file()
                        ? -1
                        : static_cast<double>(index_of(next_).value_or(feed_.size)) / static_cast<double>(feed_.size);
  if (is_timed()) fraction = 1 - std::chrono::duration<double>(end_ - now) / plan_.time;
  plan_.progress(feed_.title, next_ / (feed_.origin == Origin::Scenarios ? places_per_scenario : 1),
                 std::min(fraction, 1.0), evidence_.suspects.symptoms());
  return batch;
}

void Scheduler::drop_from(std::uint64_t own) {
  const std::scoped_lock lock(mutex_);
  first_dropped_ = std::min(first_dropped_, own);
}

std::vector<QueuedCase> Scheduler::errands_of(Batch batch) {
  const Preparation preparation = evidence_.restarts.preparation(is_timed());
  std::vector<QueuedCase> queue;
  queue.reserve(batch.count);
  for (std::uint64_t i = 0; i < batch.count; ++i) {
    const std::uint64_t index = *index_of(batch.first + i);
    SourcedCase assignment = feed_.is_a_file() ? std::move(batch.read[i]) : *feed_.make(index);
    Prepared prepared = prepare_for(feed_, index, assignment.test_case, preparation, plan_.seed);
    if (prepared.was_implausible) {
      const std::scoped_lock lock(mutex_);
      ++implausible_;
    }
    if (!prepared.test_case.steps.empty())
      queue.push_back({feed_.first_order + index, std::move(assignment.source), std::move(prepared)});
  }
  return queue;
}

// Where a core is spare, the cases are built there while the engine answers those before them.
Scheduler::Pending Scheduler::next_batch(std::uint64_t count) {
  Batch batch = claim(count);
  if (batch.count == 0) return {};
  const std::uint64_t first = batch.first;
  return {first, std::async(has_spare_core_ ? std::launch::async : std::launch::deferred, &Scheduler::errands_of, this,
                            std::move(batch))};
}

void Scheduler::work(Worker& worker) {
  const GiveUpScope limit(is_timed() ? end_ + overtime + plan_.timeout : Deadline::max());
  std::uint64_t size = 1;
  for (Pending current = next_batch(size); current.queue.valid();) {
    const auto start = std::chrono::steady_clock::now();
    Pending following;
    try {
      throw_if_told_to_stop();
      std::vector<QueuedCase> queue = current.queue.get();
      if (has_spare_core_) following = next_batch(size);
      if (!run_in_parts(worker, queue, has_spare_core_)) {
        drop_from(current.first);
        return;
      }
    } catch (const OutOfTime&) {
      worker.forget_process();
      drop_from(current.first);
      return;
    } catch (...) {
      drop_from(current.first);
      worker.finish_judging();
      throw;
    }
    // A batch takes a few hundredths of a second, so that the run ends on time whatever the engine's speed.
    const auto took = std::chrono::steady_clock::now() - start;
    size = took < 40ms ? std::min(size * 2, largest_batch) : took > 200ms ? (size + 1) / 2 : size;
    current = has_spare_core_ ? std::move(following) : next_batch(size);
  }
}

void Scheduler::run(std::vector<Worker>& jobs) {
  on_each_worker(jobs, [&](Worker& worker) {
    work(worker);
    worker.finish_judging();
  });
}

}  // namespace arbiter
