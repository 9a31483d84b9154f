// The scenarios as a book.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "specs/loader/scenario.hpp"

namespace arbiter {

// Every scenario in the order of the Laws. A scenario's id is its anchor.
std::string rulebook_page(const std::vector<Scenario>& scenarios);
// Every clause with its scenarios, or with why no program can test it.
std::string clause_coverage_page(const std::vector<Scenario>& scenarios);

// Writes the two as index.html and coverage.html, and touches nothing else. Throws BadInput, having written
// nothing, if either name is taken by a file that is not a page of an earlier rulebook.
void write_rulebook(const std::vector<Scenario>& scenarios, const std::filesystem::path& folder);

}  // namespace arbiter
