// The supervisor: a small process between us and an engine. It kills the engine's process group when we say so, when
// the engine fails, or when we die, even by SIGKILL. On Linux it also kills descendants that have left the group.
#pragma once

#include <sys/types.h>

#include <array>

namespace arbiter {

// Prepared beforehand, since the child of a program with threads may not allocate.
struct SupervisorSetup {
  const char* program;
  char* const* arguments;
  char* const* environment;
  const char* working_folder;
  const char* temporary_root;  // Removed by the supervisor if we die.
  std::array<int, 3> streams;  // The engine's standard input, output and error.
  int control;                 // A socket. Reports come out of it, and any byte sent in means "kill everything".
};

struct SupervisorReport {
  enum class Event : int { Started, CouldNotStart, Exited, Killed };

  Event event;
  int value;  // An errno, an exit status or a signal.
};

// Returns the supervisor's process id, or -1 with errno set.
pid_t start_supervisor(const SupervisorSetup& setup);

}  // namespace arbiter
