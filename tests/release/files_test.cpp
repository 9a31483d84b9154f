// The files that the release stored still open whole, and mean what they meant.
#include <gmock/gmock.h>

#include <filesystem>
#include <fstream>
#include <nlohmann/json.hpp>

#include "tests/program.hpp"

namespace arbiter {
namespace {

using nlohmann::json;

std::string stored(const std::string& file) { return ARBITER_SOURCE_DIR "/tests/release/files/" + file; }
json stored_report() { return json::parse(std::ifstream(stored("report.json"))); }

json report_of(std::vector<std::string> arguments, int status) {
  const std::string path = testing::TempDir() + "release-report.json";
  arguments.insert(arguments.begin() + 1, {"--json", path});
  const ProgramRun run = run_arbiter(arguments);
  EXPECT_EQ(run.status, status) << run.output;
  return json::parse(std::ifstream(path));
}

// The engine that the files were made from.
std::vector<std::string> on_faulty_zoo(std::vector<std::string> arguments) {
  arguments.insert(arguments.end(), {"--", ZOO_PROGRAM, "--fault", "ep-rank-pin", "--fault",
                                     "undo-castling-loses-rights", "--fault", "two-knights-insufficient"});
  return arguments;
}

TEST(ReleasedFiles, AReportOpensWhole) {
  const json reopened = report_of({"merge", stored("report.json")}, 1);
  const json original = stored_report();
  for (const auto& [key, value] : original.items()) EXPECT_EQ(reopened.at(key), value) << key;
}

TEST(ReleasedFiles, ShardsMergeIntoTheFindingsOfOneRun) {
  EXPECT_EQ(report_of({"merge", stored("shard-1.json"), stored("shard-2.json")}, 1)["findings"].size(), 3U);
  const json merged = report_of({"merge", stored("shard-2.json"), stored("shard-1.json")}, 1);
  const json whole = stored_report();
  for (std::size_t i = 0; i < 3; ++i)
    for (const char* key : {"id", "article", "area", "also"})
      EXPECT_EQ(merged["findings"][i][key], whole["findings"][i][key]);
}

TEST(ReleasedFiles, KnownFindingsAreStillAccepted) {
  const json report = report_of(on_faulty_zoo({"certify", "--cases", "300", "--known", stored("known.yaml")}), 0);
  ASSERT_EQ(report["findings"].size(), 3U);
  for (const json& finding : report["findings"]) EXPECT_EQ(finding["known"], true);
}

TEST(ReleasedFiles, ASavedScenarioStillShowsItsFault) {
  const json report = report_of(
      on_faulty_zoo({"certify", "--cases", "0", "--no-builtin-specs", "--specs", stored("scenario.yaml")}), 1);
  EXPECT_EQ(report["findings"][0]["id"], "undo/castling-right");
  EXPECT_EQ(report["specs"][0]["status"], "fail");
}

TEST(ReleasedFiles, ASavedScenarioIsNotSavedAgain) {
  const std::filesystem::path folder = testing::TempDir() + "release-scenarios";
  std::filesystem::remove_all(folder);
  std::filesystem::create_directory(folder);
  std::filesystem::copy_file(stored("scenario.yaml"), folder / "undo-castling-right.yaml");
  const ProgramRun run = run_arbiter({"merge", "--save-specs", folder, stored("report.json")});
  EXPECT_THAT(run.output, testing::HasSubstr("en-passant-exposes-king.yaml"));
  EXPECT_THAT(run.output, testing::Not(testing::HasSubstr("undo-castling-right")));
  std::filesystem::remove_all(folder);
}

TEST(ReleasedFiles, AProfileStillDrivesItsEngine) {
  if (run_arbiter({"certify", "--cases", "1", "--no-builtin-specs", "--", "stockfish"}).status == 3)
    GTEST_SKIP() << "stockfish is not installed";
  const json report = report_of(
      {"certify", "--cases", "300", "--timeout", "60s", "--profile", stored("profile.yaml"), "--", "stockfish"}, 0);
  EXPECT_THAT(report["findings"], testing::IsEmpty());
  for (const char* area : {"moves", "state", "endings", "chess960"}) EXPECT_EQ(report["areas"][area], "pass") << area;
}

}  // namespace
}  // namespace arbiter
