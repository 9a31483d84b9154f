// One process that speaks docs/protocol.md.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/native/reply_line.hpp"
#include "adapters/process/process.hpp"
#include "model/reply.hpp"

namespace arbiter {

class ProtocolSession {
 public:
  // Starts the engine and says hello. Throws CannotDrive, with the end of its log, if it does not answer.
  ProtocolSession(const std::vector<std::string>& command, std::chrono::milliseconds timeout);

  [[nodiscard]] const std::string& greeting() const { return greeting_; }
  Process& process() { return process_; }

  // The next reply, past any log lines. If there is none, `breakdown()` says why.
  std::optional<ReplyLine> receive(std::chrono::milliseconds timeout);
  std::optional<ReplyLine> ask(std::string_view request, std::chrono::milliseconds timeout);
  [[nodiscard]] const EngineFailure& failure() const { return breakdown_; }

  [[nodiscard]] bool is_greeting(const ReplyLine& reply) const { return !reply.refused && reply.text == greeting_; }

 private:
  Process process_;
  std::string greeting_;
  EngineFailure breakdown_;
};

// "\nIt printed:\n  LINE...", or nothing if it printed nothing.
std::string describe_log(const std::vector<std::string>& log);

}  // namespace arbiter
