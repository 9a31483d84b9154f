// Walks the author of a shim through docs/protocol.md.
#pragma once

#include <chrono>
#include <ostream>
#include <string>
#include <vector>

namespace arbiter {

// Writes a line a check as it goes, and returns an exit code: 0 if all is well, 1 if something is off, and 3 if
// `hello` gets no answer. Throws CannotDrive if the program cannot be started.
int run_doctor(const std::vector<std::string>& command, std::chrono::milliseconds timeout, std::ostream& out);

}  // namespace arbiter
