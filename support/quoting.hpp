// Writing a word so that a shell, or a program's own start-up code, reads it back unchanged.
#pragma once

#include <string>
#include <string_view>

#include "support/system.hpp"

namespace arbiter {

std::string posix_quote(std::string_view word);

// For the command line of a Windows program, which splits that line into arguments itself.
std::string windows_quote(std::string_view word);
// The same, for a line that cmd.exe reads first. That shell has no way to pass a line break.
std::string command_prompt_quote(std::string_view word);

// For the shell of this system.
inline std::string shell_quote(std::string_view word) {
  return is_windows ? command_prompt_quote(word) : posix_quote(word);
}

// The longest command that can be pasted. Linux limits one argument to 128 kB, and cmd.exe a whole line to 8,191
// characters.
inline constexpr std::size_t longest_shell_command = is_windows ? 8'000 : 100'000;

}  // namespace arbiter
