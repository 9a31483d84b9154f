// Whole runs: what counts as tested, known findings, selection and repeatability.
#include <gmock/gmock.h>

#include <fstream>

#include "model/case_text.hpp"
#include "runner/check/case_checker.hpp"
#include "runner/triage/triage.hpp"
#include "tests/program.hpp"
#include "tests/runner/zoo_run.hpp"

namespace arbiter {
namespace {

using testing::HasSubstr;

std::string statuses_of(const Result& result) {
  std::vector<std::string> words;
  words.reserve(areas.size());
  for (const Area area : areas) words.emplace_back(name(status(result, area)));
  return join(words, " ");
}

std::vector<std::string> cases_found(const Result& result) {
  std::vector<std::string> found;
  found.reserve(result.findings.size());
  for (const Finding& finding : result.findings)
    found.push_back(finding.id + ": " + join(to_lines(finding.test_case), "; "));
  return found;
}

TEST(Run, WhatAnEngineLacksIsUntestedOrPartial) {
  const auto with = [](const char* capabilities) {
    return statuses_of(certify_zoo({.capabilities = split_words(capabilities)}, plan_of(200)));
  };
  EXPECT_EQ(with("none"), "pass untested untested untested untested untested");
  EXPECT_EQ(with("play fen"), "pass pass untested untested untested untested");
  EXPECT_EQ(with("play check threefold san chess960"), "pass partial partial partial partial pass");
  EXPECT_EQ(verdict(certify_zoo({}, plan_of(0))), Status::Untested);
}

TEST(Run, AScenarioPassesOnlyIfItsOwnQuestionsWereAnswered) {
  const Result result = certify_zoo({.faults = {"ep-rank-pin"}, .capabilities = {"play"}}, plan_of(0, true));
  std::map<Status, int> count;
  for (const ScenarioOutcome& spec : result.scenarios) {
    ++count[spec.status];
    if (is_within(spec.article, "9.6") || is_within(spec.article, "II")) {
      EXPECT_NE(spec.status, Status::Pass) << spec.id;
    }
  }
  for (const Status each : {Status::Pass, Status::Fail, Status::Partial, Status::Untested})
    EXPECT_GT(count[each], 0) << name(each);
  EXPECT_FALSE(result.articles.contains("9.2"));
  EXPECT_TRUE(result.articles.contains("3.8.2.2"));
}

TEST(Run, FindingsAreTheSameForAnyNumberOfJobs) {
  const zoo::Options options{{"pinned-man-takes-checker", "clock-reset-by-castling", "san-sees-one-rival"}};
  Plan plan = plan_of(1'600);
  const Result alone = certify_zoo(options, plan);
  plan.jobs = 3;
  const Result together = certify_zoo(options, plan);
  EXPECT_GE(alone.findings.size(), 3U);
  EXPECT_EQ(cases_found(together), cases_found(alone));
  EXPECT_EQ(together.positions, alone.positions);
  EXPECT_EQ(together.cases, 1'600U);
}

TEST(Run, KnownFindingsPassOnAnySeedUntilTheyAreFixed) {
  const zoo::Options faulty{{"castling-through-pawn-attack"}};
  Plan plan = plan_of(400, true);
  for (const Finding& finding : certify_zoo(faulty, plan).findings)
    plan.known.push_back({finding.id, finding.article, "", finding.test_case});
  plan.seed = 2;
  EXPECT_EQ(verdict(certify_zoo(faulty, plan)), Status::Pass);
  EXPECT_EQ(verdict(certify_zoo({{"castling-through-pawn-attack", "ep-rank-pin"}}, plan)), Status::Fail);
  const Result fixed = certify_zoo({}, plan);
  EXPECT_EQ(fixed.stale_known.size(), plan.known.size());
  EXPECT_EQ(verdict(fixed), Status::Fail);
}

TEST(Run, ASelectionLeavesTheRestUntested) {
  const zoo::Options options{{"san-prefers-rank", "clock-reset-by-castling"}};
  Plan plan = plan_of(600);
  plan.selection = Selection({"notation"}, {}, {});
  EXPECT_EQ(statuses_of(certify_zoo(options, plan)), "untested untested untested untested fail untested");
  plan.selection = Selection({}, {"notation", "9.3"}, {});
  const Result rest = certify_zoo(options, plan);
  EXPECT_EQ(verdict(rest), Status::Pass);
  EXPECT_EQ(status(rest, Area::Notation), Status::Untested);
  EXPECT_EQ(status(rest, Area::Draws), Status::Partial);
  EXPECT_FALSE(rest.articles.contains("9.3"));
}

TEST(Run, AFamilyIsAProofOnlyIfItRanWhole) {
  Plan plan = plan_of(0);
  plan.families = {family_named("KvK")};
  const FamilyRun whole = certify_zoo({.capabilities = {"none"}}, plan).families.at(0);
  EXPECT_TRUE(whole.complete);
  EXPECT_EQ(whole.positions, 7'224U);
  plan.fail_fast = true;
  EXPECT_FALSE(certify_zoo({.faults = {"cornered-king-approaches-king"}}, plan).families.at(0).complete);
}

TEST(Run, AGivenCaseWhoseQuestionCannotBeAskedIsNoPass) {
  Plan plan = plan_of(0);
  plan.given_cases = {parse_case({"position 7k/7p/8/8/8/8/8/KR6 w - - 0 60", "play b1b8", "threefold"})};
  EXPECT_EQ(verdict(certify_zoo({}, plan)), Status::Pass);
  EXPECT_EQ(verdict(certify_zoo({.capabilities = {"play"}}, plan)), Status::Partial);
}

TEST(Run, WhatDoesNotRepeatIsAnErrorUnlessItMayBeOurDoing) {
  const Case test_case = parse_case({"position 4k3/7p/8/8/8/8/8/4K3 w - - 0 60", "perft 1"});
  const Exchange miscount{{{Done{}}, {Count{6}}}};
  const Exchange crash{{Reply{Done{}}}, EngineFailure{EngineFailure::Kind::Crash, "killed by SIGSEGV"}};
  for (const Exchange& exchange : {miscount, crash}) {
    const UnconfirmedMismatch seen{.example = {test_case, check_case(test_case, exchange).mismatches.at(0)}};
    EXPECT_EQ(unreproduced_finding(seen, {}).severity, Severity::Error);
    EXPECT_EQ(unreproduced_finding(seen, {.false_alarm_reason = "It was sent commands ahead"}).severity,
              Severity::Note);
  }
}

TEST(Command, TheCommandOfAFindingRepeatsJustIt) {
  const ProgramRun run =
      run_arbiter({"certify", "--cases", "0", "--only", "3.9.2", "--", ZOO_PROGRAM, "--fault", "ep-rank-pin"});
  ASSERT_EQ(run.status, 1) << run.output;
  const std::size_t start = run.output.find("--case '") + 8;
  const std::string steps = run.output.substr(start, run.output.find('\'', start) - start);
  const ProgramRun again = run_arbiter({"certify", "--case", steps, "--", ZOO_PROGRAM, "--fault", "ep-rank-pin"});
  EXPECT_EQ(again.status, 1);
  EXPECT_THAT(again.output, HasSubstr("en-passant/exposes-king"));
  EXPECT_EQ(run_arbiter({"certify", "--case", steps, "--", ZOO_PROGRAM}).status, 0);
}

TEST(Command, ConventionsOfThePipePass) {
  std::vector<std::string> arguments{"certify", "--cases", "300", "--no-builtin-specs", "--", ZOO_PROGRAM};
  for (const zoo::Convention& convention : zoo::conventions())
    if (convention.pipe_only) arguments.insert(arguments.end(), {"--convention", std::string(convention.name)});
  const ProgramRun run = run_arbiter(arguments);
  EXPECT_EQ(run.status, 0) << run.output;
}

TEST(Command, AStopWithinARowOfMovesIsNotBlamedOnTheLastOfThem) {
  const ProgramRun run =
      run_arbiter({"certify", "--case", "position 4k3/8/8/8/8/8/1r6/R3K3 w - - 99 90; play a1a2 b2a2 e1d1; moves", "--",
                   ZOO_PROGRAM, "--convention", "refuses-play-at-claimable-draw"});
  EXPECT_EQ(run.status, 0) << run.output;
  EXPECT_THAT(run.output, HasSubstr("note: fifty/ends-game-unclaimed"));
  EXPECT_THAT(run.output, testing::Not(HasSubstr("error")));
}

TEST(Command, GamesAndSuitesAreCases) {
  const std::string path = testing::TempDir() + "certify-games.pgn";
  std::ofstream(path) << "1. e4 Nf6 2. e5 d5 3. exd6 *\n\n1. e4 e4 *\n";
  const ProgramRun run = run_arbiter({"certify", "--cases", "0", "--no-builtin-specs", "--games", path, "--",
                                      ZOO_PROGRAM, "--fault", "san-ep-written-as-push"});
  std::filesystem::remove(path);
  EXPECT_EQ(run.status, 1);
  EXPECT_THAT(run.output, HasSubstr("certify-games.pgn:1"));
  EXPECT_THAT(run.output, HasSubstr("certify-games.pgn:3"));
}

TEST(Command, BadUsageNamesTheOptionAndTheCause) {
  for (const auto& [options, message] : std::initializer_list<std::pair<const char*, const char*>>{
           {"--time soon", "--time: 'soon' is not a time"},
           {"--cases -1", "--cases"},
           {"--seed 99999999999999999999", "--seed"},
           {"--jobs 0", "--jobs: '0'"},
           {"--shard 3/2", "--shard: '3/2'"},
           {"--time 1s --cases 5", "excludes"},
           {"--only castlign", "--only: 'castlign'"},
           {"--exhaustive KQ", "--exhaustive: 'KQ'"},
           {"--games /no/such.pgn", "/no/such.pgn"},
           {"--case moves", "a position must be set first"},
           {"--write-known /no/such/known.yaml", "/no/such"},
       }) {
    std::vector<std::string> arguments = split_words(std::string("certify ") + options);
    arguments.insert(arguments.end(), {"--", ZOO_PROGRAM});
    const ProgramRun run = run_arbiter(arguments);
    EXPECT_EQ(run.status, 2) << options;
    EXPECT_THAT(run.output, HasSubstr(message));
  }
  EXPECT_EQ(run_arbiter({"certify"}).status, 2);
  EXPECT_EQ(run_arbiter({"certify", "--", "/no/such/engine"}).status, 3);
}

}  // namespace
}  // namespace arbiter
