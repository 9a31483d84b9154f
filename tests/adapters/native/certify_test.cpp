// Engines that misbehave, and real libraries, through the real program.
#include "adapters/process/find_program.hpp"
#include "model/case_text.hpp"
#include "tests/adapters/native/certify_run.hpp"
#include "tests/adapters/native/installed_library.hpp"

namespace arbiter {
namespace {

#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
constexpr bool memory_is_our_own = false;
#elif defined(__has_feature)
constexpr bool memory_is_our_own = !__has_feature(address_sanitizer) && !__has_feature(thread_sanitizer);
#else
constexpr bool memory_is_our_own = true;
#endif

class MisbehavingRun : public InUserFolder {
 protected:
  MisbehavingRun() {
    write(side_folder() / "specs.yaml", R"(format: 1
scenarios:
  - {id: mine/trigger, title: En passant, article: 3.7.3.1, why: The engine misbehaves here.,
     fen: k7/8/8/3pP3/8/8/8/7K w - d6 0 2, expect: {legal: [exd6]}}
  - {id: mine/afterwards, title: Check, article: 3.9.1, why: The run must get this far.,
     fen: 4k3/8/8/8/8/8/8/r3K3 w - - 0 40, expect: {check: true}}
)");
  }

  [[nodiscard]] std::string two_specs() const {
    return "--jobs 1 --cases 0 --no-builtin-specs --specs " + fs::relative(side_folder() / "specs.yaml").string();
  }

  // Whatever else it does, the engine forks, drops a file and ignores the end of its input. A clean exit that leaves
  // children takes a second to notice at each restart, so that pair is left to the tests of the driver.
  [[nodiscard]] CertifyRun start(const std::string& habits, const std::string& options) const {
    const std::string forks = habits == "exits" ? "" : "+forks";
    // One that crashes is tried in the user's folder, so it cannot be kept from dropping its file there.
    const std::string litters = habits == "crashes" || habits.starts_with("exits") ? "" : "+litters";
    return {side_folder() / "run", options, misbehaving(habits + forks + litters + "+ignores-eof")};
  }

  Certified expect_a_clean_end(CertifyRun& run) const {
    Certified end = run.finish();
    EXPECT_EQ(tagged_processes(), 0);
    EXPECT_TRUE(fs::is_empty(folder()));
    EXPECT_TRUE(fs::is_empty(run.temporary_folder()));
    EXPECT_EQ(end.output.find_first_of(std::string("\x1b\x07\xff\xfe\0", 5)), std::string::npos) << end.output;
    EXPECT_LT(end.output.size(), 40'000U);
    EXPECT_LT(memory_is_our_own ? end.peak_megabytes : 0, 200);
    return end;
  }

  [[nodiscard]] Certified certify_misbehaving(const std::string& habits, const std::string& options) const {
    CertifyRun run = start(habits, options);
    return expect_a_clean_end(run);
  }
};

struct Misbehaviour {
  std::string habit;
  std::string id;
  std::string shown;
};

std::vector<Misbehaviour> misbehaviours() {
  return {
      {"crashes", "engine/crash", R"(\x1b[31mghost pawn)"},
      {"exits", "engine/crash", "exited with status 0"},
      {"hangs", "engine/hang", "no reply in"},
      {"floods-output", "engine/hang", "thinking"},
      {"floods-errors", "engine/hang", "thinking"},
      {"garbage", "senseless", R"(\xff\xfe)"},
      {"endless-line", "engine/garbage", "a line of over 1 MB"},
      {"floods-replies", "engine/garbage", "two replies to one request"},
  };
}

std::ostream& operator<<(std::ostream& out, const Misbehaviour& misbehaviour) { return out << misbehaviour.habit; }

class MisbehavingEngine : public MisbehavingRun, public testing::WithParamInterface<Misbehaviour> {
 protected:
  static void expect_the_finding(const Certified& end) {
    ASSERT_EQ(end.status, exit_code::findings) << end.output;
    ASSERT_THAT(end.ids(), ElementsAre(HasSubstr(GetParam().id))) << end.output;
    EXPECT_THAT(end.output, HasSubstr(GetParam().shown));

    // The transcript leads to the one kind of position that sets the engine off.
    const std::vector<std::string> transcript = end.report.at("findings").at(0).at("transcript");
    EXPECT_EQ(transcript.back(), "moves");
    EXPECT_TRUE(legal_en_passant_target(game_after(parse_case(transcript))->position())) << end.output;
  }
};

TEST_P(MisbehavingEngine, IsAFindingAndTheRunGoesOn) {
  const std::string timeout = GetParam().id == "engine/hang" ? " --timeout 500ms" : " --timeout 60s";
  const Certified end = certify_misbehaving(GetParam().habit, two_specs() + timeout);
  ASSERT_NO_FATAL_FAILURE(expect_the_finding(end));
  EXPECT_THAT(end.report.at("specs").at(0).dump(), AllOf(HasSubstr("mine/afterwards"), HasSubstr("pass")));
}

using SlowMisbehavingEngine = MisbehavingEngine;

TEST_P(SlowMisbehavingEngine, EndsSoonAfterTheDefaultBudget) {
  const Certified end = certify_misbehaving(GetParam().habit, "");
  expect_the_finding(end);
  EXPECT_LT(end.took.count(), 45);
  std::cout << end.took.count() << " s, " << end.peak_megabytes << " MB\n";
}

std::string name_of_misbehaviour(const testing::TestParamInfo<Misbehaviour>& test) {
  return join(split(test.param.habit, '-'), "_");
}

INSTANTIATE_TEST_SUITE_P(Quick, MisbehavingEngine, testing::ValuesIn(misbehaviours()), name_of_misbehaviour);
INSTANTIATE_TEST_SUITE_P(Slow, SlowMisbehavingEngine, testing::ValuesIn(misbehaviours()), name_of_misbehaviour);

TEST_F(MisbehavingRun, NoiseIsNoFault) {
  const Certified end = certify_misbehaving("chatty+loud+crlf", two_specs() + " --timeout 60s");
  ASSERT_EQ(end.status, exit_code::conforms) << end.output;
  EXPECT_EQ(end.report.at("verdict"), "pass");
}

TEST_F(MisbehavingRun, AnEngineThatDiesAtOnceCannotBeDriven) {
  const Certified end = certify_misbehaving("exits-at-once", "");
  EXPECT_EQ(end.status, exit_code::cannot_drive);
  EXPECT_THAT(end.output, AllOf(HasSubstr("SIGSEGV"), HasSubstr("ghost pawn")));
}

TEST_F(MisbehavingRun, AWrongAnswerOnceInThousandsFailsTheRun) {
  const Certified end = certify_misbehaving("rarely-wrong", "--jobs 1 --no-builtin-specs --cases 1500 --timeout 60s");
  ASSERT_EQ(end.status, exit_code::findings) << end.output;
  EXPECT_THAT(end.ids(), testing::SizeIs(1));
  EXPECT_THAT(end.output, HasSubstr("a1a1"));
}

TEST_F(MisbehavingRun, AnExitAfterManyGamesFailsTheRun) {
  CertifyRun run(side_folder() / "run", "--jobs 1 --no-builtin-specs --cases 400 --timeout 60s",
                 misbehaving("exits-late"));
  const Certified end = expect_a_clean_end(run);
  ASSERT_EQ(end.status, exit_code::findings) << end.output;
  EXPECT_THAT(end.ids(), ElementsAre(HasSubstr("engine/crash")));
}

TEST_F(MisbehavingRun, ASignalLeavesAReportMarkedIncomplete) {
  for (const auto& [habit, number] : {std::pair{"hangs", SIGINT}, {"plain", SIGINT}, {"plain", SIGTERM}}) {
    CertifyRun run = start(habit, "--no-builtin-specs --time 1h --timeout 1h");
    ASSERT_TRUE(eventually([&] { return run.engine_has_misbehaved(); }));
    run.signal(number);
    const Certified end = expect_a_clean_end(run);
    ASSERT_TRUE(end.report.is_object()) << end.output;
    EXPECT_EQ(end.report.at("incomplete"), true);
    EXPECT_NE(end.report.at("verdict"), "pass");
    EXPECT_NE(end.status, exit_code::conforms);
    EXPECT_THAT(end.ids(), IsEmpty());
    EXPECT_THAT(end.output, HasSubstr("interrupted"));
  }
}

TEST_F(MisbehavingRun, NothingOutlivesARunThatIsKilled) {
  CertifyRun run = start("hangs", two_specs() + " --timeout 1h");
  ASSERT_TRUE(eventually([&] { return run.engine_has_misbehaved(); }));
  run.signal(SIGKILL);
  EXPECT_EQ(run.finish().status, 128 + SIGKILL);
  EXPECT_TRUE(eventually([&] { return tagged_processes() == 0 && fs::is_empty(run.temporary_folder()); }));
}

class LibraryVerdict : public WithLibraries {
 protected:
  [[nodiscard]] Certified certify_library(const std::string& library, const std::string& options) const {
    return CertifyRun(side_folder(), "--jobs 1 --timeout 60s --library " + library + " " + options).finish();
  }
};

TEST_F(LibraryVerdict, ChessopsConforms) {
  if (!install("chessops", "chessops")) GTEST_SKIP() << how_to_get_libraries;
  const Certified end = certify_library("chessops", "--cases 300 --strict");
  ASSERT_EQ(end.status, exit_code::conforms) << end.output;
  for (const char* area : {"moves", "endings", "notation", "chess960"}) {
    EXPECT_EQ(end.report.at("areas").at(area), "pass") << area;
  }
}

TEST_F(LibraryVerdict, ChessJsHasTwoFaultsInItsDrawRules) {
  if (!install("chess.js", "chess.js")) GTEST_SKIP() << how_to_get_libraries;
  const Certified end = certify_library("chess.js", "--cases 0 --only draws");
  ASSERT_EQ(end.status, exit_code::findings) << end.output;
  EXPECT_THAT(end.ids(),
              testing::UnorderedElementsAre("fifty/overrides-mate", "repetition/counts-unusable-en-passant"));
}

TEST_F(LibraryVerdict, AMissingLibraryCannotBeDriven) {
  if (!find_program("node")) GTEST_SKIP() << "needs node";
  const Certified end = certify_library("chessops", "");
  EXPECT_EQ(end.status, exit_code::cannot_drive);
  EXPECT_THAT(end.output, HasSubstr("npm install chessops"));
}

}  // namespace
}  // namespace arbiter
