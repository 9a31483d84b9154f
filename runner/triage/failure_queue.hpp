// Investigates the suspects of a run side by side, within a budget of time.
#pragma once

#include <mutex>

#include "runner/schedule/worker.hpp"

namespace arbiter {

class FailureQueue {
 public:
  FailureQueue(const Plan& plan, const std::vector<CaseSource>& feeds, const Evidence& evidence)
      : plan_(plan), feeds_(feeds), evidence_(evidence) {}

  // Replays the case of each known finding.
  void recheck_known(std::vector<Worker>& jobs);
  // Shrinks for about `budget`, and gives up on the rest soon after, once one error is certain.
  void hear(std::vector<Worker>& jobs, const UnconfirmedFailures::BySymptom& suspects,
            std::chrono::milliseconds budget);

  std::vector<Finding> leads;
  std::vector<std::string> stale_known;
  std::size_t unheard = 0;

 private:
  void recheck(Worker& worker, std::size_t entry);
  std::optional<Finding> first_confirmed(Worker& worker, const std::vector<UnconfirmedFailure>& suspects,
                                         Deadline stop_shrinking) const;
  [[nodiscard]] Case recall(std::uint64_t order) const;
  [[nodiscard]] bool has_error();
  void add_lead(Finding lead);

  const Plan& plan_;
  const std::vector<CaseSource>& feeds_;
  const Evidence& evidence_;
  std::mutex mutex_;
};

}  // namespace arbiter
