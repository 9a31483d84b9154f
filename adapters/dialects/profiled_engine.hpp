// One running UCI or xboard engine, and the driver that keeps such engines.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "adapters/dialects/conversation.hpp"
#include "adapters/dialects/profile.hpp"
#include "adapters/driver.hpp"

namespace arbiter {

// After BrokeDown, an engine is of no use until `start` is called again.
class ProfiledEngine {
 public:
  ProfiledEngine(EngineLaunch invocation, Profile profile)
      : conversation_(std::move(invocation)), profile_(std::move(profile)) {}
  virtual ~ProfiledEngine() = default;
  ProfiledEngine(const ProfiledEngine&) = delete;
  ProfiledEngine& operator=(const ProfiledEngine&) = delete;

  // Starts a fresh process, shakes hands, and sends the profile's first commands. Throws CannotDrive.
  void start();
  // Changes to another profile in the running process.
  void adopt(Profile profile);

  [[nodiscard]] virtual std::string engine_name() const = 0;
  [[nodiscard]] virtual Capabilities capabilities() const = 0;
  [[nodiscard]] const Profile& profile() const { return profile_; }
  [[nodiscard]] Conversation& conversation() { return conversation_; }

  // Names the cases that `ask` will be given next, in case their requests can be sent ahead.
  virtual void look_ahead(std::span<const Case> /*cases*/) {}
  // Adds a reply a step. Throws BrokeDown, and keeps the replies so far.
  virtual void ask(const Case& test_case, std::vector<Reply>& replies) = 0;

  // For probing: all that the engine prints when given this command in this position, after these moves.
  virtual std::vector<std::string> capture_output(const Game& game, const std::string& command) = 0;

 protected:
  virtual void shake_hands(Deadline deadline) = 0;
  virtual void apply_profile(Deadline deadline) = 0;

  Conversation conversation_;
  Profile profile_;
};

// For the profile's protocol. It is not yet started.
std::unique_ptr<ProfiledEngine> make_profiled_engine(const EngineLaunch& invocation, const Profile& profile);

// The first driver made takes over the running engine.
DriverFactory profiled_drivers(const EngineLaunch& invocation, std::unique_ptr<ProfiledEngine> running);

}  // namespace arbiter
