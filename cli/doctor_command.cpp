#include "cli/commands.hpp"

namespace arbiter {

void add_doctor_command(CLI::App& /*app*/, Invocation& /*invocation*/) {}

}  // namespace arbiter
