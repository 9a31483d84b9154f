// How a baseline names cases and wrong answers. Users' files hold these digests, so what goes into them may not change.
#pragma once

#include <string>
#include <vector>

#include "runner/check/mismatch.hpp"
#include "runner/schedule/case_source.hpp"

namespace arbiter {

// The scenarios and generated cases of a run, as an engine with these capabilities gets them, however slow it is.
class BaselineCases {
 public:
  BaselineCases(const Plan& plan, const std::vector<CaseSource>& sources, const Capabilities& capabilities)
      : plan_(plan), sources_(sources), preparation_{.capabilities = capabilities, .max_perft_leaves = few_leaves} {}

  [[nodiscard]] Case at(CaseId id) const { return case_at(sources_, id, preparation_); }
  [[nodiscard]] bool asks(Request request) const {
    return preparation_.capabilities.has(request) ||
           (request == Request::Validate && preparation_.capabilities.checks_syntax);
  }
  // The same in every run, whichever other cases it has.
  [[nodiscard]] std::string name_of(CaseId id) const;
  [[nodiscard]] std::string checksum_of_scenario(std::size_t index) const;
  [[nodiscard]] std::string checksum_of_first(std::uint64_t cases, SourceKind kind) const;

 private:
  const Plan& plan_;
  const std::vector<CaseSource>& sources_;
  PrepareOptions preparation_;
};

// For each step, a text that stands for it and for the game in which it comes, but not for the questions before it.
std::vector<std::string> step_keys(const Case& test_case);

// Which wrong answer was given plays no part, so that a fault which is half mended is still accepted.
std::string digest_of_answer(const std::string& case_name, const std::string& step_key, const Mismatch& mismatch);
// Stands for all the answers of a case that the engine did not follow to its end.
std::string digest_of_case(const std::string& case_name);

}  // namespace arbiter
