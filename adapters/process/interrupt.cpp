#include "adapters/process/interrupt.hpp"

#include <atomic>
#include <csignal>
#include <ctime>

namespace arbiter {
namespace {

std::atomic<bool> interrupt_seen{false};
std::atomic<std::time_t> second_of_interrupt{0};
std::atomic<Deadline> limit_of_all_threads{Deadline::max()};
thread_local const ScopedDeadline* innermost_scope = nullptr;

void on_interrupt(int number) {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  if (!interrupt_seen) {
    second_of_interrupt = now.tv_sec;
    interrupt_seen = true;
  } else if (now.tv_sec - second_of_interrupt >= 2) {
    // Not at once, since timeout(1) and CI runners send their signal twice, and the report would be lost.
    std::signal(number, SIG_DFL);
    std::raise(number);
  }
}

}  // namespace

void install_interrupt_handlers() {
  struct sigaction action{};
  action.sa_handler = on_interrupt;
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, nullptr);
  sigaction(SIGTERM, &action, nullptr);

  struct sigaction hangup{};
  sigaction(SIGHUP, nullptr, &hangup);
  const bool under_nohup = hangup.sa_handler == SIG_IGN;
  if (!under_nohup) sigaction(SIGHUP, &action, nullptr);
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
