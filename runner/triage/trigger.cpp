#include "runner/triage/trigger.hpp"

#include <algorithm>

#include "runner/check/case_checker.hpp"
#include "runner/triage/shrink.hpp"
#include "runner/triage/variations.hpp"

namespace arbiter {
namespace {

// Shrinking may have used up the deadline.
constexpr std::chrono::seconds least_time(4);

enum class Shows : std::uint8_t { Always, Never, Unclear };

class TriggerSearch {
 public:
  TriggerSearch(const Counterexample& example, const TriageContext& context)
      : example_(example),
        context_(context),
        deadline_(std::max(context.deadline, context.clock.deadline_in(least_time))) {}

  std::optional<Trigger> run() {
    const bool is_hang = example_.mismatch.is(FaultKind::Hang);
    context_.driver.set_timeout(is_hang ? context_.timeouts.shorter : context_.timeouts.full);
    for (const Variation& variation : variations_of(example_.test_case))
      if (std::optional<Trigger> trigger = limit_in(variation)) return trigger;
    return std::nullopt;
  }

 private:
  [[nodiscard]] Shows shows_fault(const Case& test_case) const {
    if (context_.clock.now() > deadline_) return Shows::Unclear;
    const Exchange exchange = context_.driver.replay(test_case);
    const DeclaredConventions& declared = context_.driver.info().declared;
    if (find_same_fault(test_case, exchange, example_.mismatch, declared)) return Shows::Always;
    const bool is_answered =
        !exchange.failure && check_case(test_case, exchange, declared).outcomes.back() != Outcome::Unobserved;
    return is_answered ? Shows::Never : Shows::Unclear;
  }

  // What the first `most` cases of this value all do.
  [[nodiscard]] Shows shows_fault(const Variation& variation, int value, std::size_t least, std::size_t most) const {
    const std::vector<Case> cases = variation.cases_with(value);
    if (cases.size() < least) return Shows::Unclear;
    const Shows first = shows_fault(cases.front());
    for (std::size_t i = 1; i < std::min(cases.size(), most); ++i)
      if (shows_fault(cases[i]) != first) return Shows::Unclear;
    return first;
  }

  [[nodiscard]] std::optional<Trigger> limit_in(const Variation& variation) const {
    const std::vector<int>& values = variation.values;
    const auto sample = [&](auto value) { return shows_fault(variation, *value, 1, 1); };
    auto lower = values.begin();
    auto upper = std::ranges::find(values, variation.value);
    if (upper == values.end() || upper == lower || sample(lower) != Shows::Never) return std::nullopt;
    // Shrinking has mostly found the limit already, so the value just below is tried first.
    for (auto middle = upper - 1; upper - lower > 1; middle = lower + (upper - lower) / 2) {
      const Shows shows = sample(middle);
      if (shows == Shows::Unclear) return std::nullopt;
      (shows == Shows::Always ? upper : lower) = middle;
    }
    const auto all = [&](auto value) { return shows_fault(variation, *value, variation.cases_needed, SIZE_MAX); };
    const bool holds = all(lower) == Shows::Never && all(upper) == Shows::Always &&
                       (upper + 1 == values.end() || sample(upper + 1) != Shows::Never) &&
                       sample(values.end() - 1) != Shows::Never && context_.clock.now() <= deadline_;
    return holds ? std::optional(Trigger{variation.sentence(*lower, *upper), variation.article}) : std::nullopt;
  }

  const Counterexample& example_;
  const TriageContext& context_;
  Deadline deadline_;
};

}  // namespace

std::optional<Trigger> find_trigger(const Counterexample& example, const TriageContext& context) {
  return TriggerSearch(example, context).run();
}

}  // namespace arbiter
