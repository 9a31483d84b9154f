// The time, behind an interface, so that a test can let it pass without waiting.
#pragma once

#include <chrono>

namespace arbiter {

using Deadline = std::chrono::steady_clock::time_point;

// May be read from any thread.
class Clock {
 public:
  using Duration = std::chrono::steady_clock::duration;

  virtual ~Clock() = default;
  [[nodiscard]] virtual Deadline now() const { return std::chrono::steady_clock::now(); }

  [[nodiscard]] Deadline deadline_in(Duration wait) const { return now() + wait; }
};

inline const Clock real_clock{};

}  // namespace arbiter
