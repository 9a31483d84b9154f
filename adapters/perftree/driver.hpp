// A script for perftree, unchanged: `script DEPTH FEN [MOVES]` prints "MOVE COUNT" lines, an empty one and the total.
#pragma once

#include "adapters/protocols.hpp"

namespace arbiter {

Recognition recognise_perftree(std::string_view line);
// Throws CannotDrive if the script gives no answer of that form in any of a few plain positions.
DriverFactory perftree_drivers(const EngineConfig& spec, const Protocol& protocol);

}  // namespace arbiter
