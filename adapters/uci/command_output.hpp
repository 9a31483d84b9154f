// All that a UCI engine prints for a command whose answer has no known form.
#pragma once

#include <string>
#include <vector>

#include "adapters/uci/link.hpp"

namespace arbiter {

// For a command that is known to be done before the next `readyok`.
std::vector<std::string> output_until_ready(UciLink& link);

// For a command that has just been sent to find out what it does. If it starts a search, that counts as a hang.
std::vector<std::string> output_of_trial(UciLink& link, Conversation& conversation, const std::string& command);

}  // namespace arbiter
