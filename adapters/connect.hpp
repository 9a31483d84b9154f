// From a command line to drivers for the engine that it starts.
#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/driver.hpp"
#include "support/clock.hpp"

namespace arbiter {

// In place of a profile's path: probe the engine, even if its name is that of one we know.
inline constexpr std::string_view no_profile = "none";

struct EngineConfig {
  std::vector<std::string> command{};
  std::string protocol{};           // A name from the table of protocols. Empty to detect it.
  std::string library{};            // A bundled shim, in place of a command.
  std::filesystem::path profile{};  // Empty to choose one by the engine's name, or to probe the engine.
  std::chrono::milliseconds timeout{5000};
  const Clock* clock = &real_clock;
};

// Throws BadInput for a bad spec or profile, and CannotDrive with what was tried and what the engine printed.
DriverFactory connect(const EngineConfig& spec);

// The part that all drivers of a command share.
class SubprocessDriver : public Driver {
 public:
  SubprocessDriver(EngineConfig spec, EngineInfo info) : spec_(std::move(spec)), info_(std::move(info)) {}
  [[nodiscard]] const EngineInfo& info() const override { return info_; }
  void set_timeout(std::chrono::milliseconds timeout) override { spec_.timeout = timeout; }

 protected:
  EngineConfig spec_;
  EngineInfo info_;
};

// The first driver has the process that was started to identify the engine, which saves a start.
inline DriverFactory first_then_others(std::unique_ptr<Driver> first, DriverFactory others) {
  const auto shared = std::make_shared<std::pair<std::mutex, std::unique_ptr<Driver>>>();
  shared->second = std::move(first);
  return [shared, others = std::move(others)] {
    const std::scoped_lock lock(shared->first);
    return shared->second ? std::move(shared->second) : others();
  };
}

}  // namespace arbiter
