// A JSON report, read back whole.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "model/result.hpp"

namespace arbiter {

inline constexpr int report_format = 1;

// Both throw BadInput with the file, the key and the cause. Unknown keys are ignored, so that keys can be added.
Result parse_report(std::string_view text, const std::string& file_name);
Result read_report(const std::filesystem::path& path);

}  // namespace arbiter
