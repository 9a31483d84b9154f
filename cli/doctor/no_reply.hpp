// Why a request got no reply, for the author of a shim.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "adapters/process/process.hpp"

namespace arbiter {

// A reply, or else what was seen in its place.
struct Heard {
  std::optional<ReplyLine> reply;
  LineRead::Status status = LineRead::Status::Line;
  std::string unfinished_line;
  std::vector<std::string> other_lines;  // The first few.
};

// Adds to what was heard so far, until a reply comes or the wait is over.
void listen_for_reply(Process& process, std::chrono::milliseconds wait, Heard& heard);
Heard listen_for_reply(Process& process, std::chrono::milliseconds wait);

// The cause and the cure. It experiments on the process, which is of no use afterwards.
std::string explain_silence(Process& process, const Heard& heard, std::chrono::milliseconds waited);

// Sends `hello 1` and allows for a slow start, yet knows a missing flush long before that allowance is up.
// Sets `waited` to the time that it took.
Heard await_greeting(Process& process, const std::vector<std::string>& command, std::chrono::milliseconds allowance,
                     std::chrono::milliseconds& waited);

// "UCI" or "xboard", if the engine answers that protocol's greeting.
std::optional<std::string> other_protocol_of(const std::vector<std::string>& command, std::chrono::milliseconds wait);

}  // namespace arbiter
