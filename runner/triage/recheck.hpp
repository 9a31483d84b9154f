// Replays the case of a known finding, to see whether the fault is still there.
#pragma once

#include <optional>

#include "runner/searches/conventions.hpp"
#include "runner/triage/context.hpp"

namespace arbiter {

// It has neither if the answer could not be seen.
struct Recheck {
  std::optional<Finding> finding{};
  bool has_passed = false;
};

Recheck recheck(const KnownFinding& known, const TriageContext& context, SearchConventionsCache& search_conventions);

}  // namespace arbiter
