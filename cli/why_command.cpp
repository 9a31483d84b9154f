#include "cli/commands.hpp"

namespace arbiter {

void add_why_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
