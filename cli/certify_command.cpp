#include "cli/commands.hpp"

namespace arbiter {

void add_certify_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
