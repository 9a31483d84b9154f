// Files as people have them: packed, copied from the web, or at odds with themselves.
#include <gmock/gmock.h>

#include <arbiter/notation.hpp>
#include <cstdlib>
#include <fstream>

#include "games/judge.hpp"
#include "support/errors.hpp"
#include "support/quoting.hpp"
#include "support/text.hpp"
#include "tests/games/records.hpp"
#include "tests/support/support.hpp"

namespace arbiter {
namespace {

using namespace std::string_literals;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

Judgement only_judgement(const std::string& text) {
  const std::vector<GameRecord> records = records_in(text);
  EXPECT_EQ(records.size(), 1U) << text;
  return judge_record(records.at(0));
}

// The last position, or the cause of the error.
std::string reached_by(const std::string& text) {
  const Judgement judgement = only_judgement(text);
  return judgement.error ? describe(*judgement.error) : to_fen(judgement.game->position());
}

TEST(RealFiles, AVariantTagOutranksTheCastlingRights) {
  const std::string game = "[FEN \"r5k1/8/8/8/8/8/8/4K2R b Kq - 0 1\"]\n1... O-O-O *";
  EXPECT_EQ(only_judgement("[Variant \"Standard\"]" + game).error.value().article, "3.8.2.1");
  EXPECT_THAT(only_judgement(game).remarks, ElementsAre(HasSubstr("read as Chess960")));
  EXPECT_THAT(only_judgement("[Variant \"Chess960\"]" + game).remarks, IsEmpty());
}

TEST(RealFiles, AZeroByteMayEndALine) {
  const std::string line = "4k3/8/8/8/8/8/8/4K2R w K - hmvc 3;";
  for (const std::string& end : {"\0\n"s, "\0\r\n"s, "\n\0"s}) {
    const std::vector<GameRecord> records = records_in(line + end + line + end);
    ASSERT_EQ(records.size(), 2U);
    EXPECT_EQ(records[1].tag("FEN"), "4k3/8/8/8/8/8/8/4K2R w K - 3 1");
  }
}

TEST(RealFiles, GiveTheSameGameAsACleanOne) {
  const std::string clean = reached_by("1. e4 e5 2. Nf3 Nc6 3. Bb5 *");
  for (const char* text : {
           "1. e4 e5 2. nf3 nc6 3. bb5 *",
           R"(1. e4 {a \} b} e5 2. Nf3 {c\} Nc6 3. Bb5 *)",
           "1. e4 {a {b} c {d} e} e5 {f { g} 2. Nf3 {h} Nc6 3. Bb5 *",
           "[1stBoard \"x\"]\n[Event {a} \"x\" {b}]\n[{c} Site ; d\n \"y\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
           "[SetUp \"0\"]\n[FEN \"4k3/8/8/8/8/8/8/4K2R w K - 0 1\"]\n1. e4 e5 2. Nf3 Nc6 3. Bb5 *",
           "e2e4 e7e5 g1f3\nb8c6 f1b5\n",
           "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R_b_KQkq_-_3_3",
           "https://example.org/analysis/r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R_b_KQkq_-_3_3?color=black",
           "example.org?fen=r1bqkbnr%2Fpppp1ppp%2F2n5%2F1B2p3%2F4P3%2F5N2%2FPPPP1PPP%2FRNBQK2R+b+KQkq+-+3+3&a=1",
           "[FEN \"r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R_b_KQkq_-_3_3\"] *",
           "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - hmvc +3; fmvn +3; ce +150; Fmvn 9; Own x;",
       })
    EXPECT_EQ(reached_by(text), clean) << text;
  EXPECT_EQ(only_judgement("[Event {a} \"x\" {b}] *").remarks.size(), 0U);
  EXPECT_EQ(records_in("[Event {a} \"x\" {b}] *").at(0).tag("Event"), "x");
}

TEST(RealFiles, ASmallBIsAPawnUnlessTheScoreSaysOtherwise) {
  EXPECT_EQ(reached_by("1. e4 e5 2. bc4"), reached_by("1. e4 e5 2. Bc4"));
  EXPECT_THAT(reached_by("1. e4 e5 2. Nf3 Nc6 3. bc4"), HasSubstr("is illegal"));
  EXPECT_THAT(reached_by("1. e4 e5 2. nc3 bb4 3. d3 nf6 4. bd2 bxc3 5. bxc3"), HasSubstr("could be bxc3 or Bxc3"));
}

TEST(RealFiles, MayHaveAGameOnEachLineOrOnlyAResult) {
  const std::vector<GameRecord> games = records_in("e2e4 e7e5 g1f3\nd2d4 d7d5\n\nc2c4 1-0\nNf3 Nf6\n");
  ASSERT_EQ(games.size(), 4U);
  EXPECT_EQ(std::pair(games[2].line, games[2].result_marker), std::pair(std::uint64_t{4}, "1-0"s));
  EXPECT_EQ(records_in("*\n\n1. e4 *\n\n*\n").size(), 3U);
}

TEST(RealFiles, EpdSaysHowOftenAPositionHasOccurred) {
  const std::string position = "4k3/8/8/8/8/8/8/4K2R w - - ";
  EXPECT_THAT(only_judgement(position + "rc 2;").claims, IsEmpty());
  EXPECT_EQ(only_judgement(position + "rc 3;").claims.at(0).article, "9.2.2");
  EXPECT_EQ(only_judgement(position + "rc 5;").ending, Ending::Fivefold);
  EXPECT_EQ(only_judgement(position + "hmvc +150;").ending, Ending::SeventyFiveMoves);
  EXPECT_THAT(only_judgement(position + "Hmvc 150;").remarks, ElementsAre(HasSubstr("private")));
  EXPECT_EQ(reached_by(position + "+150"), position + "0 1");
}

TEST(RealFiles, ARecordThatContradictsItselfGetsARemarkAndNoBlame) {
  for (const auto& [text, remark] : std::vector<std::pair<std::string, std::string>>{
           {"[Result \"0-1\"] 1. f3 e5 2. g4 Qh4# 1-0", "The closing result is 1-0, but the checkmate makes it 0-1."},
           {"1. f3 e5 2. g4 Qh4# *", "The closing result is *, but the checkmate makes it 0-1."},
           {"1. e4 f5 2. Qh5# *", "2. Qh5 is written with a #, but is not checkmate."},
           {"1. e4 e5 2. Nxf3 *", "2. Nxf3 is written with an x, but captures nothing."},
           {"[Result \"3/4-1/4\"] 1. e4 *", "(Article 10.2)"},
           {"[Result \"1-1\"] 1. e4 *", "(Article 10.2)"},
           {"[Event \"a\"]\n[Result \"1-0\"]\n\n1. e4 e5 2.", "cut off"},
           {"[Event \"a\"]\n[Whi", "cut off"}}) {
    const Judgement judgement = only_judgement(text);
    EXPECT_THAT(judgement.remarks, testing::Contains(HasSubstr(remark)));
    EXPECT_TRUE(judgement.contradicts_itself && !judgement.breaks_the_laws()) << text;
  }
  for (const char* text :
       {"[Result \"0-1\"] 1. f3 e5 2. g4 Qh4#0-1", "1. e4 a6 2. e5 d5 3. exd6", "[Result \"1/2-0\"] *"})
    EXPECT_THAT(only_judgement(text).remarks, IsEmpty()) << text;
}

class PackedFiles : public InScratchFolder {
 protected:
  void SetUp() override {
    InScratchFolder::SetUp();
    if (std::system("(command -v zip && command -v zstd) >/dev/null") != 0) GTEST_SKIP() << "needs zip and zstd";
  }

  void run(const std::string& commands) const {
    const std::string line = "cd " + shell_quote(folder.string()) + " && " + commands;
    ASSERT_EQ(std::system(line.c_str()), 0) << commands;  // NOLINT(bugprone-command-processor): as a user packs them.
  }

  // "a.pgn:1 skipped b.txt:1", with the folder left out.
  [[nodiscard]] std::string places_in(const std::string& file, bool is_piped = false) const {
    std::string places;
    const auto add = [&](const std::string& name, std::uint64_t line) {
      places += ' ' + name + ':' + std::to_string(line);
    };
    std::ifstream pipe(folder / file, std::ios::binary);
    RecordReader reader(is_piped ? TextStream(pipe, file) : TextStream(folder / file), english,
                        [&](const PlaceInFile& place, std::string_view) {
                          places += " skipped";
                          add(place.file, place.line);
                        });
    while (const std::optional<GameRecord> record = reader.next()) add(reader.name(), record->line);
    return replace_all(trim(places), folder.string() + '/', "");
  }
};

TEST_F(PackedFiles, AreReadAsIfUnpacked) {
  run(R"(printf '1. e4 *\n\n1. d4 *\n' >a.pgn && echo startpos >b.epd && printf '\1\0\1' >c.png && gzip -k a.pgn && zstd -q a.pgn)");
  run("cat a.pgn.gz a.pgn.gz >twice.gz && zip -q all.zip a.pgn c.png b.epd && tar czf all.tgz a.pgn b.epd");
  EXPECT_EQ(places_in("a.pgn.gz"), "a.pgn.gz:1 a.pgn.gz:3");
  EXPECT_EQ(places_in("a.pgn.zst", true), "a.pgn.zst:1 a.pgn.zst:3");
  EXPECT_EQ(places_in("twice.gz"), "twice.gz:1 twice.gz:3 twice.gz:4 twice.gz:6");
  EXPECT_EQ(places_in("all.zip"), "all.zip/a.pgn:1 all.zip/a.pgn:3 skipped all.zip/c.png:1 all.zip/b.epd:1");
  EXPECT_EQ(places_in("all.tgz"), "all.tgz/a.pgn:1 all.tgz/a.pgn:3 all.tgz/b.epd:1");
  EXPECT_THAT(complaint_of([&] { read_text_file(folder / "all.zip"); }), HasSubstr("holds several files"));
}

TEST_F(PackedFiles, ThatAreDamagedAreRefusedWithTheCause) {
  run("seq -f '[Round \"%g\"] 1. e4 *' 300 >a.pgn && gzip -k a.pgn && zstd -q a.pgn && zip -q a.zip a.pgn && zip -qP "
      "secret locked.zip a.pgn");
  run("for kind in pgn.gz pgn.zst zip; do head -c 200 a.$kind >cut.$kind; done");
  for (const std::string file : {"cut.pgn.gz", "cut.pgn.zst", "cut.zip", "locked.zip"})
    EXPECT_THAT(complaint_of([&] { std::ignore = places_in(file); }), HasSubstr("cannot be unpacked: ")) << file;
}

}  // namespace
}  // namespace arbiter
