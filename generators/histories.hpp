#pragma once

#include "generators/script.hpp"

namespace arbiter {

// Leaves the current board and comes back to it, `laps` times, by ways of up to `longest_lap` moves out.
void repeat_position(CaseScript& script, int laps, int longest_lap);

}  // namespace arbiter
