// The built-in shims, for `--library`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/declared_conventions.hpp"

namespace arbiter {

// With commas between.
std::string library_names();

// The command that serves docs/protocol.md from the copy of this library installed in the current folder.
// It holds the shim's whole text, so show `--library NAME` instead. Throws BadInput for a name that we do not know,
// and CannotDrive if the interpreter is missing. If the library is missing, the shim refuses `hello` and says so.
std::vector<std::string> library_command(std::string_view wanted);

// The designs that every version of the library has.
DeclaredConventions library_conventions(std::string_view wanted);

}  // namespace arbiter
