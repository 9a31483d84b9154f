// Tells the wrong answers that are new from those that the baseline of the known findings holds.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "runner/baseline/digests.hpp"

namespace arbiter {

class BaselineComparison {
 public:
  BaselineComparison(const Plan& plan, const std::vector<CaseSource>& sources, const Capabilities& capabilities);

  // Sets `is_new` where the baseline shows that the same question got a right answer. May be called from any thread.
  void mark_new(CaseId id, const Case& test_case, std::vector<Mismatch>& mismatches);
  // Was there a wrong answer in a scenario, or to a request, that the baseline lacks, or in a case that has changed?
  [[nodiscard]] bool is_outdated() const { return is_outdated_; }

 private:
  [[nodiscard]] bool is_in_range(CaseId id) const;
  [[nodiscard]] bool is_unchanged(CaseId id);

  const Plan& plan_;
  BaselineCases cases_;
  std::atomic<bool> is_outdated_ = false;
  // A checksum takes long, so each is worked out only once, and only if there is something new.
  std::mutex mutex_;
  std::map<std::uint64_t, bool> scenario_is_unchanged_;
  std::optional<bool> generated_are_unchanged_;
};

}  // namespace arbiter
