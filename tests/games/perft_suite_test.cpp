// The ways in which perft suites write their counts.
#include <gmock/gmock.h>

#include <sstream>

#include "games/cases.hpp"

namespace arbiter {
namespace {

TEST(PerftSuite, ItsCountsAreAskedHoweverTheyAreWritten) {
  for (const auto& [counts, depths] : std::initializer_list<std::pair<const char*, std::vector<int>>>{
           {",15,66,1197", {1, 2, 3}},
           {"; 15; 66", {1, 2}},
           {"\t15\t66", {1, 2}},
           {";4;7059", {4}},
           {",2,66,4,7059", {2, 4}},
           {"; perft 4 = 7059", {4}},
           {"; Perft(4): 7059 nodes", {4}},
           {" ;D1:15 D2=66 ;d3 1197", {1, 2, 3}},
           {", depth 3, nodes 1197", {3}},
           {",1197", {3}},
           {R"(,15.0,66,"1,197")", {1, 2, 3}},
           {"\nperft 2 = 66\nperft 3 1197", {2, 3}},
       }) {
    std::istringstream file("4k3/8/8/8/8/8/8/4K2R w K - 0 1" + std::string(counts) + "\n");
    const SourcedCase found = GameCases(TextStream(file, "suite")).next().value();
    std::vector<int> asked;
    for (const Step& step : found.test_case.steps)
      if (step.request == Request::Perft) asked.push_back(step.depth());
    EXPECT_EQ(asked, depths) << counts;
    EXPECT_THAT(found.dropped, testing::IsEmpty()) << counts;
  }
}

}  // namespace
}  // namespace arbiter
