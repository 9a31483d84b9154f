#include "runner/sweep.hpp"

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
bool run_in_parts(Job& job, std::span<Errand> errands, bool has_spare_core) {
  while (!errands.empty()) {
    std::size_t count = 0;
    for (std::size_t steps = 0; count < errands.size() && steps < steps_per_exchange; ++count)
      steps += errands[count].prepared.test_case.steps.size();
    if (!job.run(errands.first(count), has_spare_core)) return false;
    errands = errands.subspan(count);
  }
  return true;
}

}  // namespace

void on_each_job(std::vector<Job>& jobs, const std::function<void(Job&)>& task) {
  // An engine in our own process may expect the thread that made it.
  if (jobs.size() == 1) {
    task(jobs.front());
    return;
  }
  std::vector<std::future<void>> running;
  running.reserve(jobs.size());
  for (Job& job : jobs) running.push_back(std::async(std::launch::async, [&] { task(job); }));
  for (const std::future<void>& one : running) one.wait();
  for (std::future<void>& one : running) one.get();
}

Sweep::Sweep(const Plan& plan, const Feed& feed, Evidence& evidence)
    : plan_(plan),
      feed_(feed),
      evidence_(evidence),
      end_(deadline_in(plan.time)),
      // Work done ahead would put off the stop at the first finding.
      has_spare_core_(!plan.fail_fast && std::cmp_less(plan.jobs, std::thread::hardware_concurrency())) {}

std::optional<std::uint64_t> Sweep::index_of(std::uint64_t own) const {
  const Shard shard = feed_.origin == Origin::Given ? Shard() : plan_.shard.value_or(Shard());
  const std::uint64_t group = feed_.origin == Origin::Scenarios ? places_per_scenario : 1;
  const std::uint64_t index = (own / group * shard.count + shard.index - 1) * group + own % group;
  return index < feed_.size ? std::optional(index) : std::nullopt;
}

Sweep::Batch Sweep::claim(std::uint64_t count) {
  const std::scoped_lock lock(mutex_);
  const auto now = std::chrono::steady_clock::now();
  Batch batch{next_};
  if (is_timed() && now >= end_) is_finished_ = true;
  if (first_dropped_ != UINT64_MAX || (plan_.fail_fast && evidence_.suspects.has_waiting())) return batch;
  for (; batch.count < (feed_.is_a_file() ? std::min<std::uint64_t>(count, 32) : count) && !is_finished_;
       ++batch.count, ++next_) {
    const std::optional<std::uint64_t> index = index_of(next_);
    std::optional<Assignment> record = index && feed_.is_a_file() ? feed_.make(*index) : std::nullopt;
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

void Sweep::drop_from(std::uint64_t own) {
  const std::scoped_lock lock(mutex_);
  first_dropped_ = std::min(first_dropped_, own);
}

std::vector<Errand> Sweep::errands_of(Batch batch) {
  const Preparation preparation = evidence_.endurance.preparation(is_timed());
  std::vector<Errand> errands;
  errands.reserve(batch.count);
  for (std::uint64_t i = 0; i < batch.count; ++i) {
    const std::uint64_t index = *index_of(batch.first + i);
    Assignment assignment = feed_.is_a_file() ? std::move(batch.read[i]) : *feed_.make(index);
    Prepared prepared = prepare_for(feed_, index, assignment.test_case, preparation, plan_.seed);
    if (prepared.was_implausible) {
      const std::scoped_lock lock(mutex_);
      ++implausible_;
    }
    if (!prepared.test_case.steps.empty())
      errands.push_back({feed_.first_order + index, std::move(assignment.source), std::move(prepared)});
  }
  return errands;
}

// Where a core is spare, the cases are built there while the engine answers those before them.
Sweep::Pending Sweep::next_batch(std::uint64_t count) {
  Batch batch = claim(count);
  if (batch.count == 0) return {};
  const std::uint64_t first = batch.first;
  return {first, std::async(has_spare_core_ ? std::launch::async : std::launch::deferred, &Sweep::errands_of, this,
                            std::move(batch))};
}

void Sweep::work(Job& job) {
  const GiveUpScope limit(is_timed() ? end_ + overtime + plan_.timeout : Deadline::max());
  std::uint64_t size = 1;
  for (Pending current = next_batch(size); current.errands.valid();) {
    const auto start = std::chrono::steady_clock::now();
    Pending following;
    try {
      throw_if_told_to_stop();
      std::vector<Errand> errands = current.errands.get();
      if (has_spare_core_) following = next_batch(size);
      if (!run_in_parts(job, errands, has_spare_core_)) {
        drop_from(current.first);
        return;
      }
    } catch (const OutOfTime&) {
      job.forget_process();
      drop_from(current.first);
      return;
    } catch (...) {
      drop_from(current.first);
      job.finish_judging();
      throw;
    }
    // A batch takes a few hundredths of a second, so that the run ends on time whatever the engine's speed.
    const auto took = std::chrono::steady_clock::now() - start;
    size = took < 40ms ? std::min(size * 2, largest_batch) : took > 200ms ? (size + 1) / 2 : size;
    current = has_spare_core_ ? std::move(following) : next_batch(size);
  }
}

void Sweep::run(std::vector<Job>& jobs) {
  on_each_job(jobs, [&](Job& job) {
    work(job);
    job.finish_judging();
  });
}

}  // namespace arbiter
