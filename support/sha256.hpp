// SHA-256 (FIPS 180-4), to say which build of an engine was tested, and with what.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace arbiter {

// In lower-case hexadecimal, as `sha256sum` prints it. Empty unless the path names a regular file that can be read.
// Reads no more than `most_bytes`, rounded up to a multiple of 64 KiB.
std::string sha256_of_file(const std::filesystem::path& path, std::uint64_t most_bytes = UINT64_MAX);

std::string sha256_of_text(std::string_view text);

}  // namespace arbiter
