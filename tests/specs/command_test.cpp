// `arbiter specs`, through the real program.
#include <nlohmann/json.hpp>

#include "specs/loader/expectations.hpp"
#include "tests/program.hpp"
#include "tests/specs/support.hpp"

namespace arbiter {
namespace {

using Json = nlohmann::json;
using SpecsCommand = WithScenarioFolder;

TEST_F(SpecsCommand, ChecksGoodFiles) {
  const ProgramRun run = run_arbiter({"specs", "check", sample_file("format-1.yaml")});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(run.output, "3 scenarios agree with the oracle.\n");
}

TEST_F(SpecsCommand, ChecksEveryFileBeforeItFails) {
  const std::string first = save("a.yaml", file_with("moves: e5"));
  const std::string second = save("b.yaml", file_with("expect: {check: true}"));
  const ProgramRun run = run_arbiter({"specs", "check", folder});
  EXPECT_EQ(run.status, 2);
  EXPECT_THAT(run.output, HasSubstr(first + ":7: move 1. e5: "));
  EXPECT_THAT(run.output, HasSubstr(second + ":7: a/b: 'check' is false, not true"));
}

TEST_F(SpecsCommand, RefusesBadUsage) {
  EXPECT_EQ(run_arbiter({"specs"}).status, 2);
  for (const char* action : {"check", "list", "export"}) {
    const ProgramRun run = run_arbiter({"specs", action, folder / "none.yaml"});
    EXPECT_EQ(run.status, 2);
    EXPECT_THAT(run.output, HasSubstr("none.yaml"));
  }
}

TEST_F(SpecsCommand, ListsTheBuiltInScenariosOrTheUsers) {
  const ProgramRun run = run_arbiter({"specs", "list"});
  EXPECT_EQ(run.status, 0);
  EXPECT_EQ(split(trim(run.output), '\n').size(), builtin_scenarios().size());
  EXPECT_THAT(run.output, testing::ContainsRegex("en-passant/only-at-once +3.7.3.2 +[A-Z]"));
  const std::string file = save("a.yaml", file_with("expect: {check: false}"));
  EXPECT_THAT(split_words(run_arbiter({"specs", "list", file}).output), ElementsAre("a/b", "3.1", "T"));
}

TEST_F(SpecsCommand, ExportsWithEveryExpectationResolved) {
  const Json exported = Json::parse(run_arbiter({"specs", "export", sample_file("format-1.yaml")}).output);
  EXPECT_EQ(exported["format"], 1);
  EXPECT_EQ(exported["scenarios"][0]["steps"], Json::parse(R"([{
    "variant": "standard", "fen": "7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "moves": ["c7c5"],
    "position": "7k/8/8/KPp4r/8/8/8/8 w - c6 0 2", "legal_moves": ["a5a4", "a5a6", "a5b6", "b5b6"],
    "expect": {"legal": ["b5b6"], "illegal": ["b5c6"], "check": false,
               "reasons": {"b5c6": {"reason": "exposes-king", "article": "3.9.2"}}}}])"));
  EXPECT_EQ(exported["scenarios"][1]["steps"][0]["expect"]["perft"], Json::parse(R"({"1": 29})"));
  EXPECT_EQ(exported["scenarios"][2]["steps"][3]["event"], Json::parse(R"({"name": "touch", "value": "b1"})"));
}

TEST_F(SpecsCommand, ExportsTwinsToAFileButNeverOverItsInput) {
  const std::string file = save("a.yaml", file_with("expect: {check: false}"));
  EXPECT_EQ(run_arbiter({"specs", "export", file, "--out", file}).status, 2);
  EXPECT_EQ(run_arbiter({"specs", "export", file, "--twins", "--out", folder / "a.json"}).status, 0);
  const Json scenarios = Json::parse(std::ifstream(folder / "a.json"))["scenarios"];
  ASSERT_EQ(scenarios.size(), 4);
  EXPECT_EQ(scenarios[1]["twin"], "colours swapped");
}

TEST(SlowSpecsCommand, ChecksAndExportsTheBuiltInScenarios) {
  const std::size_t count = builtin_scenarios().size();
  EXPECT_EQ(run_arbiter({"specs", "check"}).output, std::to_string(count) + " scenarios agree with the oracle.\n");
  EXPECT_EQ(Json::parse(run_arbiter({"specs", "export"}).output)["scenarios"].size(), count);
}

// An object's keys, or an array's items.
std::vector<std::string> words_in(const Json& json) {
  std::vector<std::string> words;
  for (const auto& item : json.items())
    words.push_back(json.is_object() ? item.key() : item.value().get<std::string>());
  return words;
}

TEST(Schema, HasTheLoadersKeysAndWords) {
  using testing::UnorderedElementsAreArray;
  const Json parts = Json::parse(scenario_schema())["definitions"];
  EXPECT_THAT(words_in(parts["scenario"]["properties"]), UnorderedElementsAreArray(scenario_keys()));
  EXPECT_THAT(words_in(parts["step"]["properties"]), UnorderedElementsAreArray(step_keys()));
  EXPECT_THAT(words_in(parts["reason"]["enum"]), UnorderedElementsAreArray(words_of(Term::Reason)));

  const Json& expect = parts["expect"]["properties"];
  std::vector<std::string_view> keys{"canmate white", "canmate black"};
  for (const ExpectationKey& key : expectation_keys()) keys.push_back(key.name);
  ASSERT_THAT(words_in(expect), UnorderedElementsAreArray(keys));
  for (const ExpectationKey& key : expectation_keys()) {
    if (key.argument != Term::None) continue;
    const Json& rule = expect[std::string(key.name)];
    EXPECT_THAT(words_in(rule.value("enum", Json::array())), UnorderedElementsAreArray(words_of(key.value)))
        << key.name;
    EXPECT_EQ(rule.value("type", "") == "boolean", key.value == Term::Truth) << key.name;
  }
}

}  // namespace
}  // namespace arbiter
