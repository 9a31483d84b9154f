// What a user gives is tested as it is, refused, or counted as dropped. No earlier report outlives a later run.
#include "cli/engine_file.hpp"
#include "support/output.hpp"
#include "support/quoting.hpp"
#include "support/sha256.hpp"
#include "tests/cli/support.hpp"

namespace arbiter {
namespace {

using nlohmann::json;
using testing::HasSubstr;

TEST_F(Certify, ACaseThatCannotBeSentAsTypedIsRefused) {
  const std::string pawn = "position 4k3/8/8/8/8/8/P7/4K3 w ";
  for (const auto& [steps, reason] : std::initializer_list<std::pair<std::string, const char*>>{
           {pawn + "K - 0 1; play a2a3; fen", "a king or rook is not in place"},
           {pawn + "- e6 0 1; moves", "no pawn can just have crossed it"},
           {"position 4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 40; moves", "no game can reach"},
           {"position 4k3/8/8/8/8/8/4r3/4K3 w - - 0 9; play e1e2 e8e7; moves", "'play e8e7': the game has ended"},
           {pawn + "- - 0 1; parse a2a3", "correct programs differ"},
           {pawn + "- - 0 1; perft 12", "over the limit"},
           {"validate 4k3/8/8/8/8/8/P7/4K3 w - -", "may accept this FEN"},
       }) {
    report(2, {"--case", steps, "--", ZOO_PROGRAM});
    EXPECT_THAT(last_run.output, HasSubstr(reason));
  }
}

TEST_F(Certify, ACaseKeepsItsCountersAndIsNoPassIfAStepIsLeftOut) {
  const std::string position = "position 7k/8/8/KPp4r/8/8/8/8 w - c6 7 1";
  report(0, {"--case", position + "; moves", "--", "sh", "-c",
             "tee " + shell_quote((folder / "sent").string()) + " | " + shell_quote(ZOO_PROGRAM)});
  EXPECT_THAT(contents_of(folder / "sent"), HasSubstr(position + "\n"));
  report(3, {"--case", position + "; moves; fen", "--", ZOO_PROGRAM, "--capabilities", "play"});
  EXPECT_THAT(last_run.output, HasSubstr("`fen` requests, which the engine cannot be sent: 1"));
}

TEST_F(Certify, Chess960IsNeverInferredInSilence) {
  const std::string fen = "r5k1/8/8/8/8/8/8/4K2R b Kq - 0 1";
  EXPECT_THAT(run_arbiter({"why", "--fen", fen, "O-O-O"}).output, HasSubstr("read as Chess960"));
  EXPECT_EQ(run_arbiter({"why", "--standard", "--fen", fen, "O-O-O"}).status, 1);
  EXPECT_THAT(run_arbiter({"perft", "--fen", replace_all(fen, " ", "_"), "1"}).output, HasSubstr("read as Chess960"));
  write_file(folder / "list.epd", fen + "\nstartpos");
  write_file(folder / "a.yaml", "format: 1\nscenarios: [{id: a, title: A, article: '3.99', why: B., fen: " + fen +
                                    ", expect: {check: false}}]");
  const json clauses = report(0, {"--cases", "0", "--no-builtin-specs", "--games", folder / "list.epd", "--specs",
                                  folder / "a.yaml", "--", ZOO_PROGRAM})
                           .at("clauses");
  for (const char* warning :
       {"list.epd:1: This is read as Chess960", "a: This FEN is read as Chess960", "have no clause 3.99"})
    EXPECT_THAT(last_run.output, HasSubstr(warning));
  EXPECT_EQ(clauses.at("3.99"), "untested");
}

TEST_F(Certify, WhatIsDroppedFromAFileIsCounted) {
  write_file(folder / "suite", R"(My positions
4k3/8/8/8/8/8/8/4K2R w K - 0 1 ;D1 15 ;D6 764643 ;D7 14134775 ;D8 99999999999
4k3/8/8/8/8/8/8/4K3 w K - 0 1; bm Kd1
4k3/8/8/8/8/3n1n2/8/4K3 w - - 0 40
4k3/8/8/8/8/8/8/4K2R w K - 0 1,57
4k3/8/8/8/8/8/8/4K2X w - - 0 1
)");
  const json result = report(0, {"--cases", "0", "--no-builtin-specs", "--games", folder / "suite", "--", ZOO_PROGRAM,
                                 "--capabilities", "play"});
  EXPECT_EQ(result["dropped"], json::parse(R"({
    "lines that belong to no game or position": 1, "perft counts of over 1,000,000 leaves": 2,
    "`perft` requests, which the engine cannot be sent": 2, "castling and en passant fields that the board rules out": 1,
    "EPD operations and columns that hold no perft count": 1, "positions that cannot arise in a game": 1,
    "numbers beside a position that are not its perft counts": 1, "records that are illegal or unreadable": 1})"));
  EXPECT_THAT(last_run.output, HasSubstr("perft counts of over 1,000,000 leaves: 2"));
}

TEST_F(Certify, APassDoesNotOutliveARunThatCouldNotStart) {
  const std::vector<std::string> passing{"--cases", "5", "--no-builtin-specs", "--", ZOO_PROGRAM};
  EXPECT_EQ(report(0, passing)["verdict"], "pass");
  EXPECT_EQ(report(3, {"--", "/no/such/engine"})["verdict"], "untested");
  report(0, passing);
  EXPECT_EQ(report(2, {"--html", "/no/such/folder/report.html", "--", ZOO_PROGRAM})["verdict"], "untested");
  write_file(folder / "notes", "mine");
  report(2, {"--junit", folder / "notes", "--time", "soon", "--", ZOO_PROGRAM});
  EXPECT_EQ(contents_of(folder / "notes"), "mine");
  report(0, passing);
  EXPECT_EQ(report(2, {"--known", "/no/such/file", "--", ZOO_PROGRAM})["verdict"], "untested");
  EXPECT_THAT(run_arbiter({"merge", folder / "report.json"}).output, HasSubstr("could not start"));
}

TEST_F(Certify, ASearchAloneDoesNotGetTheHeadlineOfAPass) {
  EXPECT_EQ(report(0, {"--cases", "5", "--no-builtin-specs", "--", FAKE_ENGINE, "uci"})["verdict"], "partial");
  EXPECT_THAT(last_run.output, HasSubstr("PARTIAL: the moves that its search chose were legal"));
  report(3, {"--cases", "5", "--no-builtin-specs", "--require", "moves", "--", FAKE_ENGINE, "uci"});
}

TEST_F(Certify, TheChecksumIsTheEnginesUnderAWrapper) {
  const json result = report(0, {"--cases", "5", "--no-builtin-specs", "--", "nice", "timeout", "600", ZOO_PROGRAM});
  EXPECT_EQ(result["engine"]["sha256"], sha256_of_file(ZOO_PROGRAM));
}

using EngineFile = InScratchFolder;

TEST_F(EngineFile, IsTheEngineOrNothing) {
  for (const char* file : {"engine", "shim.py", "net.bin"}) write_file(folder / file, file);
  std::filesystem::permissions(folder / "engine", std::filesystem::perms::owner_all);
  for (const auto& [command, expected] : std::initializer_list<std::pair<const char*, const char*>>{
           {"@/engine --net @/net.bin", "engine"},
           {"nice -n 5 stdbuf -oL timeout -s KILL 10 @/engine", "engine"},
           {"env -C @ A=1 ./engine", "engine"},
           {"env --chdir=@ sh shim.py", "shim.py"},
           {"python3.12 -u @/shim.py", "shim.py"},
           {"python3 @/shim.py @/net.bin", "shim.py"},
           {"python3 -m shim @/net.bin", ""},
           {"node --require @/net.bin @/shim.py", ""},
           {"env PATH=@ engine", ""},
           {"nice ./no-such-engine", ""},
           {"cargo run --release", ""},
           {"true @/engine", ""},
       }) {
    const std::optional<std::filesystem::path> file =
        engine_file(split_words(replace_all(command, "@", folder.string())));
    EXPECT_EQ(file ? contents_of(*file) : "", expected) << command;
  }
}

}  // namespace
}  // namespace arbiter
