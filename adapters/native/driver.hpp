// The driver for engines that speak docs/protocol.md.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/driver.hpp"
#include "adapters/native/reply_line.hpp"
#include "adapters/process/process.hpp"

namespace arbiter {

inline constexpr std::string_view hello_request = "hello 1";

// Starts the engine once, to learn its name and capabilities; the first driver made takes over that process.
// Throws CannotDrive, with the end of the engine's log, if `hello` gets no answer within the start allowance.
DriverFactory protocol_drivers(const std::vector<std::string>& command, std::chrono::milliseconds timeout);

}  // namespace arbiter
