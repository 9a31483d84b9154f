#include "adapters/dialects/description.hpp"
#include "adapters/dialects/profiled_engine.hpp"
#include "adapters/dialects/search_cases.hpp"
#include "adapters/probing/trials.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using EnginePointer = std::unique_ptr<ProfiledEngine>;

EnginePointer started_engine(const EngineConfig& spec, const Profile& profile, bool is_replay = false) {
  EnginePointer engine = profile.protocol->make_engine(spec, profile);
  engine->conversation().is_replay = is_replay;
  engine->start();
  return engine;
}

// The first process of a run also shows how long the engine needs for its first position.
EnginePointer first_engine(const EngineConfig& spec, Profile profile) {
  profile.terminal = profile.terminal || spec.habits->needs_terminal;
  EnginePointer engine = started_engine(spec, profile);
  WarmUp& warm_up = spec.habits->first_position;
  if (warm_up.is_measured()) return engine;
  const Deadline started = spec.clock->now();
  try {
    engine->capture_output(Game(initial_position()), "");
    warm_up.measure(spec.clock->now() - started);
  } catch (const EngineFailed&) {
    warm_up.measure({});
    engine->start();
  }
  return engine;
}

class ProfiledDriver final : public SubprocessDriver {
 public:
  ProfiledDriver(const EngineConfig& spec, const EngineInfo& info, Profile profile, EnginePointer running)
      : SubprocessDriver(spec, info), profile_(std::move(profile)), running_(std::move(running)) {}

  std::vector<Exchange> run(std::span<const Case> cases) override {
    look_for_keys(cases);
    EnginePointer engine = take_engine();
    engine->look_ahead(std::ranges::any_of(cases, has_searches_or_keys) ? cases.first(0) : cases);
    std::vector<Exchange> exchanges;
    exchanges.reserve(cases.size());
    for (const Case& test_case : cases)
      if (exchanges.emplace_back(without_false_keys(put_case(*engine, test_case))).failure) return exchanges;
    running_ = std::move(engine);
    return exchanges;
  }

  Exchange play_itself(Case& start, int half_moves) override {
    EnginePointer engine = take_engine();
    Exchange exchange = exchange_of(
        *engine, [&](std::vector<Reply>& replies) { ask_with_searches(*engine, start, replies, half_moves); });
    if (!exchange.failure) running_ = std::move(engine);
    return exchange;
  }

  Exchange replay(const Case& test_case) override {
    look_for_keys({&test_case, 1});
    const EnginePointer engine = started_engine(spec_, profile_, true);
    Exchange exchange = without_false_keys(put_case(*engine, test_case));
    exchange.transcript = engine->conversation().transcript(exchange.failure.has_value());
    exchange.log = engine->log();
    return exchange;
  }

  void stop() override { running_.reset(); }

 private:
  // The caller holds it, so that an interruption drops an engine that still owes replies.
  EnginePointer take_engine() {
    EnginePointer engine = running_ ? std::move(running_) : started_engine(spec_, profile_);
    engine->conversation().spec.timeout = spec_.timeout;
    return engine;
  }

  // What looks like a key may be a counter or an address. A key changes with the position, and with nothing else.
  void look_for_keys(std::span<const Case> cases) {
    const auto asks_for_key = [](const Case& one) { return one.holds(Request::Hash); };
    if (spec_.habits->keys != EngineHabits::Keys::Unknown || std::ranges::none_of(cases, asks_for_key)) return;
    const auto key_after = [&](std::string_view move) -> Answer {
      EnginePointer engine = take_engine();
      engine->look_ahead({});
      const Exchange exchange = put_case(
          *engine, {{Step::set_up(initial_position()), Step::play(*parse_uci(move)), Step::ask(Request::Hash)}});
      if (exchange.failure) return Unobserved{};
      running_ = std::move(engine);
      return exchange.replies.back().answer;
    };
    const Answer key = key_after("g1f3");
    const bool is_key = is<HashKey>(key) && key_after("b1c3") != key && key_after("g1f3") == key;
    spec_.habits->keys = is_key ? EngineHabits::Keys::Printed : EngineHabits::Keys::None;
  }

  [[nodiscard]] Exchange without_false_keys(Exchange exchange) const {
    if (spec_.habits->keys == EngineHabits::Keys::None)
      for (Reply& reply : exchange.replies)
        if (is<HashKey>(reply.answer)) reply.answer = Unobserved{};
    return exchange;
  }

  Profile profile_;
  EnginePointer running_;
};

DriverFactory drivers_like(const EngineConfig& spec, EnginePointer running) {
  const Profile profile = running->profile();
  EngineInfo info{printable(running->engine_name(), 100), std::string(profile.protocol->name), running->capabilities(),
                  profile.send_ahead ? "It was sent commands ahead, which UCI does not provide for" : ""};
  info.may_be_misread = profile.source.empty();
  info.observed = how_it_is_observed(profile, info.capabilities);
  info.advice = best_addition(profile, info.capabilities);
  info.declared = profile.declared;
  info.profile = to_profile_file(profile);
  if (info.name.empty()) info.name = printable(std::filesystem::path(spec.command.front()).filename().string());
  return first_then_others(std::make_unique<ProfiledDriver>(spec, info, profile, std::move(running)),
                           [=] { return std::make_unique<ProfiledDriver>(spec, info, profile, nullptr); });
}

// Returns what was tried, if nothing shows the engine's moves.
std::optional<std::string> probe(ProfiledEngine& engine) {
  std::chrono::milliseconds& timeout = engine.conversation().spec.timeout;
  const auto usual_timeout = std::exchange(timeout, scaled_wait(trial_timeout, timeout));
  engine.is_being_probed = true;
  auto failure = engine.profile().protocol->probe(engine);
  engine.is_being_probed = false;
  timeout = usual_timeout;
  if (!failure) engine.start();  // Commands tried in vain may have switched something on.
  return failure;
}

// Null unless the engine starts and shows its moves by this profile. One with no source is filled in by probing.
EnginePointer try_other_protocol(const EngineConfig& spec, const Profile& profile) try {
  EnginePointer engine = first_engine(spec, profile);
  const bool works = profile.source.empty() ? !probe(*engine) && engine->capabilities().has(Request::Legal)
                                            : !why_profile_fails(*engine);
  return works ? std::move(engine) : nullptr;
} catch (const CannotDrive&) {
  return nullptr;
}

}  // namespace

void ProfiledEngine::adopt(Profile profile) {
  // How the running process is connected, and what its handshake showed, still hold.
  profile.terminal = profile.terminal || profile_.terminal;
  if (!profile.sync) profile.sync = profile_.sync;
  profile_ = std::move(profile);
  prepare(conversation_.process().exit_status().has_value());
}

// The start-up has a longer allowance than a reply.
void ProfiledEngine::prepare(bool in_fresh_process) {
  const Deadline started = conversation_.deadline_in({});
  if (in_fresh_process) conversation_.start(profile_.terminal, profile_.reads_errors);
  std::chrono::milliseconds& timeout = conversation_.spec.timeout;
  const auto usual_timeout = std::exchange(timeout, start_allowance(timeout));
  try {
    if (in_fresh_process) shake_hands(conversation_.deadline_in(timeout));
    apply_profile();
  } catch (const EngineFailed& failure) {
    const bool may_not_flush = failure.kind == EngineFailure::Kind::Hang && !profile_.terminal && log().empty();
    throw CannotDrive("the engine did not start in " + std::string(profile_.protocol->name) +
                      " mode: " + failure.what() + "." + quote_log(log()) +
                      (may_not_flush
                           ? "\nIf it does not flush its output, leave out --protocol, or put `terminal: true` in "
                             "a profile."
                           : ""));
  }
  timeout = usual_timeout;
  if (!in_fresh_process) return;
  conversation_.spec.habits->start_time = conversation_.deadline_in({}) - started;
  time_spent_starting() += conversation_.spec.habits->start_time;
}

DriverFactory drivers_with_profile(const EngineConfig& spec, const Profile& profile) {
  if (!spec.protocol.empty() && spec.protocol != profile.protocol->name)
    throw BadInput(printable(profile.source) + ": the profile is for " + std::string(profile.protocol->name) +
                   ", but --protocol is " + printable(spec.protocol));
  EnginePointer engine = first_engine(spec, profile);
  if (const std::optional<std::string> why = why_profile_fails(*engine))
    throw CannotDrive("the profile " + printable(profile.source) + " does not fit this engine: " + *why +
                      "\ndocs/profiles.md describes the keys. Without --profile, arbiter probes the engine itself.");
  return drivers_like(spec, std::move(engine));
}

DriverFactory profiled_drivers(const EngineConfig& spec, const Protocol& protocol) {
  const bool may_change_protocol = spec.protocol.empty();
  EnginePointer engine = first_engine(spec, {.protocol = &protocol});

  // A name proves little: a fork or another version may have other commands.
  const Profile* known = spec.profile == no_profile ? nullptr : profile_for(engine->engine_name(), protocol.name);
  if (known != nullptr && known->protocol == &protocol) {
    engine->adopt(*known);
    if (!why_profile_fails(*engine)) return drivers_like(spec, std::move(engine));
    engine = first_engine(spec, {.protocol = &protocol});
  } else if (known != nullptr && may_change_protocol) {
    if (auto other = try_other_protocol(spec, *known)) return drivers_like(spec, std::move(other));
  }

  const std::optional<std::string> failure = probe(*engine);
  const bool shows_little = failure || engine->capabilities().is_partly_observable(Request::Moves);
  // Detection has already preferred UCI, so only a UCI engine may have a better protocol to offer.
  if (shows_little && may_change_protocol && protocol.is_worth_waiting_for &&
      (failure || !engine->is_short_of_time())) {
    const Protocol& alternative = protocol_named(protocol.alternative);
    if (auto other = speaks_too(spec, alternative) ? try_other_protocol(spec, {.protocol = &alternative}) : nullptr)
      return drivers_like(spec, std::move(other));
  }
  if (failure) throw CannotDrive(*failure + "\n" + advice_on_shims(spec));
  return drivers_like(spec, std::move(engine));
}

}  // namespace arbiter
