// The mismatches that the workers have seen, waiting to be confirmed in a fresh process.
#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>

#include "runner/triage/counterexample.hpp"

namespace arbiter {

struct UnconfirmedMismatch {
  CaseId case_id;
  std::string source;
  Counterexample example;         // If the engine stopped answering, the whole case.
  std::vector<CaseId> earlier{};  // The last cases that the same process was given.
  std::vector<std::string> log{};
  bool had_short_timeout = false;  // A hang under a shorter timeout than the user's proves nothing yet.
};

// A key for how a mismatch looks before it is shrunk. One fault can give thousands, and each symptom is triaged once.
std::string symptom_of(const Case& test_case, const Mismatch& mismatch);
// A coarser key, which leaves out the request and the steps that led there.
std::string kind_of_wrong_answer(const Counterexample& example);

// Keeps the earliest few of each symptom, whichever worker met them first.
class UnconfirmedMismatches {
 public:
  using BySymptom = std::map<std::string, std::vector<UnconfirmedMismatch>>;

  [[nodiscard]] bool wants(const std::string& symptom, CaseId id) const;
  void add(const std::string& symptom, UnconfirmedMismatch mismatch);
  [[nodiscard]] std::size_t symptoms() const;
  [[nodiscard]] bool has_waiting() const;
  // Hands over those that wait. Their symptoms are not wanted from then on.
  BySymptom take();

 private:
  mutable std::mutex mutex_;
  BySymptom waiting_;
  std::set<std::string> taken_;
};

}  // namespace arbiter
