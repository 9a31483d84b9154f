// One fault shows in many ways. This folds the leads of a run into a few findings.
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

bool follows_from(const Finding& lead, const Finding& other) {
  if (lead.known || lead.id == other.id || (lead.severity == Severity::Error && other.severity == Severity::Note))
    return false;
  return std::ranges::any_of(lead.follows_from,
                             [&](const std::string& name) { return has_id(other, name) || other.cause == name; });
}

class Deduplicator {
 public:
  // With `is_final` false, a lead that only repeats the article of another with its cause is left for later.
  bool place(const Finding& lead, bool is_final) {
    const auto same_cause = [&](const Finding& other) {
      return other.severity == lead.severity && !lead.cause.empty() && other.cause == lead.cause;
    };
    if (fold(lead, [&](const Finding& other) { return other.severity == lead.severity && has_id(other, lead.id); }))
      return true;
    if (fold(lead, [&](const Finding& other) { return follows_from(lead, other); })) return true;
    if (!lead.known) {
      // Another seed may show another side of a known fault. Scenarios would have shown it when it was accepted.
      const bool depends_on_seed = origin_of(lead.order) == Origin::Generators;
      if (depends_on_seed && fold(lead, [&](const Finding& other) {
            return other.known && same_cause(other) && other.article == lead.article;
          }))
        return true;
      const auto same_rule = [&](const Finding& other) { return same_cause(other) && other.article == lead.article; };
      if (!is_final && std::ranges::any_of(findings, same_rule)) return false;
      if (std::ranges::count_if(findings, same_cause) >= findings_per_cause)
        return fold(lead, same_rule) || fold(lead, same_cause);
    }
    findings.push_back(lead);
    return true;
  }

  std::vector<Finding> findings;

 private:
  template <typename Test>
  bool fold(const Finding& lead, Test takes_it) {
    const auto host = std::ranges::find_if(findings, takes_it);
    if (host != findings.end() && !has_id(*host, lead.id)) host->also.push_back(lead.id);
    return host != findings.end();
  }
};

}  // namespace

std::vector<Finding> deduplicate(std::vector<Finding> leads) {
  const auto place_in_run = [](const Finding& lead) { return std::tie(lead.order, lead.symptom); };
  std::ranges::stable_sort(leads, {}, place_in_run);
  std::set<std::string> symptoms;
  std::erase_if(leads, [&](const Finding& lead) { return !symptoms.insert(lead.symptom).second; });
  // Of the leads with one id, the one that shows best speaks for them: one that repeats, in the fewest steps and men.
  const auto bulk = [](const Finding& lead) {
    const Line line(lead.test_case);
    const int men = line.empty() ? 0 : line.start().board.count();
    return std::tuple(origin_of(lead.order) != Origin::Known, !lead.repeats,
                      static_cast<int>(lead.test_case.steps.size()) + men);
  };
  for (auto first = leads.begin(); first != leads.end(); ++first) {
    for (auto other = first + 1; other != leads.end(); ++other) {
      if (other->id != first->id || other->severity != first->severity || bulk(*other) >= bulk(*first)) continue;
      std::swap(other->order, first->order);
      std::iter_swap(first, other);
    }
  }

  // Causes come before their effects.
  const std::vector<Finding> all = leads;
  const auto effects = std::ranges::stable_partition(leads, [&](const Finding& lead) {
    return std::ranges::none_of(all, [&](const Finding& other) { return follows_from(lead, other); });
  });
  Deduplicator deduplicator;
  for (const std::span<const Finding> group :
       {std::span(leads.begin(), effects.begin()), std::span(effects.begin(), leads.end())}) {
    std::vector<const Finding*> waiting;
    for (const Finding& lead : group)
      if (!deduplicator.place(lead, false)) waiting.push_back(&lead);
    for (const Finding* lead : waiting) deduplicator.place(*lead, true);
  }
  std::ranges::stable_sort(deduplicator.findings, {}, place_in_run);
  return deduplicator.findings;
}

}  // namespace arbiter
