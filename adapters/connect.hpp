// From a command line to drivers for the engine that it starts.
#pragma once

#include <chrono>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/driver.hpp"

namespace arbiter {

// In place of a profile's path: probe the engine, even if its name is that of one we know.
inline constexpr std::string_view no_profile = "none";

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
