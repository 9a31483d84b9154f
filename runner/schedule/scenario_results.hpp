// How the engine did on each scenario.
#pragma once

#include <functional>
#include <mutex>
#include <string>

#include "runner/check/case_checker.hpp"
#include "runner/schedule/prepare.hpp"
#include "specs/loader/scenario.hpp"

namespace arbiter {

class ScenarioResults {
 public:
  explicit ScenarioResults(std::size_t scenarios) : entries_(scenarios) {}

  // May be called from any thread.
  void record(std::size_t scenario, const PreparedCase& prepared, const CaseCheck& check);
  // `confirmed` tells whether a symptom led to an error.
  [[nodiscard]] Status status(std::size_t index, const Scenario& scenario,
                              const std::function<bool(const std::string&)>& confirmed) const;

 private:
  struct Entry {
    bool answered = false;
    bool is_incomplete = false;
    std::vector<std::string> symptoms;
  };
  std::mutex mutex_;
  std::vector<Entry> entries_;
};

}  // namespace arbiter
