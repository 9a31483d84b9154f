#include "cli/commands.hpp"

namespace arbiter {

void add_judge_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
