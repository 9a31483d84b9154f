#include <gtest/gtest.h>

#include "generators/searches/search_stream.hpp"
#include "generators/shrinker.hpp"
#include "model/case_text.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

TEST(SearchCases, AreFairAndDependOnTheSeedAlone) {
  for (std::uint64_t index = 0; index < 40; ++index) {
    const SourcedCase made = search_case(1, index);
    SCOPED_TRACE(made.source + ": " + join(to_lines(made.test_case), "; "));
    EXPECT_EQ(made_fair(made.test_case), made.test_case);
    EXPECT_TRUE(made.test_case.holds(Request::Search) || made.test_case.holds(Request::Hash));
    EXPECT_EQ(search_case(1, index).test_case, made.test_case);
    EXPECT_EQ(search_case_from_the_start(1, index).test_case.steps.front().position(), initial_position());
  }
}

}  // namespace
}  // namespace arbiter
