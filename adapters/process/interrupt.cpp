#include "adapters/process/interrupt.hpp"

#include <atomic>

namespace arbiter {
namespace {

std::atomic<bool> interrupt_seen{false};
std::atomic<Deadline> time_of_interrupt{Deadline()};
std::atomic<Deadline> limit_of_all_threads{Deadline::max()};
thread_local const ScopedDeadline* innermost_scope = nullptr;

}  // namespace

bool record_interrupt() {
  const Deadline now = std::chrono::steady_clock::now();
  if (!interrupt_seen) time_of_interrupt = now;
  interrupt_seen = true;
  // A second one does not count at once, since timeout(1) and CI runners send theirs twice.
  return now - time_of_interrupt.load() < std::chrono::seconds(2);
}

bool interrupted() { return interrupt_seen; }
void set_interrupted(bool value) { interrupt_seen = value; }

void all_threads_give_up_at(Deadline when) { limit_of_all_threads = when; }

ScopedDeadline::ScopedDeadline(const Clock& clock, Deadline when)
    : clock_(clock), when_(when), outer_(innermost_scope) {
  innermost_scope = this;
}

ScopedDeadline::~ScopedDeadline() { innermost_scope = outer_; }

void throw_if_told_to_stop() {
  if (interrupted()) throw Interrupted();
  const Deadline limit = limit_of_all_threads;
  if (limit != Deadline::max() && real_clock.now() >= limit) throw OutOfTime();
  if (innermost_scope != nullptr && innermost_scope->is_due()) throw OutOfTime();
}

}  // namespace arbiter
