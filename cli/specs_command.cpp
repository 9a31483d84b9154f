#include "cli/commands.hpp"

namespace arbiter {

void add_specs_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
