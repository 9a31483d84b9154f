#include "adapters/dialects/profiled_engine.hpp"

#include <mutex>

#include "adapters/uci/engine.hpp"
#include "adapters/xboard/engine.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Runs a part of the start-up, which has a longer allowance than a reply.
template <typename Action>
void while_starting(Conversation& conversation, const std::string& protocol, const Action& action) {
  const std::chrono::milliseconds timeout = conversation.timeout();
  conversation.set_timeout(start_allowance(timeout));
  try {
    action(conversation.reply_deadline());
  } catch (const EngineFailed& failure) {
    conversation.set_timeout(timeout);
    throw CannotDrive("the engine did not start in " + protocol + " mode: " + failure.what() + "." +
                      quote_log(conversation.log()));
  }
  conversation.set_timeout(timeout);
}

class ProfiledDriver final : public Driver {
 public:
  ProfiledDriver(EngineLaunch invocation, Profile profile, EngineInfo info, std::unique_ptr<ProfiledEngine> running)
      : invocation_(std::move(invocation)),
        profile_(std::move(profile)),
        info_(std::move(info)),
        running_(std::move(running)) {}

  [[nodiscard]] const EngineInfo& info() const override { return info_; }

  std::vector<Exchange> run(std::span<const Case> cases) override {
    // Held here, so that an interruption drops an engine whose replies are out of step.
    std::unique_ptr<ProfiledEngine> engine = running_ ? std::move(running_) : started(invocation_);
    engine->conversation().set_timeout(invocation_.timeout);
    engine->look_ahead(cases);
    std::vector<Exchange> exchanges;
    exchanges.reserve(cases.size());
    for (const Case& test_case : cases) {
      exchanges.push_back(exchange(*engine, test_case));
      if (exchanges.back().failure) return exchanges;
    }
    running_ = std::move(engine);
    return exchanges;
  }

  Exchange replay(const Case& test_case) override {
    EngineLaunch invocation = invocation_;
    invocation.replay = true;
    const std::unique_ptr<ProfiledEngine> engine = started(invocation);
    Exchange result = exchange(*engine, test_case);
    result.transcript = engine->conversation().transcript();
    result.log = engine->conversation().log();
    return result;
  }

  void stop() override { running_.reset(); }
  void set_timeout(std::chrono::milliseconds timeout) override { invocation_.timeout = timeout; }

 private:
  [[nodiscard]] std::unique_ptr<ProfiledEngine> started(const EngineLaunch& invocation) const {
    std::unique_ptr<ProfiledEngine> engine = make_profiled_engine(invocation, profile_);
    engine->start();
    return engine;
  }

  static Exchange exchange(ProfiledEngine& engine, const Case& test_case) {
    Exchange result;
    result.replies.reserve(test_case.steps.size());
    try {
      engine.ask(test_case, result.replies);
    } catch (const EngineFailed& failure) {
      result.failure = failure.failure();
      result.log = engine.conversation().log();
    }
    return result;
  }

  EngineLaunch invocation_;
  Profile profile_;
  EngineInfo info_;
  std::unique_ptr<ProfiledEngine> running_;
};

}  // namespace

void ProfiledEngine::start() {
  conversation_.start();
  while_starting(conversation_, profile_.protocol, [&](Deadline deadline) {
    shake_hands(deadline);
    apply_profile(deadline);
  });
}

void ProfiledEngine::adopt(Profile profile) {
  profile_ = std::move(profile);
  if (conversation_.has_ended()) {
    start();
    return;
  }
  while_starting(conversation_, profile_.protocol, [&](Deadline deadline) { apply_profile(deadline); });
}

std::unique_ptr<ProfiledEngine> make_profiled_engine(const EngineLaunch& invocation, const Profile& profile) {
  return profile.protocol == "uci" ? make_uci_engine(invocation, profile) : make_xboard_engine(invocation, profile);
}

DriverFactory profiled_drivers(const EngineLaunch& invocation, std::unique_ptr<ProfiledEngine> running) {
  struct Spare {
    std::mutex mutex;
    std::unique_ptr<ProfiledEngine> engine;
  };
  const Profile profile = running->profile();
  EngineInfo info{printable(running->engine_name(), 100), profile.protocol, running->capabilities(),
                  profile.send_ahead ? "It was sent commands ahead, which UCI does not provide for" : ""};
  if (info.name.empty()) info.name = printable(std::filesystem::path(invocation.command.front()).filename().string());
  const auto spare = std::make_shared<Spare>();
  spare->engine = std::move(running);
  return [=] {
    const std::scoped_lock lock(spare->mutex);
    return std::make_unique<ProfiledDriver>(invocation, profile, info, std::move(spare->engine));
  };
}

}  // namespace arbiter
