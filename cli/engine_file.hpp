// Which file of a command is the engine, so that its checksum can say which build was tested.
#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>

namespace arbiter {

// The program, past any wrapper such as `nice`, or the script if the program is an interpreter. Nothing where that is
// in doubt, since a wrong checksum would pass for the engine's.
std::optional<std::filesystem::path> engine_file(std::span<const std::string> command);

}  // namespace arbiter
