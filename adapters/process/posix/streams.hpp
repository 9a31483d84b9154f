// The pipes, or the pseudo-terminal, between us and a child. No program that is started inherits them by accident.
#pragma once

#include <string>

#include "support/descriptor.hpp"

namespace arbiter {

struct StandardStreams {
  Descriptor input;
  Descriptor output;
  Descriptor errors;
  Descriptor control;  // A socket, to the supervisor.
};

struct Connection {
  StandardStreams ours;  // The first three never block.
  StandardStreams theirs;
};

// Throws CannotDrive.
Connection open_streams(bool on_terminal, bool joins_errors);

// With the cause that errno gives.
[[noreturn]] void fail_to_launch(const std::string& what);

}  // namespace arbiter
