// Lines to and from one process of an engine, with a transcript.
#pragma once

#include <chrono>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/process/process.hpp"

namespace arbiter {

// Unwinds a driver from the read at which the engine stopped answering.
struct EngineFailed : std::runtime_error {
  explicit EngineFailed(const EngineFailure& failure) : std::runtime_error(failure.detail), kind(failure.kind) {}
  [[nodiscard]] EngineFailure failure() const { return {kind, what()}; }

  EngineFailure::Kind kind;
};

struct EngineLaunch {
  std::vector<std::string> command;
  std::chrono::milliseconds timeout;
  bool terminal = false;
  bool replay = false;  // One request at a time, with a transcript.
};

class Conversation {
 public:
  explicit Conversation(EngineLaunch invocation) : invocation_(std::move(invocation)) {}

  // Ends any earlier process, and its transcript with it.
  void start();

  // Lines wait until the next read, so that a batch takes one write.
  void send(std::string_view line);
  // The same, but left out of the transcript: it only keeps us in step, and a reader can do without it.
  void send_unlogged(std::string_view line);

  // The next line, without colour codes and good until the next read. Both throw BrokeDown if the process ends.
  std::string_view read(Deadline deadline);
  std::optional<std::string_view> try_read(Deadline deadline);

  void set_backlog(std::size_t replies) { process_->set_backlog(replies); }
  [[nodiscard]] Deadline reply_deadline() const { return deadline_in(invocation_.timeout); }
  [[nodiscard]] std::chrono::milliseconds timeout() const { return invocation_.timeout; }
  void set_timeout(std::chrono::milliseconds timeout) { invocation_.timeout = timeout; }
  [[nodiscard]] bool is_replay() const { return invocation_.replay; }
  // While we learn what an engine can show, a wait that is too short would cost a capability.
  [[nodiscard]] bool is_trial() const { return is_trial_; }
  void set_trial(bool is_trial) { is_trial_ = is_trial; }

  [[nodiscard]] bool has_read_all() const { return process_->unread_input() == 0; }
  [[nodiscard]] bool has_ended() const { return process_->exit_status().has_value(); }
  // It ended of its own accord, and not by a signal.
  [[nodiscard]] bool has_quit() const { return process_->exit_status().value_or(128) < 128; }
  [[nodiscard]] const std::vector<std::string>& transcript() const { return transcript_; }
  [[nodiscard]] std::vector<std::string> log() { return process_->log(); }

 private:
  LineRead read_line(Deadline deadline);

  EngineLaunch invocation_;
  std::unique_ptr<Process> process_;
  bool is_trial_ = false;
  std::string unsent_;
  std::string without_colours_;
  std::vector<std::string> transcript_;
};

// The end of a log, indented under a heading, for a message.
std::string quote_log(const std::vector<std::string>& log, std::size_t most_lines = 8);

}  // namespace arbiter
