#pragma once

#include <chrono>
#include <string>

#include "adapters/process/process.hpp"

namespace arbiter {

inline std::string next_line(Process& process) {
  constexpr std::chrono::seconds longest_wait(60);
  const LineRead read = process.read_line(real_clock.deadline_in(longest_wait));
  return read ? std::string(read.text) : "no line: " + process.failure(read, longest_wait).detail;
}

}  // namespace arbiter
