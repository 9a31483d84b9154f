// The driver for an `Engine` in our own process.
#pragma once

#include <arbiter/engine.hpp>

#include "adapters/driver.hpp"

namespace arbiter {

// An exception is a refusal, as it is over a pipe. A crash or a hang takes our process with it.
// Throws CannotDrive if the factory throws or makes nothing.
DriverFactory in_process_drivers(const EngineFactory& make_engine, const DeclaredConventions& declared = {});

// For one engine, which must outlive the driver. Its `position` takes the place of a fresh start.
std::unique_ptr<Driver> driver_of(Engine& engine);

}  // namespace arbiter
