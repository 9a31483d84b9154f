// The whole command line, linked into your engine's program.
#pragma once

#include <arbiter/engine.hpp>
#include <memory>

namespace arbiter {

// Returns the exit code. With a factory, `certify`, `doctor` and `serve` use its engine unless given another.
int run_command_line(int argc, const char* const* argv, EngineFactory engine = {});

}  // namespace arbiter

// Defines `main` for a class derived from arbiter::Engine.
#define ARBITER_MAIN(EngineType)                                                                   \
  int main(int argc, char** argv) {                                                                \
    return ::arbiter::run_command_line(argc, argv, [] { return std::make_unique<EngineType>(); }); \
  }
