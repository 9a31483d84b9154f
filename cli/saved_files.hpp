// The files that a user keeps from a run, to test later versions of the engine with. Each function returns a line
// that says what it did.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace arbiter {

// Of the entries that the run was given, only those that now pass are dropped.
std::string write_known_file(const std::filesystem::path& path, const Result& result,
                             const std::vector<KnownFinding>& given);

// Never replaces a file: the user may have edited it.
std::string save_scenarios(const std::filesystem::path& folder, const Result& result);

}  // namespace arbiter
