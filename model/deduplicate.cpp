// One fault shows in many ways. This folds the raw findings of a run into a few.
#include <algorithm>
#include <set>
#include <tuple>

#include "model/result.hpp"

namespace arbiter {
namespace {

constexpr std::ptrdiff_t findings_per_cause = 3;

bool has_id(const Finding& finding, const std::string& id) {
  return finding.id == id || std::ranges::count(finding.also, id) > 0;
}

bool follows_from(const Finding& raw, const Finding& other) {
  if (raw.known || raw.id == other.id || (raw.severity == Severity::Error && other.severity == Severity::Note))
    return false;
  return std::ranges::any_of(raw.follows_from,
                             [&](const std::string& name) { return has_id(other, name) || other.cause == name; });
}

class Deduplicator {
 public:
  // With `is_final` false, a raw finding that only repeats the article of another with its cause is left for later.
  bool place(const Finding& raw, bool is_final) {
    const auto same_cause = [&](const Finding& other) {
      return other.severity == raw.severity && !raw.cause.empty() && other.cause == raw.cause;
    };
    if (fold(raw, [&](const Finding& other) { return other.severity == raw.severity && has_id(other, raw.id); }))
      return true;
    if (fold(raw, [&](const Finding& other) { return follows_from(raw, other); })) return true;
    if (!raw.known) {
      // Another seed may show another side of a known fault. Scenarios would have shown it when it was accepted.
      const bool depends_on_seed = origin_of(raw.order) == Origin::Generators;
      if (depends_on_seed && fold(raw, [&](const Finding& other) {
            return other.known && same_cause(other) && other.article == raw.article;
          }))
        return true;
      const auto same_rule = [&](const Finding& other) { return same_cause(other) && other.article == raw.article; };
      if (!is_final && std::ranges::any_of(findings, same_rule)) return false;
      if (std::ranges::count_if(findings, same_cause) >= findings_per_cause)
        return fold(raw, same_rule) || fold(raw, same_cause);
    }
    findings.push_back(raw);
    return true;
  }

  std::vector<Finding> findings;

 private:
  template <typename Test>
  bool fold(const Finding& raw, Test takes_it) {
    const auto host = std::ranges::find_if(findings, takes_it);
    if (host != findings.end() && !has_id(*host, raw.id)) host->also.push_back(raw.id);
    return host != findings.end();
  }
};

}  // namespace

std::vector<Finding> deduplicate(std::vector<Finding> raw_findings) {
  const auto place_in_run = [](const Finding& raw) { return std::tie(raw.order, raw.symptom); };
  std::ranges::stable_sort(raw_findings, {}, place_in_run);
  std::set<std::string> symptoms;
  std::erase_if(raw_findings, [&](const Finding& raw) { return !symptoms.insert(raw.symptom).second; });
  // Of those with one id, the one that shows best speaks for them: one that repeats, in the fewest steps and pieces.
  const auto bulk = [](const Finding& raw) {
    const std::optional<Game> game = game_after(raw.test_case);
    const int pieces = game ? game->start().board.count() : 0;
    return std::tuple(origin_of(raw.order) != Origin::Known, !raw.repeats,
                      static_cast<int>(raw.test_case.steps.size()) + pieces);
  };
  for (auto first = raw_findings.begin(); first != raw_findings.end(); ++first) {
    for (auto other = first + 1; other != raw_findings.end(); ++other) {
      if (other->id != first->id || other->severity != first->severity || bulk(*other) >= bulk(*first)) continue;
      std::swap(other->order, first->order);
      std::iter_swap(first, other);
    }
  }

  // Causes come before their effects.
  const std::vector<Finding> all = raw_findings;
  const auto effects = std::ranges::stable_partition(raw_findings, [&](const Finding& raw) {
    return std::ranges::none_of(all, [&](const Finding& other) { return follows_from(raw, other); });
  });
  Deduplicator deduplicator;
  for (const std::span<const Finding> group :
       {std::span(raw_findings.begin(), effects.begin()), std::span(effects.begin(), raw_findings.end())}) {
    std::vector<const Finding*> waiting;
    for (const Finding& raw : group)
      if (!deduplicator.place(raw, false)) waiting.push_back(&raw);
    for (const Finding* raw : waiting) deduplicator.place(*raw, true);
  }
  std::ranges::stable_sort(deduplicator.findings, {}, place_in_run);
  return deduplicator.findings;
}

}  // namespace arbiter
