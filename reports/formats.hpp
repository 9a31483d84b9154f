// The reports that go to files. docs/reports.md describes each.
#pragma once

#include <array>
#include <filesystem>
#include <string>
#include <string_view>

#include "model/result.hpp"

namespace arbiter {

std::string to_json(const Result& result);
std::string to_junit(const Result& result);
std::string to_markdown(const Result& result);
std::string to_html(const Result& result);
std::string to_badge(const Result& result);

// A JSON report, read back whole. Both throw BadInput with the file, the key and the cause. Unknown keys are ignored,
// so that later versions can add some.
Result parse_report(std::string_view text, const std::string& file_name);
Result read_report(const std::filesystem::path& path);

struct ReportFormat {
  std::string_view option;
  std::string_view description;
  std::string (*render)(const Result&);
};

inline constexpr std::array report_formats{
    ReportFormat{"--json", "Write the whole result as JSON", to_json},
    ReportFormat{"--junit", "Write JUnit XML for a CI system", to_junit},
    ReportFormat{"--markdown", "Write Markdown for a job summary or a bug report", to_markdown},
    ReportFormat{"--html", "Write a certificate: one HTML file that works offline", to_html},
    ReportFormat{"--badge", "Write an SVG badge", to_badge},
};

}  // namespace arbiter
