// Walks the author of a shim through docs/protocol.md.
#pragma once

#include <ostream>

#include "adapters/connect.hpp"
#include "adapters/native/responder.hpp"

namespace arbiter {

// Writes a line for each check as it goes. Returns 0 if all is well, 1 if a check failed, and 3 if `hello` gets no
// answer. Throws CannotDrive if the shim cannot be started. With `linked`, that is checked in place of the shim.
int run_doctor(const EngineConfig& shim, std::ostream& out, Responder* linked = nullptr);

}  // namespace arbiter
