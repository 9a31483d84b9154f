// A program and all its descendants. Windows ends them when the job's handle is closed, even if we were killed.
#pragma once

#include <array>

#include "adapters/process/child.hpp"
#include "support/windows/handle.hpp"

namespace arbiter {

class Job {
 public:
  // `streams` are the program's standard input, output and error. Throws CannotDrive.
  Job(const ChildSetup& setup, std::array<HANDLE, 3> streams);
  ~Job();

  // Is set when the program has ended.
  [[nodiscard]] HANDLE process() const { return process_.get(); }
  // Only then.
  [[nodiscard]] ChildExit exit() const;
  void kill_all() const;

 private:
  Handle job_;
  Handle process_;
};

}  // namespace arbiter
