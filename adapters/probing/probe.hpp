// Finding out how an unknown engine can be observed.
#pragma once

#include <optional>
#include <string>

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

// Leaves the engine with the profile that shows the most. If none shows anything, returns what was tried.
std::optional<std::string> probe(ProfiledEngine& engine);

}  // namespace arbiter
