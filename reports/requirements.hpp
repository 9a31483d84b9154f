// `--require`: the areas and articles that a run must test in full, whatever the answers are.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace arbiter {

// Throws BadInput for a word that is no area and no article.
void check_requirement_names(const std::vector<std::string>& words);

// Adds the words to those that the result requires, and lists the unmet ones. A shard leaves that to `merge`.
void apply_requirements(Result& result, const std::vector<std::string>& words);

}  // namespace arbiter
