// From the first word of a command to a file.
#pragma once

#include <filesystem>
#include <optional>
#include <string>

namespace arbiter {

bool is_program(const std::filesystem::path& file);

// Is it a path, and not a bare name?
bool names_a_folder_too(const std::string& word);

// A path is taken as it is, and a bare name is looked for on the PATH. After that come Debian's folders for games, or
// on Windows the current folder. There ".exe" and the like may be left out.
std::optional<std::filesystem::path> find_program(const std::string& word);

inline constexpr std::string_view not_a_windows_program =
    "it is not a Windows program. If it is a script, put its interpreter first";

// For a word that leads to no file.
std::string why_not_found(const std::string& word);

}  // namespace arbiter
