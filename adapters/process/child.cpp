#include "adapters/process/child.hpp"

#include "support/quoting.hpp"
#include "support/text.hpp"

namespace arbiter {

CannotDrive cannot_start(const std::string& program, const std::string& cause) {
  return CannotDrive("cannot start " + printable(shell_quote(program), 200) + ": " + cause);
}

}  // namespace arbiter
