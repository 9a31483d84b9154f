// A result, clause by clause.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/result.hpp"

namespace arbiter {

struct ArticleOutcome {
  std::string article;
  std::string chapter;
  std::string summary;
  Status status = Status::Untested;
  std::uint64_t answers = 0;
  std::vector<ScenarioOutcome> scenarios;
  std::vector<std::size_t> findings;  // Places in `Result::findings`.
};

// Every clause that a program can test, and any other that the result names, in the order of the Laws.
// A clause fails only by a finding of its own. It is partial if one of its scenarios did not pass whole.
std::vector<ArticleOutcome> by_article(const Result& result);

// The heading that an article stands under, even if it is not a clause that we know.
std::string chapter_of(const std::string& article);

}  // namespace arbiter
