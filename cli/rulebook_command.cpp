#include "cli/commands.hpp"

namespace arbiter {

void add_rulebook_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
