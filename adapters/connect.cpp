#include "adapters/connect.hpp"

#include "adapters/dialects/profiled_engine.hpp"
#include "adapters/native/libraries.hpp"
#include "support/errors.hpp"

namespace arbiter {

DriverFactory connect(const EngineConfig& spec) {
  if (!spec.library.empty()) {
    const std::string native(protocols().front().name);
    if (!spec.command.empty()) throw BadInput("give either --library or an engine's command, not both");
    if (!spec.profile.empty()) throw BadInput("--profile is for UCI and xboard engines, not for --library");
    if (!spec.protocol.empty() && spec.protocol != native) throw BadInput("--library needs no --protocol");
    return connect({library_command(spec.library), native, {}, {}, spec.timeout, spec.clock});
  }
  if (spec.command.empty()) throw BadInput("no engine to test: give its command after --, or --library NAME");
  if (!spec.profile.empty() && spec.profile != no_profile)
    return drivers_with_profile(spec, read_profile(spec.profile));
  const Protocol& protocol = spec.protocol.empty() ? detect_protocol(spec) : protocol_named(spec.protocol);
  return protocol.connect(spec, protocol);
}

}  // namespace arbiter
