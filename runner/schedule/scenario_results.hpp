// How the engine did on each scenario, and what that shows about the clauses that the scenario names.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>

#include "runner/check/case_checker.hpp"
#include "runner/schedule/prepare.hpp"
#include "specs/loader/scenario.hpp"

namespace arbiter {

class ScenarioResults {
 public:
  using SymptomTest = std::function<bool(const std::string& symptom)>;

  explicit ScenarioResults(std::size_t scenarios) : entries_(scenarios) {}

  // `symptoms` has one for each mismatch. May be called from any thread.
  void record(std::size_t scenario, const PreparedCase& prepared, const Exchange& exchange, const CaseCheck& check,
              const std::vector<std::string>& symptoms);

  // A case of this scenario was not run.
  void leave_unfinished(std::size_t scenario) { entries_[scenario].is_finished = false; }
  [[nodiscard]] bool is_finished(std::size_t scenario) const { return entries_[scenario].is_finished; }

  // `is_reported` tells whether a symptom led to an error that the result lists.
  [[nodiscard]] Status status(std::size_t index, const Scenario& scenario, const SymptomTest& is_reported,
                              const SymptomTest& is_error) const;
  void credit_clauses(std::size_t index, const Scenario& scenario, const SymptomTest& is_error, Result& result) const;

 private:
  // The answers to one request. Only the last member covers questions that the scenario did not ask by name.
  struct Answers {
    std::uint64_t judged = 0;
    bool some_unobserved = false;
    std::vector<std::string> symptoms;
    std::vector<std::string> other_symptoms;
  };
  struct Entry {
    std::map<Request, Answers> by_request;
    RequestSet left_out;
    bool is_finished = true;
  };
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

// If not, no answers could make the scenario pass.
bool can_be_asked_whole(const Scenario& scenario, const Capabilities& capabilities);

}  // namespace arbiter
