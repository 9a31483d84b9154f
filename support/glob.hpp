#pragma once

#include <string_view>

namespace arbiter {

// As a shell matches a name, except that `/` is not special: `*`, `?`, `[a-z]`, `[!a-z]`, named classes of
// ASCII as in `[[:digit:]]`, and `\` to escape.
bool matches_glob(std::string_view glob, std::string_view text);

}  // namespace arbiter
