// What one run is to test, and with what means.
#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "generators/families/families.hpp"
#include "runner/selection.hpp"

namespace arbiter {

struct CaseGenerator;

struct Plan {
  std::vector<KnownFinding> known;
  std::vector<Case> given_cases;
  std::vector<const Scenario*> scenarios;
  std::vector<std::filesystem::path> games;
  std::vector<Family> families;

  std::uint64_t seed = 1;
  std::optional<std::uint64_t> cases;  // Generated ones. Without a number, as many as `time` allows.
  std::chrono::milliseconds time{10'000};
  const CaseGenerator* only_generator = nullptr;
  std::span<const Case> drawn;  // The first generated cases of this seed, if many runs share them.

  Selection selection;
  std::optional<Shard> shard;
  int jobs = 1;
  std::chrono::milliseconds timeout{5'000};
  bool fail_fast = false;
  bool strict = false;

  // Both may be called from any thread. A fraction below 0 is unknown.
  std::function<void(std::string_view stage, std::uint64_t done, double fraction, std::size_t leads)> progress =
      [](std::string_view, std::uint64_t, double, std::size_t) {};
  std::function<void(const std::string&)> warn = [](const std::string&) {};
};

}  // namespace arbiter
