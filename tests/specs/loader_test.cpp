// The loader is strict and kind: it names the file, the line and the cause.
#include "tests/specs/support.hpp"

namespace arbiter {
namespace {

std::string about_file(const std::string& text) {
  return complaint_of([&] { parse_scenarios(text, "f.yaml"); });
}
std::string about_keys(const std::string& keys) { return about_file(file_with(keys)); }
std::string about_expectations(const std::string& keys) { return objections_to(scenario_with(keys)); }

TEST(Loader, RefusesABadFile) {
  const std::string good = file_with("expect: {check: false}");
  expect_complaints({{"", 1, "the file is empty"},
                     {"scenarios: []", 1, "missing key 'format'"},
                     {"format: 2\nnew: key", 1, "format 2 is newer"},
                     {"format: 1\nscenarios:", 2, "holds no scenario"},
                     {"format: 1\nscenario: []", 2, "did you mean 'scenarios'?"},
                     {"format: 1\nscenarios:\n  - id: a\n    article: 3.1", 3, "missing key 'title'"},
                     {"format: 1\nscenarios:\n  - just text", 3, "expected keys and values"},
                     {file_with("expect: {check: false}", "../up"), 3, "cannot be an id"},
                     {good + good.substr(good.find("  - id")), 8, "repeated id 'a/b' (first at f.yaml:3)"}},
                    about_file);
}

TEST(Loader, RefusesBadKeysAndValues) {
  expect_complaints({{"moves: e4", 3, "the scenario states nothing"},
                     {"title: Again", 7, "repeated key 'title' (first on line 4)"},
                     {"movs: e4", 7, "unknown key 'movs'; did you mean 'moves'?"},
                     {"expect:\n  chekmate: true", 8, "did you mean 'checkmate'?"},
                     {"then:\n  - takeback: 1", 8, "unknown key 'takeback'; expected one of"},
                     {"also: [Article 3]", 7, "is not an article"},
                     {"variant: atomic", 7, "expected one of: standard, chess960"},
                     {"start: 960", 7, "from 0 to 959"},
                     {"language: xx", 7, "'language' cannot be 'xx'"},
                     {"time_control: 5 min", 7, "as in 900+10"},
                     {"fen: 8/8/8 w - - 0 1", 7, "field 1 (placement): there are 3 ranks"},
                     {"expect:\n  check: yes", 8, "expected true or false"},
                     {"expect:\n  only:", 8, "write [] for none"},
                     {"expect: {}", 7, "states nothing"},
                     {"expect:\n  check: false\n  legal:", 9, "'legal' states nothing"},
                     {"expect:\n  check: false\n  san: {}", 9, "'san' states nothing"},
                     {"expect:\n  perft: {21: 1}", 8, "from 0 to 20"},
                     {"expect:\n  reach: {e9: []}", 8, "'e9' is not a square"},
                     {"expect:\n  illegal: {e2e5: far}", 8, "expected one of: no-piece"},
                     {"expect:\n  ruling: stands", 8, "there has been none"}},
                    about_keys);
}

TEST(Loader, RefusesStepsThatCannotBeFollowed) {
  expect_complaints({{"moves: 1. e4 e5 2. Ke3", 7, "move 2. Ke3: The king on e1 cannot go to e3"},
                     {"moves:\n  - e4\n  - e4", 9, "move 1... e4: "},
                     {"moves: e4 e5 Nc3 Nc6 Ne2", 7, "ambiguous"},
                     {"moves: e4 hello", 7, "'hello' is not a move"},
                     {"moves: e4 e5 White resigns", 7, "'White' is not a move"},
                     {"expect: {legal: [e4, stalemate]}", 7, "'stalemate' is not a move"},
                     {"expect: {touch: {',': any}}", 7, "expected the squares that are touched"},
                     {"moves: e4 {open", 7, "opens a comment that is never closed"},
                     {"moves: e4 (d4", 7, "opens a variation that is never closed"},
                     {"moves: e4 )", 7, "closes no variation"},
                     {"moves: e4 ; best\n  e5", 7, "needs a line end"},
                     {"moves: e4\nthen:\n  - undo: 2", 9, "cannot take back 2"},
                     {"then:\n  - moves: e4\n    undo: 1", 9, "a step of its own"},
                     {"then:\n  - announce: e4", 8, "belongs beside 'claim'"},
                     {"then:\n  - touch: e4", 8, "no piece stands on e4"},
                     {"then:\n  - touch: g1\n  - moves: e4", 9, "Article 4.3.1"},
                     {"fen: x\nexpect: {valid: false}\nthen:\n  - moves: e4", 10, "must set up a position"}},
                    about_keys);
}

TEST(Loader, NamesWhatTheOracleDenies) {
  expect_complaints({{"expect:\n  check: false\n  stalemate: true", 9, "a/b: 'stalemate' is false, not true"},
                     {"expect:\n  legal: [e2e5]", 8, "e2e5 is illegal, not legal (Article 3.7.1)"},
                     {"expect:\n  illegal: [e4]", 8, "e2e4 is legal, not illegal (Article 3.7.2)"},
                     {"expect:\n  illegal: {f1c4: pass}", 8, "illegal as path-blocked, not as pass"},
                     {"expect:\n  reach: {g1: [f3, e2]}", 8, "lacks h3, and wrongly has e2"},
                     {"expect:\n  only: [e4]", 8, "lacks a2a3"},
                     {"expect:\n  san: {g1f3: Ngf3}", 8, "is Nf3, not Ngf3"},
                     {"expect:\n  perft:\n    1: 20\n    2: 401", 10, "is 400, not 401"},
                     {"moves: e4\nexpect:\n  fen: 4k3/8/8/8/8/8/8/4K3 b - -", 9, "'fen' is rnbqkbnr"},
                     {"expect:\n  canmate: {white: false}", 8, "is true, not false"},
                     {"fen: 4k3/8/8/8/8/8/8/4K3 w - - 0 1\nexpect: {valid: false}", 8, "the FEN is valid"},
                     {"fen: 4k3/8/8/8/8/8/8/1R2K3 w B - 0 1\nexpect: {valid: false}", 8, "the FEN is valid"},
                     {"then:\n  - resign: white\n    expect: {result: 1-0}", 9, "is 0-1, not 1-0"}},
                    about_expectations);
}

TEST(Loader, NeverTakesUndecidedForAgreed) {
  const ScenarioCheck check = check_scenario(scenario_with("expect: {dead: false}"), can_mate_by_material);
  EXPECT_THAT(check.denied, IsEmpty());
  EXPECT_THAT(check.undecided, ElementsAre(StartsWith("f.yaml:7: a/b: 'dead' depends on")));
}

std::vector<Move> moves_in(const std::string& moves) {
  return scenario_with(moves + "\nexpect: {check: false}").stages.at(0).moves;
}

TEST(Loader, ReadsMovesAsPeopleWriteThem) {
  const std::vector<Move> plain = moves_in("moves: e2e4 g8f6 e4e5 d7d5 e5d6");
  ASSERT_EQ(plain.size(), 5);
  for (const char* moves :
       {"moves: [e4, Nf6, e5, d5, exd6]", "moves: 1.e4 Nf6 2.e5 d5 3.exd6 e.p. *", "moves: e4, Nf6, e5, d5, ed6",
        "moves: 1. e4! {best} 1... Nf6 $1 (1... e5 (1... c5)) 2. e5 d5?! 3. exd6 1-0", "moves: e4 ♞f6 e5 d5 e5xd6",
        "moves: |\n  1. e4 Nf6 ; Alekhine\n  2. e5 d5\n  3. exd6", "moves: e4 Nf6 1-0 e5 (e4 [x] }) d5 * exd6",
        "moves: |\n  1. e4 Nf6\n  1. e5 d5 exd6", "language: French\nmoves: e4 Cf6 e5 d5 exd6"})
    EXPECT_EQ(moves_in(moves), plain) << moves;
}

TEST(Loader, SkipsWhateverStandsInAVariationOrAfterADollarSign) {
  const std::vector<Move> plain = moves_in("moves: Nf3 Nf6 Ng1 e5");
  ASSERT_EQ(plain.size(), 4);
  for (const char* moves : {"moves: Nf3 Nf6 Ng1(a) e5", "moves: Nf3 Nf6 f3g1(N) e5", "moves: Nf3 $x Nf6$1b Ng1 e5",
                            "moves: |\n  Nf3 Nf6 (d5\n  % of games)\n  Ng1 e5"})
    EXPECT_EQ(moves_in(moves), plain) << moves;
}

TEST(Loader, ReadsPaddedMoveNumbersAndAnyEnPassantMark) {
  EXPECT_EQ(about_expectations("moves: 001. e4 a6 002. e5 d5 003. exd6 e.p..\nexpect: {legal: [cxd6]}"), "");
}

TEST(Loader, DoesNotTakeAPromotionForANoveltyMark) { EXPECT_EQ(about_expectations("expect: {illegal: [e4N]}"), ""); }

TEST(Loader, TakesEveryHonestFormOfAnExpectedFen) {
  for (const std::string rest : {"KQkq e3 0 1", "KQkq - 0 1", "KQkq e3", "KQkq  -"})
    EXPECT_EQ(about_expectations("moves: e4\nexpect:\n  fen: rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b " + rest),
              "");
  EXPECT_THAT(about_expectations("fen: 4k3/8/8/3pP3/8/8/8/4K3 w - d6\nexpect:\n  fen: 4k3/8/8/3pP3/8/8/8/4K3 w - -"),
              HasSubstr("'fen' is"));
}

using ScenarioFolder = WithScenarioFolder;

TEST_F(ScenarioFolder, IsReadAtAnyDepthAndEachFileOnce) {
  const std::string first = save("a.yaml", file_with("expect: {check: false}", "one"));
  save("deep/b.YML", file_with("expect: {check: false}", "two"));
  save("notes.txt", "not a scenario");
  save(".github/ci.yaml", "on: push");
  EXPECT_THAT(load_scenarios({first, folder}),
              ElementsAre(testing::Field(&Scenario::id, "one"), testing::Field(&Scenario::id, "two")));
}

TEST_F(ScenarioFolder, NamesThePathAtFault) {
  const auto about = [](const std::filesystem::path& path) { return complaint_of([&] { load_scenarios({path}); }); };
  save("notes.txt", "");
  EXPECT_EQ(about(folder), folder.string() + ": no .yaml file in this folder");
  EXPECT_THAT(about(folder / "none.yaml"), HasSubstr("none.yaml: "));
  EXPECT_THAT(complaint_of([&] { read_scenario_file(folder); }), HasSubstr(folder.string()));
  const std::string first = save("a.yaml", file_with("expect: {check: true}"));
  EXPECT_EQ(about(folder), first + ":7: a/b: 'check' is false, not true");
  const std::string second = save("b.yaml", file_with("expect: {check: false}"));
  EXPECT_EQ(about(folder), second + ":3: repeated id 'a/b' (first at " + first + ":3)");
}

}  // namespace
}  // namespace arbiter
