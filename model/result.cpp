#include "model/result.hpp"

#include <algorithm>

#include "model/fault.hpp"
#include "support/errors.hpp"

namespace arbiter {

std::string_view name(Area area) {
  constexpr std::array<std::string_view, 6> names{"moves", "state", "endings", "draws", "notation", "chess960"};
  return names.at(static_cast<std::size_t>(area));
}

std::string_view name(Severity severity) { return severity == Severity::Error ? "error" : "note"; }

std::string_view name(Status status) {
  constexpr std::array<std::string_view, 4> names{"pass", "fail", "partial", "untested"};
  return names.at(static_cast<std::size_t>(status));
}

std::optional<Area> parse_area(std::string_view word) {
  for (const Area area : areas)
    if (name(area) == word) return area;
  return std::nullopt;
}

bool fails_run(const Result& result, const Finding& finding) {
  return !finding.known && (finding.severity == Severity::Error || result.strict);
}

Status status(const Result& result, Area area) {
  for (const Finding& finding : result.findings)
    if (finding.area == area && (finding.severity == Severity::Error || result.strict)) return Status::Fail;
  const auto record = result.areas.find(area);
  if (record == result.areas.end() || record->second.answers == 0) return Status::Untested;
  // A fault of standard chess that shows in Chess960 too is reported once, but Chess960 has not passed.
  const auto shows_in_chess960 = [](const Finding& finding) {
    return std::ranges::any_of(finding.also, is_chess960_id);
  };
  if (area == Area::Chess960 && std::ranges::any_of(result.findings, shows_in_chess960)) return Status::Partial;
  return record->second.partly_observed || !result.cut_short.empty() ? Status::Partial : Status::Pass;
}

Status verdict(const Result& result) {
  const auto failing = [&](const Finding& finding) { return fails_run(result, finding); };
  if (std::ranges::any_of(result.findings, failing) || !result.stale_known.empty()) return Status::Fail;
  if (std::ranges::all_of(areas, [&](Area area) { return status(result, area) == Status::Untested; }))
    return Status::Untested;
  return result.cut_short.empty() ? Status::Pass : Status::Partial;
}

int exit_code_of(const Result& result) {
  const Status whole = verdict(result);
  if (whole == Status::Fail) return exit_code::findings;
  // A run that was cut short has not shown that the engine conforms.
  return whole == Status::Pass ? exit_code::conforms : exit_code::cannot_drive;
}

}  // namespace arbiter
