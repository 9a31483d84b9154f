// Why a request got no reply, for the author of a shim.
#pragma once

#include "adapters/connect.hpp"
#include "adapters/native/reply_line.hpp"
#include "adapters/process/process.hpp"

namespace arbiter {

// A reply, or else what was seen in its place.
struct Received {
  std::optional<ReplyLine> reply;
  LineRead::Status status = LineRead::Status::Line;
  std::string unfinished_line;
  std::vector<std::string> other_lines;  // The first few.
};

// Reads until a reply comes or the wait is over, and adds to what was received earlier.
Received read_reply(Process& process, Clock::Duration wait, Received received = {});
// Sends `hello 1` and allows for a slow start, yet notices a missing flush long before that allowance is up.
Received await_greeting(Process& process, const EngineConfig& shim);

// The cause and how to fix it. It experiments on the process, which is of no use afterwards.
std::string explain_missing_reply(Process& process, const Received& received, std::chrono::milliseconds waited);

}  // namespace arbiter
