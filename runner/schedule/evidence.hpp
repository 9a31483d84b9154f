// What the jobs of a sweep learn together: the suspects, how the scenarios went, and how far the engine can be pushed.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "runner/check/case_checker.hpp"
#include "runner/plan.hpp"
#include "runner/schedule/prepare.hpp"
#include "runner/triage/triage.hpp"

namespace arbiter {

// How a disagreement looks before it is traced and shrunk. Each symptom is investigated once.
std::string symptom_of(const Case& test_case, const Mismatch& mismatch);

// The earliest few of each symptom, whichever job met them first.
class UnconfirmedFailures {
 public:
  using BySymptom = std::map<std::string, std::vector<UnconfirmedFailure>>;

  [[nodiscard]] bool wants(const std::string& symptom, std::uint64_t order) const;
  void add(const std::string& symptom, UnconfirmedFailure suspect);
  [[nodiscard]] std::size_t symptoms() const;
  // Hands over those that wait. Their symptoms are of no interest from then on.
  BySymptom take();
  [[nodiscard]] bool has_waiting() const;

 private:
  mutable std::mutex mutex_;
  BySymptom waiting_;
  std::set<std::string> taken_;
};

class ScenarioResults {
 public:
  explicit ScenarioResults(std::size_t scenarios) : entries_(scenarios) {}

  void record(std::size_t scenario, const Prepared& prepared, const CaseCheck& check_case);
  // `confirmed` tells whether a symptom led to an error.
  [[nodiscard]] Status status(std::size_t index, const Scenario& scenario,
                              const std::function<bool(const std::string&)>& confirmed) const;

 private:
  struct Entry {
    bool answered = false;
    bool unseen = false;
    std::vector<std::string> symptoms;
  };
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

// Bounds what crashes and hangs may cost, and steers round the requests that keep causing them.
class RestartBudget {
 public:
  RestartBudget(Capabilities capabilities, std::chrono::milliseconds timeout, int jobs)
      : capabilities_(capabilities), timeout_(timeout), workers_(jobs) {}

  void note_pace(std::chrono::steady_clock::duration time, std::size_t steps);
  void note_restart(std::chrono::steady_clock::duration time_lost);
  // False if the engine was merely slow at a long task, which is then asked of it no more.
  bool blames(const Case& test_case, const Mismatch& failure, bool has_repeated);

  [[nodiscard]] Preparation preparation(bool against_the_clock = false) const;
  [[nodiscard]] Timeouts timeouts() const;
  // Once the engine is known to hang, waiting in full for each hang would use the run up.
  [[nodiscard]] bool is_hurried() const;
  // Why the run cannot go on. Empty if it can.
  [[nodiscard]] std::string exhausted() const;
  [[nodiscard]] std::bitset<request_count> lost() const;

 private:
  mutable std::mutex mutex_;
  Capabilities capabilities_;
  std::chrono::milliseconds timeout_;
  int workers_;
  std::uint64_t most_perft_leaves_ = Preparation().most_perft_leaves;
  std::array<int, request_count> strikes_{};
  std::bitset<request_count> lost_;
  std::chrono::steady_clock::duration time_asking_{};
  std::uint64_t steps_asked_ = 0;
  std::chrono::steady_clock::duration time_lost_{};
  int restarts_ = 0;
  bool has_hung_ = false;
};

}  // namespace arbiter
