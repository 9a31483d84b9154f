// The public properties, on the zoo.
#include "tests/zoo/zoo.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <arbiter/checks.hpp>
#include <arbiter/gtest.hpp>

#include "tests/properties/support.hpp"

namespace arbiter {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::string outcome_of_games(const zoo::Options& options, int tests = 100) {
  return outcome_of([&](const Game& game) { RC_ASSERT(agrees_with_oracle(*zoo::make_engine(options), game)); },
                    {.seed = 1, .maxSuccess = tests});
}

template <typename... OwnCommands>
std::string outcome_of_commands(const zoo::Options& options, int tests = 100) {
  return outcome_of([&] { check_commands<OwnCommands...>(*zoo::make_engine(options)); },
                    {.seed = 1, .maxSuccess = tests, .maxSize = 20});
}

EngineFactory zoo_with(const zoo::Options& options) {
  return [options] { return zoo::make_engine(options); };
}

// Sets RC_PARAMS while it lives.
class RcParams {
 public:
  explicit RcParams(const std::string& text) { setenv("RC_PARAMS", text.c_str(), 1); }
  RcParams(const RcParams&) = delete;
  RcParams& operator=(const RcParams&) = delete;
  ~RcParams() { setenv("RC_PARAMS", before_.c_str(), 1); }

 private:
  std::string before_ = std::getenv("RC_PARAMS") != nullptr ? std::getenv("RC_PARAMS") : "";
};

RC_GTEST_PROP(Zoo, AgreesWithTheOracle, ()) {
  // One engine for both, which must not be left in Chess960.
  const std::unique_ptr<Engine> engine = zoo::make_engine();
  RC_ASSERT(agrees_with_oracle(*engine, *gen::position("chess960")));
  RC_ASSERT(agrees_with_oracle(*engine, *gen::game()));
}

RC_GTEST_PROP(Zoo, FollowsCommands, ()) { check_commands(*zoo::make_engine()); }

TEST(HeavyConventions, AreNoDisagreement) {
  for (const zoo::Convention& convention : zoo::conventions()) {
    if (convention.pipe_only) continue;
    const zoo::Options options{.conventions = {std::string(convention.name)}};
    EXPECT_THAT(outcome_of_games(options, 20), StartsWith("OK")) << convention.name;
    EXPECT_THAT(outcome_of_commands(options, 4), StartsWith("OK")) << convention.name;
  }
}

TEST(Agreement, LetsAnEngineStopWhereADrawCanBeClaimed) {
  const zoo::Options options{.conventions = {"refuses-play-at-claimable-draw"}};
  EXPECT_THAT(outcome_of([&] { RC_ASSERT(agrees_with_oracle(*zoo::make_engine(options), *gen::game("repetition"))); },
                         {.seed = 1, .maxSuccess = 20}),
              StartsWith("OK"));
  Game game(parse_fen("4k3/8/8/8/8/8/8/R3K3 w - - 100 80"));
  const detail::GameChange change{.move = GeneratedMove{*parse_uci("a1a2"), "Ra2"}};
  EXPECT_THAT(outcome_of([&] {
                const std::unique_ptr<Engine> engine = zoo::make_engine(options);
                engine->position(to_fen(game.start()));
                change.run(game, *engine);
                RC_FAIL("The move was made.");
              }),
              StartsWith("OK"));
}

TEST(Agreement, PrintsTheFindingWithItsArticle) {
  const zoo::Options options{.faults = {"mate-missed-with-illegal-ep"}};
  const Agreement agreement =
      agrees_with_oracle(*zoo::make_engine(options), parse_fen("7r/8/5p2/6pP/7K/5k2/8/5b2 w - g6 0 2"));
  EXPECT_FALSE(agreement);
  EXPECT_EQ(agreement.article, "5.1.1");
  EXPECT_THAT(outcome_of_games({.faults = {"promotion-queen-only"}}),
              AllOf(StartsWith("Falsifiable"), HasSubstr("promotion/missing  (Article 3.7.3")));
}

TEST(Agreement, IsNoPassWhereNothingWasTested) {
  const std::unique_ptr<Engine> engine = zoo::make_engine({.capabilities = {"none"}});
  EXPECT_THAT(outcome_of([&] { RC_ASSERT(agrees_with_oracle(*engine, *gen::position("chess960"))); }),
              AllOf(StartsWith("Gave up"), HasSubstr("has no `chess960`")));
  EXPECT_THAT([&] { agrees_with_oracle(*engine, parse_fen("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -")); },
              testing::ThrowsMessage<std::runtime_error>(HasSubstr("no game can reach")));
  EXPECT_THAT(outcome_of_commands({.capabilities = {"none"}}, 3), HasSubstr("not tested: play"));
}

TEST(Commands, ShrinkToThoseThatShowAFaultOfUndo) {
  EXPECT_THAT(
      outcome_of_commands({.faults = {"undo-capture-loses-clock"}}),
      AllOf(StartsWith("Falsifiable"), testing::ContainsRegex("\nplay [^\n]*\nundo\n\n"), HasSubstr("error: undo/")));
}

template <bool KeepsClock>
struct Reload : Command<Engine> {
  void apply(Game& game) const override { game = Game(game.position()); }
  void run(const Game& game, Engine& engine) const override {
    Position position = game.position();
    if (!KeepsClock) position.halfmove_clock = 0;
    engine.position(to_fen(position));
  }
  void show(std::ostream& out) const override { out << "reload"; }
};

TEST(Commands, OfTheUsersOwnAreCheckedToo) {
  EXPECT_THAT(outcome_of_commands<Reload<true>>({}, 20), StartsWith("OK"));
  EXPECT_THAT(outcome_of_commands<Reload<false>>({}), AllOf(StartsWith("Falsifiable"), HasSubstr("reload\n"),
                                                            HasSubstr("clock"), Not(HasSubstr("not-repeatable"))));
}

TEST(BuiltInProperties, TakeTheSeedAndTheCountFromRcParams) {
  const RcParams params("seed=7 max_success=30");
  const CheckResult result = run_property("property/en-passant", zoo_with({}));
  EXPECT_TRUE(result.tested && !result.failed);
  EXPECT_THAT(result.report, AllOf(HasSubstr("30 tests with seed 7"), HasSubstr(", illegal-en-passant ")));
  EXPECT_THAT(run_property("property/en-passant", zoo_with({}), 9).report, HasSubstr("30 tests with seed 9"));
}

TEST(BuiltInProperties, ReproduceAFailureAndPassNothingElseThen) {
  const EngineFactory faulty = zoo_with({.faults = {"promotion-queen-only"}});
  const std::string report = run_property("property/promotion", faulty).report;
  ASSERT_THAT(report, AllOf(HasSubstr("promotion/missing"), HasSubstr("RC_PARAMS=")));
  const std::size_t start = report.find("reproduce=");
  const RcParams params(report.substr(start, report.find_first_of("'\n", start) - start));
  EXPECT_THAT(run_property("property/promotion", faulty).report,
              AllOf(StartsWith("Falsifiable after 1 test"), HasSubstr("promotion/missing")));
  EXPECT_FALSE(run_property("property/castling", faulty).tested);
}

TEST(BuiltInProperties, AreUntestedWithoutWhatTheyAreAbout) {
  const RcParams params("max_success=10");
  for (const char* name : {"property/chess960-castling", "property/rivals", "property/bad-fen"}) {
    const CheckResult result = run_property(name, zoo_with({.capabilities = {"none"}}));
    EXPECT_FALSE(result.tested || result.failed) << name;
  }
}

struct ListsMoves : Engine {
  bool position(const std::string& /*fen*/) override { return true; }
  std::vector<std::string> moves() override { return {}; }

 private:
  bool check() override { return false; }
};

TEST(GoogleTests, SumUpJustTheScenariosThatCouldNotPass) {
  const std::vector<std::string> lacking = detail::functions_not_overridden<ListsMoves>();
  EXPECT_THAT(lacking, AllOf(testing::Contains("undo"), Not(testing::Contains("check"))));
  const EngineFactory small = zoo_with({.capabilities = {"check"}});
  const std::vector<std::string> listed = detail::test_names(lacking);
  for (const std::string& name : check_names())
    EXPECT_EQ(std::ranges::count(listed, name) > 0, name.starts_with("property/") || run_check(name, small).tested)
        << name;

  const CheckResult rest = detail::run_test("untested-scenarios", small, lacking, {});
  EXPECT_FALSE(rest.tested);
  EXPECT_THAT(rest.report, HasSubstr("functions that it lacks: validates, chess960, play"));
  EXPECT_TRUE(detail::run_test("untested-scenarios",
                               zoo_with({.faults = {"promotion-queen-only"}, .capabilities = {"check"}}), lacking, {})
                  .failed);
}

}  // namespace
}  // namespace arbiter
