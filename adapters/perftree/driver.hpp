// A script for perftree, unchanged: `script DEPTH FEN [MOVES]` prints "MOVE COUNT" lines, an empty one and the total.
#pragma once

#include <chrono>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/driver.hpp"

namespace arbiter {

// The script's command line for the first question that we put to it.
std::vector<std::string> perftree_opening_command(std::vector<std::string> script);
bool is_perftree_move_line(std::string_view line);

// Throws CannotDrive if the script gives no answer of that form in any of a few plain positions.
DriverFactory perftree_drivers(const std::vector<std::string>& script, std::chrono::milliseconds timeout);

}  // namespace arbiter
