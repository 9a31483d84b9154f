// From a command line to drivers for the engine that it starts.
#pragma once

#include <chrono>
#include <filesystem>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/driver.hpp"
#include "adapters/pace.hpp"
#include "adapters/process/process.hpp"
#include "support/clock.hpp"

namespace arbiter {

// In place of a profile's path: probe the engine, even if its name is that of one we know.
inline constexpr std::string_view no_profile = "none";

// What has been learned about running one engine. All its processes share this.
struct EngineHabits {
  std::atomic<bool> needs_terminal = false;  // It does not flush its output on a pipe.
  std::atomic<bool> needs_own_folder = false;
  std::atomic<bool> has_had_two_at_once = false;
  std::atomic<bool> needs_more_input = false;  // It polls its input, but reads it through a buffer.
  std::atomic<bool> loses_lines = false;       // It takes a new buffer for each line.
  std::atomic<bool> pong_overtakes_counts = false;
  enum class Keys : std::uint8_t { Unknown, Printed, None };
  std::atomic<Keys> keys = Keys::Unknown;     // Whether its board command prints a hash key.
  std::atomic<Clock::Duration> start_time{};  // Of its latest handshake.
  WarmUp first_position;
  WarmUp first_list;
  WarmUp first_search;
  TaskPace searches;
  TaskPace counts;  // Of a perft that runs in the background.
};

struct EngineConfig {
  std::vector<std::string> command{};
  std::string protocol{};           // A name from the table of protocols. Empty to detect it.
  std::string library{};            // A bundled shim, in place of a command.
  std::filesystem::path profile{};  // Empty to choose one by the engine's name, or to probe the engine.
  std::chrono::milliseconds timeout = default_timeout;
  const Clock* clock = &real_clock;
  DeclaredConventions declared{};              // These take the place of those of a profile or a bundled shim.
  Deadline stop_probing_at = Deadline::max();  // After it, probing settles for what it has found.
  std::shared_ptr<EngineHabits> habits = std::make_shared<EngineHabits>();

  // Those that every process of this engine needs.
  [[nodiscard]] ProcessOptions process_options() const {
    return {.folder = std::make_shared<WorkFolder>(command, habits->needs_own_folder), .clock = clock};
  }
};

// Throws BadInput for a bad spec or profile, and CannotDrive with what was tried and what the engine printed.
DriverFactory connect(const EngineConfig& spec);

// For an engine that is driven by UCI or xboard, the name of the other one if it speaks that too. Otherwise empty.
std::string other_protocol_of(const EngineConfig& spec, std::string_view protocol);
// Sentences for a report, on what had to be done to run the engine at all.
std::vector<std::string> describe(const EngineHabits& habits);

// The part that all drivers of a command share.
class SubprocessDriver : public Driver {
 public:
  SubprocessDriver(EngineConfig spec, EngineInfo info) : spec_(std::move(spec)), info_(std::move(info)) {
    info_.declared.add(spec_.declared);
  }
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
