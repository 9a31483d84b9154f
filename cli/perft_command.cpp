#include "cli/commands.hpp"

namespace arbiter {

void add_perft_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
