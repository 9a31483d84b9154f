// From a command line to drivers for the engine that it starts.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <vector>

#include "adapters/driver.hpp"

namespace arbiter {

struct EngineSpec {
  std::vector<std::string> command{};
  std::string protocol{};           // "arbiter", "uci", "xboard" or "perftree". Empty to detect it.
  std::string library{};            // A bundled shim, in place of a command.
  std::filesystem::path profile{};  // Empty to choose one by the engine's name, or to probe the engine.
  std::chrono::milliseconds timeout{5000};
};

// Throws BadInput for a bad spec or profile, and CannotDrive with what was tried and what the engine printed.
DriverFactory connect(const EngineSpec& spec);

}  // namespace arbiter
