#include "cli/commands.hpp"

namespace arbiter {

void add_serve_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
