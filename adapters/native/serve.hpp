// An `Engine` behind docs/protocol.md.
#pragma once

#include <arbiter/engine.hpp>

namespace arbiter {

// Answers the requests on one file descriptor on another, until the input ends or the output is closed.
void serve(Engine& engine, int input, int output);

}  // namespace arbiter
