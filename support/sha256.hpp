// SHA-256 (FIPS 180-4), to say which build of an engine was tested.
#pragma once

#include <filesystem>
#include <string>

namespace arbiter {

// In lower-case hexadecimal, as `sha256sum` prints it. Empty unless the path names a regular file that can be read.
std::string sha256_of_file(const std::filesystem::path& path);

}  // namespace arbiter
