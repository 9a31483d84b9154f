// What a run is credited with: clauses, selections and requirements.
#include <gmock/gmock.h>

#include "reports/articles.hpp"
#include "reports/formats.hpp"
#include "reports/merge.hpp"
#include "reports/requirements.hpp"
#include "reports/terminal.hpp"
#include "support/text.hpp"
#include "tests/runner/zoo_run.hpp"

namespace arbiter {
namespace {

// What Stockfish can be asked.
const zoo::Options like_uci{.capabilities = split_words("play fen perft check checkmate stalemate chess960")};

Result certify_selection(const zoo::Options& options, const std::string& only, const std::string& skip = "") {
  Plan plan = plan_of(40, true);
  plan.selection = Selection(split_words(only), split_words(skip), plan.scenarios);
  return certify_zoo(options, plan);
}

TEST(Credit, AClauseGetsNoneFromAnIncidentalListOfMoves) {
  std::map<std::string, std::string_view> statuses;
  for (const ArticleOutcome& clause : by_article(certify_selection(like_uci, "")))
    statuses[clause.article] = clause.status_name();
  for (const char* article : {"C.3", "C.12", "9.1.2.2", "6.9", "7.5.1", "9.2", "4.3.1"})
    EXPECT_EQ(statuses[article], "untested") << article;
  for (const char* article : {"1.3", "3.7.3.1", "3.8.2.2", "5.1.1", "II.3.1"})
    EXPECT_EQ(statuses[article], "pass") << article;
  EXPECT_EQ(statuses["9.3"], "partial");  // Its FEN shows the clock, but it cannot be asked for the claim.
  EXPECT_EQ(statuses["6.1"], "untestable");
}

TEST(Credit, ASelectionOfWhichNothingWasTestedExitsWith3) {
  for (const char* only : {"C.3 C.12", "touch*/*", "4.3", "9.6.2", "notation"})
    EXPECT_EQ(exit_code_of(certify_selection(like_uci, only)), 3) << only;
  EXPECT_EQ(exit_code_of(certify_selection({.capabilities = {"play", "fifty"}}, "9.6.2")), 3);
  EXPECT_EQ(exit_code_of(certify_selection({.capabilities = {"play", "seventyfive"}}, "9.6.2")), 0);
  EXPECT_EQ(exit_code_of(certify_selection(like_uci, "1.3")), 0);
  EXPECT_THAT(to_terminal(certify_selection(like_uci, "4.3 3.7")),
              testing::HasSubstr("4.3 (nothing of it could be tested)"));
}

TEST(Credit, WhatIsSkippedLeavesItsAreaPartialAndIsNamedInEveryReport) {
  for (const zoo::Options& options : {zoo::Options{{"promotion-queen-only"}}, zoo::Options()}) {
    const Result result = certify_selection(options, "", "promotion/*");
    EXPECT_EQ(exit_code_of(result), 0);
    EXPECT_EQ(status(result, Area::Moves), Status::Partial);
    EXPECT_THAT(to_terminal(result), testing::HasSubstr("left out: promotion/*"));
    for (const ReportFormat& format : report_formats)
      EXPECT_THAT(format.render(result), testing::ContainsRegex("left.out\"?:[^/]*promotion/")) << format.option;
  }
}

std::vector<std::string> unmet_of(Result result, const std::string& words) {
  apply_requirements(result, split_words(words));
  EXPECT_EQ(exit_code_of(result), result.unmet.empty() ? 0 : 3);
  return result.unmet;
}

TEST(Require, ListsWhatWasNotTestedInFull) {
  EXPECT_THAT(unmet_of(certify_selection(like_uci, ""), "moves draws 3.8 9.3 4.3 7.5 endings"),
              testing::ElementsAre("draws", "9.3", "4.3", "7.5"));
  EXPECT_THAT(unmet_of(certify_selection({}, ""), "moves state endings draws notation chess960 1.4 3 4 5.1 9 C II PGN"),
              testing::IsEmpty());
  EXPECT_THAT(unmet_of(certify_selection({}, "", "castling/*"), "moves 3.8.2 3.7"),
              testing::ElementsAre("moves", "3.8.2"));
}

TEST(Require, IsMetByAnAreaWithAKnownFault) {
  Result result = certify_selection({{"ep-rank-pin"}}, "");
  for (Finding& finding : result.findings) finding.known = true;
  EXPECT_THAT(unmet_of(result, "moves 3.9.2"), testing::IsEmpty());
}

TEST(Shards, AnEmptyOneIsNotRedAndDoesNotSpoilTheMerge) {
  std::vector<NamedResult> shards;
  for (const std::uint64_t index : {1, 2, 3}) {
    Plan plan = plan_of(2);
    plan.shard = Shard{index, 3};
    Result result = certify_zoo({.capabilities = {"none"}}, plan);
    apply_requirements(result, {"moves", "draws"});
    EXPECT_EQ(exit_code_of(result), 0);
    EXPECT_THAT(to_junit(result), testing::Not(testing::HasSubstr("<error")));
    shards.push_back({"shard", parse_report(to_json(result), "shard")});
  }
  EXPECT_EQ(verdict(shards.back().result), Status::Untested);
  const Result whole = merge_reports(shards);
  EXPECT_EQ(status(whole, Area::Moves), Status::Pass);
  EXPECT_THAT(unmet_of(whole, ""), testing::ElementsAre("draws"));
}

}  // namespace
}  // namespace arbiter
