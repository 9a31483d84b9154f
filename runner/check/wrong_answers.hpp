// Which areas and articles the wrong answers of a run were about. A fault is reported once, under its cause, but none
// of these may pass.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "runner/check/mismatch.hpp"

namespace arbiter {

class WrongAnswers {
 public:
  // `symptoms` has one for each mismatch. May be called from any thread.
  void record(const Case& test_case, const std::vector<Mismatch>& mismatches, const std::vector<std::string>& symptoms);
  // Counts those whose symptom triage found to be an error. The others were notes, or our own false inference.
  void write_to(Result& result, const std::function<bool(const std::string& symptom)>& is_error) const;

 private:
  std::mutex mutex_;
  std::map<std::string, std::map<std::string_view, std::uint64_t>> by_symptom_;
};

}  // namespace arbiter
