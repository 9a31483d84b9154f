// A clock that moves only when a test says so.
#pragma once

#include <atomic>

#include "support/clock.hpp"

namespace arbiter {

class ManualClock final : public Clock {
 public:
  [[nodiscard]] Deadline now() const override { return Deadline(Duration(ticks_)); }
  void advance(Duration time) { ticks_ += time.count(); }

 private:
  std::atomic<Duration::rep> ticks_ = 0;
};

}  // namespace arbiter
