// One fault shows in many ways. This merges the raw findings of a run into a few.
#include <algorithm>
#include <set>
#include <tuple>

#include "model/result.hpp"

namespace arbiter {
namespace {

constexpr std::ptrdiff_t findings_per_group = 3;

bool has_id(const Finding& finding, const std::string& id) {
  return finding.id == id || std::ranges::count(finding.also, id) > 0;
}

bool follows_from(const Finding& raw, const Finding& other) {
  if (raw.known || raw.id == other.id || (raw.severity == Severity::Error && other.severity == Severity::Note))
    return false;
  return std::ranges::any_of(raw.follows_from,
                             [&](const std::string& name) { return has_id(other, name) || other.cause == name; });
}

auto place_in_run(const Finding& finding) { return std::tie(finding.order, finding.symptom); }

// Of the raw findings with one id, the clearest takes the place of the first, and so is the one that is listed.
void put_clearest_first(std::vector<Finding>& raw_findings) {
  const auto rank = [](const Finding& raw) {
    const std::optional<Game> game = game_after(raw.test_case);
    const auto size = std::ssize(raw.test_case.steps) + (game ? game->start().board.count() : 0);
    return std::tuple(origin_of(raw.order) != Origin::Known, !raw.repeats, size);
  };
  for (auto first = raw_findings.begin(); first != raw_findings.end(); ++first) {
    for (auto other = first + 1; other != raw_findings.end(); ++other) {
      if (other->id != first->id || other->severity != first->severity || rank(*other) >= rank(*first)) continue;
      std::swap(other->order, first->order);
      std::iter_swap(first, other);
    }
  }
}

// Names the raw finding under the first listed one that passes the test, if there is one.
bool list_under(std::vector<Finding>& listed, const Finding& raw, const auto& test) {
  const auto host = std::ranges::find_if(listed, test);
  if (host != listed.end() && !has_id(*host, raw.id)) host->also.push_back(raw.id);
  return host != listed.end();
}

// A group has few places, and findings that cite a new article get them first. So with `may_wait`, one that repeats an
// article is left for later, and this returns false.
bool place(std::vector<Finding>& listed, const Finding& raw, bool may_wait) {
  const auto same_id = [&](const Finding& other) { return other.severity == raw.severity && has_id(other, raw.id); };
  const auto is_cause = [&](const Finding& other) { return follows_from(raw, other); };
  const auto same_group = [&](const Finding& other) {
    return other.severity == raw.severity && !raw.cause.empty() && other.cause == raw.cause;
  };
  const auto same_rule = [&](const Finding& other) { return same_group(other) && other.article == raw.article; };
  const auto known_by_same_rule = [&](const Finding& other) { return other.known && same_rule(other); };

  if (list_under(listed, raw, same_id) || list_under(listed, raw, is_cause)) return true;
  if (!raw.known) {
    // Another seed may show another side of a known fault. Scenarios would have shown it when it was accepted.
    if (origin_of(raw.order) == Origin::Generators && list_under(listed, raw, known_by_same_rule)) return true;
    if (may_wait && std::ranges::any_of(listed, same_rule)) return false;
    if (std::ranges::count_if(listed, same_group) >= findings_per_group)
      return list_under(listed, raw, same_rule) || list_under(listed, raw, same_group);
  }
  listed.push_back(raw);
  return true;
}

}  // namespace

std::vector<Finding> deduplicate(std::vector<Finding> raw_findings) {
  std::ranges::stable_sort(raw_findings, {}, place_in_run);
  std::set<std::string> symptoms;
  std::erase_if(raw_findings, [&](const Finding& raw) { return !symptoms.insert(raw.symptom).second; });
  put_clearest_first(raw_findings);

  std::vector<Finding> listed;
  // Causes are placed before their effects.
  for (const bool effects : {false, true}) {
    std::vector<const Finding*> waiting;
    for (const Finding& raw : raw_findings) {
      const bool is_effect =
          std::ranges::any_of(raw_findings, [&](const Finding& other) { return follows_from(raw, other); });
      if (is_effect == effects && !place(listed, raw, true)) waiting.push_back(&raw);
    }
    for (const Finding* raw : waiting) place(listed, *raw, false);
  }
  std::ranges::stable_sort(listed, {}, place_in_run);
  return listed;
}

}  // namespace arbiter
