#include "adapters/connect.hpp"

#include <algorithm>

#include "adapters/dialects/profiled_engine.hpp"
#include "adapters/native/libraries.hpp"
#include "adapters/own_folder.hpp"
#include "support/errors.hpp"

namespace arbiter {

namespace {

DriverFactory drivers_of_command(const EngineConfig& spec) {
  if (!spec.profile.empty() && spec.profile != no_profile)
    return drivers_with_profile(spec, read_profile(spec.profile));
  const Protocol& protocol = spec.protocol.empty() ? detect_protocol(spec) : protocol_named(spec.protocol);
  return protocol.connect(spec, protocol);
}

}  // namespace

DriverFactory connect(const EngineConfig& spec) {
  if (!spec.library.empty()) {
    const std::string native(protocols().front().name);
    if (!spec.command.empty()) throw BadInput("give either --library or an engine's command, not both");
    if (!spec.profile.empty()) throw BadInput("--profile is for UCI and xboard engines, not for --library");
    if (!spec.protocol.empty() && spec.protocol != native) throw BadInput("--library needs no --protocol");
    DeclaredConventions declared = library_conventions(spec.library);
    declared.add(spec.declared);
    return drivers_of_command({library_command(spec.library), native, {}, {}, spec.timeout, spec.clock, declared});
  }
  if (spec.command.empty()) throw BadInput("no engine to test: give its command after --, or --library NAME");
  return in_own_folder_if_needed(spec, drivers_of_command);
}

std::string other_protocol_of(const EngineConfig& spec, std::string_view protocol) {
  const auto row = std::ranges::find(protocols(), protocol, &Protocol::name);
  const bool is_spoken =
      row != protocols().end() && !row->alternative.empty() && speaks_too(spec, protocol_named(row->alternative));
  return is_spoken ? std::string(row->alternative) : "";
}

std::vector<std::string> describe(const EngineHabits& habits) {
  std::vector<std::string> sentences;
  if (habits.needs_terminal)
    sentences.emplace_back("It ran on a pseudo-terminal, since it does not flush its output on a pipe.");
  if (habits.needs_own_folder) sentences.emplace_back("It ran in your own folder, since it fails in a scratch folder.");
  if (habits.keys == EngineHabits::Keys::Printed)
    sentences.emplace_back("The hash keys that it prints were compared with each other.");
  if (habits.pong_overtakes_counts)
    sentences.emplace_back(
        "Its perft runs in the background, where xboard gives no way to wait for it, so it was not used.");
  return sentences;
}

}  // namespace arbiter
