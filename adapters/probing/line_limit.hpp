// Many UCI engines read commands into a buffer of fixed size. A game that is cut off there breaks no Law.
#pragma once

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

// Sets the profile's `longest_command` if the engine loses the end of a long one.
void learn_longest_command(ProfiledEngine& engine);

}  // namespace arbiter
