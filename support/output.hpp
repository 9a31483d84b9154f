// Writing users' files so that a failure never leaves half of one.
#pragma once

#include <filesystem>
#include <string_view>

namespace arbiter {

// Replaces the file in one step, keeping its permissions and any symbolic link to it. A device, a pipe or an open
// descriptor (/dev/stdout, or "-" for short) is written to as it is. Throws BadInput with the path and the cause.
void write_file(const std::filesystem::path& path, std::string_view content);

// Throws what `write_file` would, as far as can be known beforehand. Changes nothing.
void check_writable(const std::filesystem::path& path);

// Creates the folder and its parents, and throws BadInput unless files can be made in it.
void make_writable_folder(const std::filesystem::path& folder);

// Is there a file that `write_file` would replace, and not merely write to?
bool would_replace_a_file(const std::filesystem::path& path);

bool is_standard_output(const std::filesystem::path& path);

// Would writing one replace the other, or be mixed with it? They need not exist.
bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

}  // namespace arbiter
