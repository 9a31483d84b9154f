// The file of findings that an engine's owner has accepted. docs/reports.md describes it.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "model/result.hpp"

namespace arbiter {

// Both throw BadInput with the file, the line and the cause. An id may stand only once.
KnownFindings parse_known(std::string_view text, const std::string& file_name);
KnownFindings read_known(const std::filesystem::path& path);

// What `--write-known` accepts: the errors of a run, its notes if it was strict, and what was known already.
std::vector<KnownFinding> findings_to_accept(const Result& result);

// In the order of their ids, so that two files differ only where their findings do. The first of each id is kept.
std::string to_known_file(KnownFindings known);

// For a run that was not given the file, and so could not replay its cases. Accepts the findings that it lists, unless
// the two baselines show a new wrong answer. Returns a warning if they cannot be compared, or do show one.
std::string accept_afterwards(Result& result, const KnownFindings& known);

// What to tell the user of a file with no baseline. Empty if it has one, or accepts nothing.
std::string advice_on_format(const KnownFindings& known);

}  // namespace arbiter
