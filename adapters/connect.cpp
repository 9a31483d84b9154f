#include "adapters/connect.hpp"

#include "adapters/detect.hpp"
#include "adapters/dialects/profiled_engine.hpp"
#include "adapters/native/driver.hpp"
#include "adapters/native/libraries.hpp"
#include "adapters/perftree/driver.hpp"
#include "adapters/probing/probe.hpp"
#include "adapters/probing/trials.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::unique_ptr<ProfiledEngine> started_engine(const EngineLaunch& invocation, const Profile& profile) {
  std::unique_ptr<ProfiledEngine> engine = make_profiled_engine(invocation, profile);
  engine->start();
  return engine;
}

DriverFactory connect_by_profile(const EngineSpec& spec) {
  const Profile profile = read_profile(spec.profile);
  if (!spec.protocol.empty() && spec.protocol != profile.protocol) {
    throw BadInput(printable(profile.source) + ": the profile is for " + profile.protocol + ", but --protocol is " +
                   printable(spec.protocol));
  }
  const EngineLaunch invocation{spec.command, spec.timeout, profile.terminal};
  std::unique_ptr<ProfiledEngine> engine = started_engine(invocation, profile);
  if (const std::optional<std::string> misfit = why_profile_fails(*engine)) {
    throw CannotDrive("the profile " + printable(profile.source) + " does not fit this engine: " + *misfit +
                      "\ndocs/profiles.md describes the keys. Without --profile, arbiter probes the engine itself.");
  }
  return profiled_drivers(invocation, std::move(engine));
}

// Null unless the engine starts and shows its moves in this way.
std::unique_ptr<ProfiledEngine> try_other_protocol(const EngineLaunch& invocation, const Profile* known) {
  try {
    std::unique_ptr<ProfiledEngine> engine = started_engine(invocation, known ? *known : Profile{.protocol = "xboard"});
    const bool works =
        known ? !why_profile_fails(*engine) : !probe(*engine) && engine->capabilities().has(Request::Legal);
    return works ? std::move(engine) : nullptr;
  } catch (const CannotDrive&) {
    return nullptr;
  }
}

DriverFactory connect_by_name_or_probe(const EngineSpec& spec, const std::string& protocol) {
  const EngineLaunch invocation{spec.command, spec.timeout};
  const bool may_change_protocol = spec.protocol.empty();
  std::unique_ptr<ProfiledEngine> engine = started_engine(invocation, {.protocol = protocol});

  // A name proves little: a fork or another version may have other commands.
  const Profile* known = spec.profile == no_profile ? nullptr : profile_for(engine->engine_name(), protocol);
  if (known != nullptr && known->protocol == protocol) {
    engine->adopt(*known);
    if (!why_profile_fails(*engine)) return profiled_drivers(invocation, std::move(engine));
    engine = started_engine(invocation, {.protocol = protocol});
  } else if (known != nullptr && may_change_protocol) {
    if (auto other = try_other_protocol(invocation, known)) return profiled_drivers(invocation, std::move(other));
  }

  const std::optional<std::string> failure = probe(*engine);
  const bool shows_little = failure || engine->capabilities().has_in_part(Request::Moves);
  if (shows_little && protocol == "uci" && may_change_protocol && also_speaks_xboard(spec.command)) {
    if (auto other = try_other_protocol(invocation, nullptr)) return profiled_drivers(invocation, std::move(other));
  }
  if (failure) throw CannotDrive(*failure + "\n" + shortest_way_in(spec.command));
  return profiled_drivers(invocation, std::move(engine));
}

}  // namespace

DriverFactory connect(const EngineSpec& spec) {
  if (!spec.library.empty()) {
    if (!spec.command.empty()) throw BadInput("give either --library or an engine's command, not both");
    if (!spec.profile.empty()) throw BadInput("--profile is for UCI and xboard engines, not for --library");
    if (!spec.protocol.empty() && spec.protocol != "arbiter") throw BadInput("--library needs no --protocol");
    return protocol_drivers(library_command(spec.library), spec.timeout);
  }
  if (spec.command.empty()) throw BadInput("no engine to test: give its command after --, or --library NAME");
  if (!spec.profile.empty() && spec.profile != no_profile) return connect_by_profile(spec);

  const std::string protocol = spec.protocol.empty() ? detect_protocol(spec.command, spec.timeout) : spec.protocol;
  if (protocol == "arbiter") return protocol_drivers(spec.command, spec.timeout);
  if (protocol == "perftree") return perftree_drivers(spec.command, spec.timeout);
  if (protocol == "uci" || protocol == "xboard") return connect_by_name_or_probe(spec, protocol);
  throw BadInput("unknown protocol '" + printable(protocol, 40) + "': use arbiter, uci, xboard or perftree");
}

}  // namespace arbiter
