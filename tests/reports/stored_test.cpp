// The formats that are read back: JSON reports, their shards, and known findings.
#include <nlohmann/json.hpp>

#include "model/case_text.hpp"
#include "reports/formats.hpp"
#include "reports/known.hpp"
#include "reports/merge.hpp"
#include "tests/reports/support.hpp"

namespace arbiter {
namespace {

using nlohmann::json;

TEST(Json, HasThePromisedKeys) {
  const json report = json::parse(to_json(failing_result()));
  const json promised = json::parse(R"({
    "format": 1, "arbiter": "0.1.0", "seed": 1, "cases": 412000, "seconds": 10.25, "verdict": "fail",
    "incomplete": false,
    "engine": {"name": "Example 1.0", "protocol": "arbiter", "capabilities": ["play", "fen"]},
    "areas": {"moves": "fail", "state": "partial", "endings": "pass", "draws": "untested", "notation": "pass",
              "chess960": "pass"},
    "findings": [{"id": "en-passant/exposes-king", "severity": "error", "area": "moves", "article": "3.9.2",
                  "variant": "standard", "fen": "7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "moves": ["c7c5"],
                  "expected": "b5c6 is illegal", "actual": "b5c6 is listed",
                  "transcript": ["position 7k/2p5/8/KP5r/8/8/8/8 b - - 0 1", "play c7c5", "moves"]}]})");
  for (const json& change : json::diff(promised, report)) EXPECT_EQ(change["op"], "add") << change;
}

TEST(Json, GivesTheLastPositionSetAndTheMovesThatStand) {
  Result result = failing_result();
  result.findings.front().test_case =
      parse_case({"position 7k/8/8/8/8/8/8/K7 w - - 0 1", "play a1a2", "chess960 true",
                  "position 4k3/8/8/8/8/8/8/5K1R w H - 0 1", "play f1h1 e8e7", "undo", "fen"});
  const json finding = json::parse(to_json(result))["findings"][0];
  EXPECT_EQ(finding["fen"], "4k3/8/8/8/8/8/8/5K1R w H - 0 1");
  EXPECT_EQ(finding["moves"], json::array({"f1h1"}));
  EXPECT_EQ(finding["variant"], "chess960");
  EXPECT_EQ(parse_report(to_json(result), "r").findings.front().test_case, result.findings.front().test_case);
}

// The sample is never to be written again: it stands for the reports that users have kept.
TEST(Json, ReadsTheFrozenSampleWhole) {
  const std::filesystem::path path = report_samples / "report-format-1.json";
  const json again = json::parse(to_json(read_report(path)));
  for (const json& change : json::diff(json::parse(contents_of(path)), again)) EXPECT_EQ(change["op"], "add") << change;
}

TEST(Json, KeepsWhatMergeNeeds) {
  Result result = failing_result();
  result.findings.front().possible_causes = {"state", "check/missed"};
  const Result again = parse_report(to_json(result), "r");
  EXPECT_EQ(again.positions, 900000);
  EXPECT_THAT(again.findings.front().possible_causes, testing::ElementsAre("state", "check/missed"));
}

TEST(Json, NamesThePlaceAndTheCauseOfAFault) {
  const auto refusal = [](const std::string& text) { return complaint_of([&] { parse_report(text, "r.json"); }); };
  const auto with = [](const char* pointer, const json& value) {
    json report = json::parse(to_json(failing_result()));
    report[json::json_pointer(pointer)] = value;
    return report.dump();
  };
  EXPECT_EQ(refusal(with("/format", 2)), "r.json: format 2 is newer: this version of arbiter reads format 1");
  EXPECT_EQ(refusal(with("/cases", -1)), "r.json: cases: expected a count in digits, found -1");
  EXPECT_EQ(refusal(with("/seed", "1")), "r.json: seed: expected a count in digits, found \"1\"");
  EXPECT_EQ(refusal(with("/engine", json::object())), "r.json: engine: the key 'name' is missing");
  EXPECT_EQ(refusal(with("/findings/0/severity", "bad")),
            "r.json: findings[0].severity: 'bad' is not one of error, note");
  EXPECT_THAT(refusal(with("/findings/0/case/1", "play c7c4")), HasSubstr("findings[0].case: in the step 'play c7c4'"));
  EXPECT_THAT(refusal(with("/shard", {{"index", 3}, {"count", 2}})), HasSubstr("no shard 3 of 2"));
  EXPECT_THAT(refusal(with("/findings", json::array())), HasSubstr("verdict: 'fail' does not follow from the rest"));
  EXPECT_THAT(refusal("{\n\"format\": 1,"), HasSubstr("r.json: not JSON: parse error at line 2"));
  EXPECT_THAT(refusal("[1]"), HasSubstr("not a JSON report"));
  EXPECT_THAT(refusal(" "), HasSubstr("empty"));
  EXPECT_THAT(refusal(std::string(200'000, '[')), HasSubstr("nested"));
  EXPECT_EQ(refusal(with("/added_later", 1)), "(no complaint)");
}

NamedResult shard_report(std::uint64_t index, std::uint64_t count) {
  Result result = clean_result();
  result.shard = Shard{index, count};
  result.scenarios = {{"spec/" + std::to_string(index), "3.6", Status::Pass}};
  result.families = {{"KvK", "Two kings", 100, true}};
  return {std::to_string(index) + ".json", result};
}

TEST(Merge, SumsTheShardsAndKeepsTheEarliestLead) {
  std::vector<NamedResult> shards{shard_report(3, 3), shard_report(1, 3), shard_report(2, 3)};
  Finding later = en_passant_finding();
  later.first_case.index = 99;
  Finding related = later;
  related.id = related.symptom = "perft/count";
  related.possible_causes = {later.group};
  shards[1].result.raw_findings = {later, related};
  shards[0].result.raw_findings = {en_passant_finding()};
  shards[2].result.seconds = 60;
  shards[2].result.stale_known = {"mended"};
  for (NamedResult& shard : shards) shard.result = parse_report(to_json(shard.result), shard.file);

  const Result whole = merge_reports(shards);
  EXPECT_FALSE(whole.shard);
  EXPECT_EQ(whole.cases, 3 * 412000);
  EXPECT_EQ(whole.positions, 3 * 900000);
  EXPECT_EQ(whole.seconds, 60);
  EXPECT_EQ(whole.areas.at(Area::Draws).answers, 3000);
  EXPECT_EQ(whole.articles.at("3.6"), 1500);
  EXPECT_EQ(whole.coverage.at(0).cells.at("white"), 36);
  EXPECT_EQ(whole.scenarios.size(), 3);
  EXPECT_EQ(whole.families.at(0).positions, 300);
  EXPECT_TRUE(whole.families.at(0).complete);
  EXPECT_THAT(whole.stale_known, testing::ElementsAre("mended"));
  ASSERT_EQ(whole.findings.size(), 1);
  EXPECT_EQ(whole.findings[0].first_case.index, 7);
  EXPECT_THAT(whole.findings[0].also, testing::ElementsAre("perft/count"));
}

TEST(Merge, IsIncompleteIfAnyShardIs) {
  std::vector<NamedResult> shards{shard_report(1, 2), shard_report(2, 2)};
  shards[1].result.cut_short = "interrupted";
  shards[1].result.families.clear();
  const Result whole = merge_reports(shards);
  EXPECT_EQ(verdict(whole), Status::Partial);
  EXPECT_FALSE(whole.families.at(0).complete);
}

TEST(Merge, RefusesAMissingOrRepeatedShard) {
  const auto refusal = [](const std::vector<NamedResult>& all) { return complaint_of([&] { merge_reports(all); }); };
  EXPECT_EQ(refusal({shard_report(1, 2)}), "missing shard 2 of 2");
  EXPECT_EQ(refusal({shard_report(4, 9), shard_report(2, 9)}), "missing shards 1, 3, 5 to 9 of 9");
  EXPECT_EQ(refusal({shard_report(1, 2), shard_report(1, 2)}), "shard 1/2 is repeated: 1.json and 1.json");
  EXPECT_THAT(refusal({shard_report(1, 1), {"all.json", clean_result()}}),
              HasSubstr("all.json is the report of a whole"));
}

TEST(Merge, RefusesShardsOfDifferentRuns) {
  const auto refusal = [](void (*change)(Result&)) {
    std::vector<NamedResult> shards{shard_report(1, 2), shard_report(2, 2)};
    change(shards[1].result);
    return complaint_of([&] { merge_reports(shards); });
  };
  EXPECT_EQ(refusal([](Result& other) { other.seed = 2; }),
            "1.json and 2.json are not shards of one run: they differ in seed ('1' and '2')");
  EXPECT_THAT(refusal([](Result& other) { other.shard->count = 3; }), HasSubstr("number of shards"));
  EXPECT_THAT(refusal([](Result& other) { other.version = "9"; }), HasSubstr("version"));
  EXPECT_THAT(refusal([](Result& other) { other.engine.name = "Other"; }), HasSubstr("Other"));
  EXPECT_THAT(refusal([](Result& other) { other.engine.sha256 = "b"; }), HasSubstr("checksum"));
  EXPECT_THAT(refusal([](Result& other) { other.engine.capabilities = {}; }), HasSubstr("capabilities"));
  EXPECT_THAT(refusal([](Result& other) { other.strict = true; }), HasSubstr("--strict"));
  EXPECT_THAT(refusal([](Result& other) { other.selection = "--only draws"; }), HasSubstr("--only draws"));
  EXPECT_EQ(refusal([](Result& other) { other.engine.command = {"/elsewhere"}; }), "(no complaint)");
}

TEST(Known, ReadsTheFrozenSampleWhole) {
  const std::vector<KnownFinding> known = read_known(report_samples / "known-format-1.yaml").entries;
  ASSERT_EQ(known.size(), 3);
  EXPECT_EQ(known[0].test_case.steps.front().position().variant, Variant::Chess960);
  EXPECT_EQ(known[1].id, en_passant_finding().id);
  EXPECT_EQ(known[1].article, "3.9.2");
  EXPECT_EQ(known[1].explanation, en_passant_finding().explanation);
  EXPECT_EQ(known[1].test_case, en_passant_finding().test_case);
  EXPECT_EQ(known[2].article, "3.10");
  EXPECT_EQ(known[2].test_case.steps.front().bad_fen(), "8/8/8/8/8/8/8/K7 w - - 0 1");
}

TEST(Known, ReadsTheFrozenSampleOfFormat2Whole) {
  const std::filesystem::path path = report_samples / "known-format-2.yaml";
  const KnownFindings known = read_known(path);
  EXPECT_EQ(known.entries.at(0).id, "insufficient/missed");
  EXPECT_EQ(known.baseline.value().cases, 100);
  EXPECT_EQ(to_known_file(known), contents_of(path));
}

TEST(Known, WritesWhatFailsInTheOrderOfIds) {
  Result result = failing_result();
  result.findings.emplace_back(en_passant_finding()).id = "a: b #c";
  result.findings.back().explanation = hostile_text;
  result.findings.emplace_back(en_passant_finding()).id = "a-note";
  result.findings.back().severity = Severity::Note;
  const std::vector<KnownFinding> known = parse_known(to_known_file({findings_to_accept(result)}), "k").entries;
  ASSERT_EQ(known.size(), 2);
  EXPECT_EQ(known[0].id, "a: b #c");
  EXPECT_EQ(known[1].test_case, en_passant_finding().test_case);
  result.strict = true;
  EXPECT_EQ(findings_to_accept(result).size(), 3);
}

TEST(Known, AListedEffectDoesNotExcuseItsCauseAfterTheRun) {
  Result result = failing_result();
  result.findings.front().also = {"perft/en-passant"};
  accept_afterwards(result, {{{.id = "perft/en-passant"}}});
  EXPECT_EQ(verdict(result), Status::Fail);
  accept_afterwards(result, {{{.id = en_passant_finding().id}}});
  EXPECT_EQ(verdict(result), Status::Pass);
}

TEST(Known, MayBeEmpty) {
  EXPECT_TRUE(parse_known(to_known_file({}), "k").entries.empty());
  EXPECT_TRUE(parse_known("format: 1\nfindings:\n", "k").entries.empty());
}

TEST(Known, NamesTheLineAndTheCauseOfAFault) {
  const auto refusal = [](const std::string& text) { return complaint_of([&] { parse_known(text, "k.yaml"); }); };
  const std::string head = "format: 1\nfindings:\n";
  const std::string entry = "- id: a\n  case:\n  - position 7k/8/8/8/8/8/8/K7 w - - 0 1\n";
  EXPECT_THAT(refusal("format: 3\nentries: []\n"), HasSubstr("format 3"));
  EXPECT_EQ(refusal(head + entry + entry), "k.yaml:6: the id 'a' is already on line 3");
  EXPECT_THAT(refusal(head + entry + "  - play a1a3\n"), HasSubstr("k.yaml:4: in the step 'play a1a3'"));
  EXPECT_THAT(refusal(head + entry + "  artcle: 3.1\n"), HasSubstr("k.yaml:6: unknown key 'artcle'"));
  EXPECT_THAT(refusal("format: 2\nfindings:\n"), HasSubstr("baseline"));
  EXPECT_THAT(refusal(contents_of(report_samples / "known-format-2.yaml") + "    - 12345\n"),
              HasSubstr("'12345' is not a digest"));
  EXPECT_THAT(refusal(head + "- id: a\n"), testing::AllOf(HasSubstr("k.yaml:3"), HasSubstr("case")));
}

}  // namespace
}  // namespace arbiter
