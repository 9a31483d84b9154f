// Users' text files, as people really save them.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace arbiter {

// UTF-8 with "\n" line ends and no BOM, from UTF-8, UTF-16 or Latin-1 with any line ends.
std::string decode_text(std::string_view bytes);

// The whole file, decoded. Throws BadInput, with the path and the cause, if it cannot be read or is over the limit.
std::string read_text_file(const std::filesystem::path& path, std::size_t max_bytes = std::size_t{64} << 20U);

}  // namespace arbiter
