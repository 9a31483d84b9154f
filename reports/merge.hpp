// From the reports of shards to the result of the whole run.
#pragma once

#include <string>
#include <vector>

#include "model/result.hpp"

namespace arbiter {

struct NamedResult {
  std::string file;
  Result result;
};

// Takes every shard of one run, in any order, or one report of a whole run, which it returns as it is.
// Throws BadInput if a shard is missing, is repeated or belongs to another run.
Result merge_reports(std::vector<NamedResult> reports);

}  // namespace arbiter
