#include "adapters/process/interrupt.hpp"

#include <algorithm>
#include <atomic>
#include <csignal>
#include <ctime>

namespace arbiter {
namespace {

std::atomic<bool> interrupt_seen{false};
std::atomic<std::time_t> second_of_interrupt{0};
std::atomic<Deadline> limit_of_all_threads{Deadline::max()};
thread_local Deadline limit_of_this_thread = Deadline::max();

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

void give_up_at(Deadline when) { limit_of_this_thread = when; }
void all_threads_give_up_at(Deadline when) { limit_of_all_threads = when; }

GiveUpScope::GiveUpScope(Deadline when) : before_(limit_of_this_thread) { give_up_at(std::min(when, before_)); }
GiveUpScope::~GiveUpScope() { give_up_at(before_); }

void throw_if_told_to_stop() {
  if (interrupted()) throw Interrupted();
  const Deadline limit = std::min(limit_of_this_thread, limit_of_all_threads.load());
  if (limit != Deadline::max() && std::chrono::steady_clock::now() >= limit) throw OutOfTime();
}

}  // namespace arbiter
