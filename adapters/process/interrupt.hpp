// The two reasons to stop waiting for an engine that are not its fault: Ctrl-C, and the end of our own time.
#pragma once

#include <stdexcept>

#include "support/clock.hpp"

namespace arbiter {

struct Interrupted : std::runtime_error {
  Interrupted() : std::runtime_error("interrupted") {}
};

struct OutOfTime : std::runtime_error {
  OutOfTime() : std::runtime_error("out of time") {}
};

// From now on Ctrl-C, SIGTERM and the closing of the terminal only set `interrupted()`. Another, two seconds later,
// ends the program.
void install_interrupt_handlers();
// For those handlers. False if the program is to end now.
bool record_interrupt();
bool interrupted();
void set_interrupted(bool value);

// Waits throw OutOfTime past this real time. `Deadline::max()` lifts the limit.
void all_threads_give_up_at(Deadline when);

// The same for the waits of this thread alone, for the length of a scope.
class ScopedDeadline {
 public:
  ScopedDeadline(const Clock& clock, Deadline when);
  ~ScopedDeadline();
  ScopedDeadline(const ScopedDeadline&) = delete;
  ScopedDeadline& operator=(const ScopedDeadline&) = delete;

  [[nodiscard]] bool is_due() const { return clock_.now() >= when_ || (outer_ != nullptr && outer_->is_due()); }

 private:
  const Clock& clock_;
  Deadline when_;
  const ScopedDeadline* outer_;
};

// Throws Interrupted or OutOfTime if either is due. Every wait for an engine calls it 20 times a second or more.
void throw_if_told_to_stop();

}  // namespace arbiter
