// Runs the real program, as a user would from a shell. The test target defines ARBITER_PROGRAM.
#pragma once

#include <sys/wait.h>

#include <cstdio>
#include <string>
#include <vector>

#include "support/quoting.hpp"
#include "support/text.hpp"

namespace arbiter {

struct ProgramRun {
  int status = -1;
  std::string output;  // Both streams.
};

inline ProgramRun run_arbiter(const std::vector<std::string>& arguments) {
  std::string command = shell_quote(ARBITER_PROGRAM);
  for (const std::string& argument : arguments) command += ' ' + shell_quote(argument);
  // NOLINTNEXTLINE(bugprone-command-processor): every word is quoted.
  FILE* pipe = popen((command + " 2>&1 </dev/null").c_str(), "r");
  ProgramRun run;
  if (pipe == nullptr) return run;
  for (int c = std::fgetc(pipe); c != EOF; c = std::fgetc(pipe)) run.output += static_cast<char>(c);
  if (const int status = pclose(pipe); WIFEXITED(status)) run.status = WEXITSTATUS(status);
  return run;
}

}  // namespace arbiter
