#include "cli/commands.hpp"

namespace arbiter {

void add_merge_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
