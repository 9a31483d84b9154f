#include "model/result.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "model/errors.hpp"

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

bool fails(const Result& result, const Finding& finding) {
  return !finding.known && (finding.severity == Severity::Error || result.strict);
}

Status status(const Result& result, Area area) {
  for (const Finding& finding : result.findings)
    if (finding.area == area && (finding.severity == Severity::Error || result.strict)) return Status::Fail;
  const auto record = result.areas.find(area);
  if (record == result.areas.end() || record->second.answers == 0) return Status::Untested;
  return record->second.seen_in_part || !result.cut_short.empty() ? Status::Partial : Status::Pass;
}

Status verdict(const Result& result) {
  const auto failing = [&](const Finding& finding) { return fails(result, finding); };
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

std::vector<Finding> conclude(std::vector<Finding> leads) {
  std::ranges::stable_sort(leads, [](const Finding& a, const Finding& b) {
    return std::tie(a.order, a.symptom) < std::tie(b.order, b.symptom);
  });
  std::set<std::string> symptoms;
  std::vector<Finding> findings;
  for (Finding& lead : leads) {
    if (!symptoms.insert(lead.symptom).second) continue;
    const auto same = std::ranges::find_if(findings, [&](const Finding& earlier) {
      return earlier.severity == lead.severity && earlier.known == lead.known &&
             (earlier.id == lead.id || (!lead.cause.empty() && earlier.cause == lead.cause));
    });
    if (same == findings.end())
      findings.push_back(std::move(lead));
    else if (same->id != lead.id && std::ranges::find(same->also, lead.id) == same->also.end())
      same->also.push_back(lead.id);
  }
  return findings;
}

}  // namespace arbiter
