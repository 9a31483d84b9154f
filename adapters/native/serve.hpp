// The loop of `arbiter serve`.
#pragma once

#include "adapters/native/responder.hpp"

namespace arbiter {

// Answers the requests on one file descriptor on another, until the input ends or the output is closed.
void serve(Responder& responder, int input = 0, int output = 1);

}  // namespace arbiter
