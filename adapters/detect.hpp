// Which protocol a program speaks.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

// "arbiter", "uci", "xboard" or "perftree". Throws CannotDrive with what was tried and what the program printed.
std::string detect_protocol(const std::vector<std::string>& command, std::chrono::milliseconds timeout);

// For a program that is known to start quickly, and to speak another protocol.
bool also_speaks_xboard(const std::vector<std::string>& command);

// The end of every message about an engine that we cannot drive.
std::string shortest_way_in(const std::vector<std::string>& command);

}  // namespace arbiter
