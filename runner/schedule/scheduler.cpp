#include "runner/schedule/scheduler.hpp"

#include <algorithm>
#include <future>
#include <thread>
#include <utility>

#include "adapters/process/interrupt.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

// Enough to keep a pipe full, and few enough to bound the memory that long games take.
constexpr std::size_t steps_per_exchange = 6'000;
constexpr std::uint64_t largest_batch = 512;
// How long a case that began in time may go on.
constexpr auto overtime = 8s;

// False if the restart budget ran out.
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

Scheduler::Scheduler(const Plan& plan, const CaseSource& source, SharedState& shared)
    : plan_(plan),
      source_(source),
      shared_(shared),
      end_(shared.clock.deadline_in(plan.time)),
      // Work done ahead would put off the stop at the first finding.
      has_spare_core_(!plan.fail_fast && std::cmp_less(plan.jobs, std::thread::hardware_concurrency())) {}

std::optional<std::uint64_t> Scheduler::index_in_source(std::uint64_t own) const {
  const Shard shard = source_.origin == Origin::Given ? Shard() : plan_.shard.value_or(Shard());
  const std::uint64_t group = source_.origin == Origin::Scenarios ? places_per_scenario : 1;
  const std::uint64_t index = (own / group * shard.count + shard.index - 1) * group + own % group;
  return index < source_.size ? std::optional(index) : std::nullopt;
}

Scheduler::Batch Scheduler::claim(std::uint64_t count) {
  const std::scoped_lock lock(mutex_);
  const auto now = shared_.clock.now();
  Batch batch{next_};
  if (is_timed() && now >= end_) is_finished_ = true;
  if (first_dropped_ != UINT64_MAX || (plan_.fail_fast && shared_.unconfirmed.has_waiting())) return batch;
  for (; batch.count < (source_.is_a_file() ? std::min<std::uint64_t>(count, 32) : count) && !is_finished_;
       ++batch.count, ++next_) {
    const std::optional<std::uint64_t> index = index_in_source(next_);
    std::optional<SourcedCase> record = index && source_.is_a_file() ? source_.make(*index) : std::nullopt;
    is_finished_ = !index || (source_.is_a_file() && !record);
    if (is_finished_) break;
    if (record) batch.read.push_back(std::move(*record));
  }

  double fraction = source_.is_a_file() ? -1
                                        : static_cast<double>(index_in_source(next_).value_or(source_.size)) /
                                              static_cast<double>(source_.size);
  if (is_timed()) fraction = 1 - std::chrono::duration<double>(end_ - now) / plan_.time;
  plan_.progress(source_.title, next_ / (source_.origin == Origin::Scenarios ? places_per_scenario : 1),
                 std::min(fraction, 1.0), shared_.unconfirmed.symptoms());
  return batch;
}

void Scheduler::drop_from(std::uint64_t own) {
  const std::scoped_lock lock(mutex_);
  first_dropped_ = std::min(first_dropped_, own);
}

std::vector<QueuedCase> Scheduler::build(Batch batch) {
  const Preparation preparation = shared_.restarts.preparation(is_timed());
  std::vector<QueuedCase> queue;
  queue.reserve(batch.count);
  for (std::uint64_t i = 0; i < batch.count; ++i) {
    const std::uint64_t index = *index_in_source(batch.first + i);
    SourcedCase made = source_.is_a_file() ? std::move(batch.read[i]) : *source_.make(index);
    Prepared prepared = source_.prepare_case(index, made.test_case, preparation, plan_.seed);
    if (prepared.was_implausible) {
      const std::scoped_lock lock(mutex_);
      ++implausible_;
    }
    if (!prepared.test_case.steps.empty())
      queue.push_back({source_.first_order + index, std::move(made.source), std::move(prepared)});
  }
  return queue;
}

// Where a core is spare, the cases are built there while the engine answers those before them.
Scheduler::Pending Scheduler::next_batch(std::uint64_t count) {
  Batch batch = claim(count);
  if (batch.count == 0) return {};
  const std::uint64_t first = batch.first;
  return {first, std::async(has_spare_core_ ? std::launch::async : std::launch::deferred, &Scheduler::build, this,
                            std::move(batch))};
}

void Scheduler::work(Worker& worker) {
  const GiveUpScope limit(shared_.clock, is_timed() ? end_ + overtime + plan_.timeout : Deadline::max());
  std::uint64_t size = 1;
  for (Pending current = next_batch(size); current.queue.valid();) {
    const auto start = shared_.clock.now();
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
      worker.finish_checking();
      throw;
    }
    // A batch takes a few hundredths of a second, so that the run ends on time whatever the engine's speed.
    const auto took = shared_.clock.now() - start;
    size = took < 40ms ? std::min(size * 2, largest_batch) : took > 200ms ? (size + 1) / 2 : size;
    current = has_spare_core_ ? std::move(following) : next_batch(size);
  }
}

void Scheduler::run(std::vector<Worker>& workers) {
  on_each_worker(workers, [&](Worker& worker) {
    work(worker);
    worker.finish_checking();
  });
}

}  // namespace arbiter
