// Runs a property that is expected to fail, without failing the test.
#pragma once

#include <rapidcheck/detail/TestListenerAdapter.h>

#include <arbiter/rapidcheck.hpp>
#include <sstream>

namespace arbiter {

// What RapidCheck would print.
std::string outcome_of(const auto& property, const rc::detail::TestParams& params = {.seed = 1}) {
  rc::detail::TestListenerAdapter quiet;
  std::ostringstream text;
  rc::detail::printResultMessage(rc::detail::checkTestable(property, rc::detail::TestMetadata(), params, quiet), text);
  return text.str();
}

}  // namespace arbiter
