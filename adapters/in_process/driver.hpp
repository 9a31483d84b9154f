// The driver for an `Engine` in our own process.
#pragma once

#include <arbiter/engine.hpp>

#include "adapters/driver.hpp"

namespace arbiter {

// An exception is a refusal, as it is over a pipe. Nothing can save us from a crash or a hang in here.
// Throws CannotDrive if the factory throws or makes nothing.
DriverFactory in_process_drivers(const EngineFactory& make_engine);

}  // namespace arbiter
