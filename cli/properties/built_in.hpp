// What the two ways to run a built-in property share, and the one by RapidCheck.
#pragma once

#include <algorithm>
#include <arbiter/checks.hpp>

#include "generators/stream.hpp"
#include "model/capabilities.hpp"

namespace arbiter {

inline constexpr std::string_view cannot_be_asked = "The engine cannot be asked all that this check is about.";

// As many as ten rounds of the stream would give it.
inline int cases_of_property(const CaseGenerator& source) { return 10 * source.share; }

inline bool is_aimed_at(const CaseGenerator& source, const Capabilities& capabilities) {
  if (source.name.starts_with("chess960") && !capabilities.chess960) return false;
  const std::vector<Request>& aims = source.target_requests;
  return aims.empty() || std::ranges::any_of(aims, [&](Request aim) {
           return capabilities.has(aim) || (aim == Request::Validate && capabilities.checks_syntax);
         });
}

CheckResult run_with_rapidcheck(const std::string& name, const CaseGenerator& source, const EngineFactory& engine,
                                std::optional<std::uint64_t> seed);

}  // namespace arbiter
