// The file of findings that an engine's owner has accepted. docs/reports.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace arbiter {

// Both throw BadInput with the file, the line and the cause. An id may stand only once.
std::vector<KnownFinding> parse_known(std::string_view text, const std::string& file_name);
std::vector<KnownFinding> read_known(const std::filesystem::path& path);

// What `--write-known` accepts: the errors of a run, its notes if it was strict, and what was known already.
std::vector<KnownFinding> findings_to_accept(const Result& result);

// In the order of their ids, so that two files differ only where their findings do. The first of each id is kept.
std::string to_known_file(std::vector<KnownFinding> findings);

}  // namespace arbiter
