// The driver for engines that speak docs/protocol.md.
#pragma once

#include "adapters/native/reply_line.hpp"
#include "adapters/protocols.hpp"

namespace arbiter {

Recognition recognise_native(std::string_view line);
// Throws CannotDrive, with the end of the engine's log, if `hello` gets no answer within the start allowance.
DriverFactory native_drivers(const EngineConfig& spec, const Protocol& protocol);

}  // namespace arbiter
