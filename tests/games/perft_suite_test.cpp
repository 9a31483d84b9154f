// The ways in which perft suites write their counts.
#include <gmock/gmock.h>

#include <sstream>

#include "games/cases.hpp"

namespace arbiter {
namespace {

const std::string fen = "4k3/8/8/8/8/8/8/4K2R w K -";

std::vector<int> depths_asked(const std::string& text) {
  std::istringstream file(text + "\n");
  const SourcedCase found = GameCases(TextStream(file, "suite")).next().value();
  EXPECT_THAT(found.dropped, testing::IsEmpty()) << text;
  std::vector<int> depths;
  for (const Step& step : found.test_case.steps)
    if (step.request == Request::Perft) depths.push_back(step.depth());
  return depths;
}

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
    EXPECT_EQ(depths_asked(fen + " 0 1" + counts), depths) << counts;
  }
}

TEST(PerftSuite, CountsMayStandBeforeTheFenOrInPlaceOfItsCounters) {
  for (const std::string& line : {"3,1197," + fen, "1197 " + fen + " 0 1", "perft 3 1197 " + fen, fen + " 3 1197"})
    EXPECT_THAT(depths_asked(line), testing::ElementsAre(3)) << line;
  EXPECT_THAT(depths_asked(fen + " 15 66"), testing::ElementsAre(1, 2));
  EXPECT_THAT(depths_asked("position fen " + fen + " 3 66"), testing::IsEmpty());
}

}  // namespace
}  // namespace arbiter
