// The commands of the program, a file each.
#pragma once

#include <CLI/CLI.hpp>
#include <arbiter/engine.hpp>

namespace arbiter {

// What the commands share. A command's callback sets `exit_code`, or throws BadInput, NotationError or CannotDrive.
struct Invocation {
  std::string program;   // As the user typed it.
  EngineFactory engine;  // Set where the command line is linked into a user's engine.
  int exit_code = 0;
};

void add_certify_command(CLI::App& app, Invocation& invocation);
void add_doctor_command(CLI::App& app, Invocation& invocation);
void add_judge_command(CLI::App& app, Invocation& invocation);
void add_why_command(CLI::App& app, Invocation& invocation);
void add_perft_command(CLI::App& app, Invocation& invocation);
void add_generate_command(CLI::App& app, Invocation& invocation);
void add_specs_command(CLI::App& app, Invocation& invocation);
void add_rulebook_command(CLI::App& app, Invocation& invocation);
void add_merge_command(CLI::App& app, Invocation& invocation);
void add_serve_command(CLI::App& app, Invocation& invocation);

}  // namespace arbiter
