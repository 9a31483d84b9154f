#include <gtest/gtest.h>
#include <sys/wait.h>

#include <arbiter/notation.hpp>
#include <cstdio>
#include <filesystem>
#include <nlohmann/json.hpp>

#include "games/judge_output.hpp"
#include "support/quoting.hpp"
#include "support/text.hpp"
#include "tests/games/records.hpp"
#include "tests/public_data.hpp"

namespace arbiter {
namespace {

Judgement judged(const std::string& text, const JudgeOptions& options = {}) {
  return judge_record(records_in(text).at(0), options);
}

std::string from_fen(const std::string& fen, const std::string& rest) { return "[FEN \"" + fen + "\"]\n" + rest; }

// "dead at 3", or "none".
std::string end_of(const Judgement& judgement) {
  return judgement.ending ? std::string(name(*judgement.ending)) + " at " + std::to_string(judgement.ended_at_ply)
                          : "none";
}

std::string contradicted_under(const std::string& text) {
  const Judgement judgement = judged(text);
  return std::string(judgement.contradiction ? judgement.contradiction->article : "");
}

TEST(Judge, NamesTheFirstIllegalMove) {
  const Judgement judgement = judged("1. e4 e5 2. Qh5\nf6 3. Ke3 1-0");
  EXPECT_EQ(judgement.plies(), 3U);
  EXPECT_EQ(judgement.error->move, "2... f6");
  EXPECT_EQ(judgement.error->line, 2U);
  EXPECT_EQ(judgement.error->article, "3.9.2");
  EXPECT_TRUE(judgement.breaks_the_laws());
}

TEST(Judge, DoesNotAccuseWhatItCannotRead) {
  for (const char* text : {"1. Sf3", "[Variant \"Crazyhouse\"] 1. e4", "[FEN \"8/8/8 w\"]", "1. e4 {"}) {
    const Judgement judgement = judged(text);
    EXPECT_TRUE(judgement.is_unreadable()) << text;
    EXPECT_FALSE(judgement.breaks_the_laws()) << text;
  }
  EXPECT_NE(judged("1. Sf3").error->cause.find("--language da, de"), std::string::npos);
  EXPECT_FALSE(judged("1. Sf3", {.reading = {*find_language("de")}}).error);
  EXPECT_TRUE(judged("8/8/8/8/8/8/8/K7 w - -").breaks_the_laws());
}

TEST(Judge, AMoveAfterMateIsIllegalBecauseTheGameIsOver) {
  const Judgement judgement = judged("1. f3 e5 2. g4 Qh4# 3. a3 a6");
  EXPECT_EQ(end_of(judgement), "checkmate at 4");
  EXPECT_EQ(judgement.moves_after_end, 2U);
  EXPECT_EQ(judgement.error->article, "5.1.1");
}

TEST(Judge, FindsTheFirstPlyAtWhichAGameWasDead) {
  // The wall is closed once Black has passed over taking en passant.
  const std::string wall = "4k3/8/8/1p1p1p1p/pPpPpPp1/P1P1P1P1/7P/4K3 w - - 0 1";
  EXPECT_EQ(end_of(judged(from_fen(wall, "Kd1 Kd8 Ke1 Ke8"))), "none");
  EXPECT_EQ(end_of(judged(from_fen(wall, "Kd1 Kd8 Ke1 Ke8 h4 Kd8 Kd1 Ke8 Ke1 Kf8 Kf1 Kg8 Kg1"))), "dead at 6");
  // The queen must be taken, and that leaves bare kings.
  EXPECT_EQ(end_of(judged(from_fen("7k/8/6K1/8/8/8/Q7/8 w - - 0 1", "Qg8+ Kxg8"))), "dead at 1");
  // Every move stalemates.
  EXPECT_EQ(end_of(judged(from_fen("7k/6pP/6P1/5K2/8/8/8/8 w - -", "Ke5"))), "dead at 0");
  EXPECT_EQ(end_of(judged(from_fen("7k/8/6K1/8/8/8/Q7/8 w - - 0 1", "Qf7"))), "stalemate at 1");
}

TEST(Judge, SaysWhenTheSearchCouldNotDecide) {
  const Judgement judgement = judged("4k3/8/8/8/8/8/8/R3K3 w - -", {.mate_budget = 0});
  EXPECT_EQ(end_of(judgement), "none");
  EXPECT_EQ(judgement.undecided.size(), 1U);
}

TEST(Judge, NotesTheFirstChanceOfEachClaimBeforeTheEnd) {
  std::string moves;
  for (int i = 0; i < 5; ++i) moves += "Nf3 Nf6 Ng1 Ng8 ";
  const Judgement judgement = judged(moves);
  EXPECT_EQ(end_of(judgement), "fivefold at 16");
  EXPECT_EQ(judgement.moves_after_end, 4U);
  EXPECT_FALSE(judgement.breaks_the_laws());
  ASSERT_EQ(judgement.claims.size(), 2U);
  EXPECT_EQ(std::pair(judgement.claims[0].ply, judgement.claims[0].announced),
            std::pair(std::size_t{7}, parse_uci("f6g8")));
  EXPECT_EQ(std::pair(judgement.claims[1].ply, judgement.claims[1].article),
            std::pair(std::size_t{8}, std::string("9.2.2")));
  EXPECT_TRUE(judged(from_fen("7k/8/6K1/8/8/8/Q7/8 w - - 98 90", "Qa3")).claims.at(0).announced);
  EXPECT_TRUE(judged("Q6k/8/6K1/8/8/8/8/8 b - - 100 90").claims.empty());
}

TEST(Judge, HoldsTheResultAgainstTheBoard) {
  const std::string rook = "4k3/8/8/8/8/8/8/R3K3 w - - 0 1";
  const std::string on_time = "[Termination \"Time forfeit\"]";
  EXPECT_EQ(contradicted_under("1. f3 e5 2. g4 Qh4# 1-0"), "5.1.1");
  EXPECT_EQ(contradicted_under("[Result \"1/2-1/2\"] 1. f3 e5 2. g4 Qh4#"), "5.1.1");
  EXPECT_EQ(contradicted_under("1. f3 e5 2. g4 Qh4# *"), "");
  EXPECT_EQ(contradicted_under(from_fen(rook, "1-0")), "");
  EXPECT_EQ(contradicted_under(from_fen(rook, "0-1")), "5.1.2");
  EXPECT_EQ(contradicted_under(from_fen(rook, "Ra2 {White loses on time} 0-1")), "6.9");
  EXPECT_EQ(contradicted_under("[Termination \"Rules infraction\"]" + from_fen(rook, "0-1")), "");
  EXPECT_EQ(contradicted_under(on_time + from_fen(rook, "1/2-1/2")), "");
  EXPECT_EQ(contradicted_under(on_time + from_fen("4k1n1/8/8/8/8/8/8/R3K3 w - -", "1/2-1/2")), "6.9");
  EXPECT_EQ(contradicted_under(on_time + from_fen("8/p6p/5kp1/5pP1/5P1K/1r5P/8/8 b - -", "1-0")), "5.2.2");
  EXPECT_EQ(contradicted_under(on_time + from_fen("7r/2PR4/6pk/6q1/5P1K/r7/8/8 w - -", "0-1")), "6.9");
}

TEST(Judge, RemarksOnWhatItReadsOtherThanAsWritten) {
  EXPECT_EQ(judged("4k3/8/8/8/8/8/8/4K2R w KQkq e6").remarks.size(), 2U);
  EXPECT_EQ(judged("[Result \"1-0\"] 1. e4 0-1").remarks.size(), 1U);
  EXPECT_EQ(judged("1. e4 e5 3. Nf3").remarks.at(0),
            "Nf3 is numbered 3 where 2 is due: a move may be missing or repeated.");
  EXPECT_TRUE(judged("7. e4 (9. d4) 7... e5 8. Nf3").remarks.empty());
}

TEST(JudgePublicFiles, ReadAsTheirSourcesDescribeThem) {
  SKIP_WITHOUT_PUBLIC_DATA();
  // Records, recorded plies, then each error and each game that ran on.
  const std::vector<std::pair<std::string, std::string>> files{
      {"pgn/backslash_header.pgn", "1 95"},
      {"pgn/black2move.pgn", "1 3 #1:3.8.2.2"},
      {"pgn/castling.pgn", "1 6"},
      {"pgn/cct131.pgn", "3 274"},
      {"pgn/chess960rwch.pgn", "20 1692"},
      {"pgn/chessbase-empty-line.pgn", "1 134"},
      {"pgn/comment_before_moves.pgn", "1 139"},
      {"pgn/cutechess-fischerrandom.pgn", "4 396"},
      {"pgn/ep.pgn", "1 164"},
      {"pgn/fivefold_beyond_wang_yu_2017.pgn", "1 136 #1:fivefold at 96"},
      {"pgn/karpov_miles_1986.pgn", "1 51"},
      {"pgn/lichess_db_10k.pgn", "5 257"},
      {"pgn/longest.pgn", "1 17697"},
      {"pgn/Morphy_UTF8.pgn", "211 13835"},
      {"pgn/non_ascii.pgn", "1 20"},
      {"pgn/odds.pgn", "32 2433 #29:1.2 #31:1.2"},
      {"pgn/promoting.pgn", "1 77"},
      {"pgn/seventy_five_beyond_aronian_navara_2017.pgn", "1 294 #1:seventyfive at 277"},
      {"pgn/threefold_repetition.pgn", "1 9"},
      {"pgn/uci-moves.pgn", "1 113"},
      {"pgn/unescaped_quote_header.pgn", "1 20"},
      {"pgn/utf8-bom.pgn", "2 0"},
      {"pgn/variations.pgn", "1 108"},
      {"pgn/z0.pgn", "1 58 #1:1.2"},
      {"games/Carlsen.pgn", "1860 166961 #1398:dead at 161 #1441:dead at 140"},
      {"perft/chess960.epd", "960 0"},
  };
  for (const auto& [file, expected] : files) {
    RecordReader reader(
        TextStream(std::filesystem::path(ARBITER_TEST_DATA) / file), english,
        [&](const PlaceInFile& place, std::string_view) { ADD_FAILURE() << "skipped line " << place.line; });
    std::size_t records = 0;
    std::size_t plies = 0;
    std::string notes;
    while (const auto record = reader.next()) {
      const Judgement judgement = judge_record(*record, {.mate_budget = 16});
      ++records;
      plies += record->moves.size();
      if (judgement.error) notes += " #" + std::to_string(records) + ":" + judgement.error->article;
      if (judgement.moves_after_end > 0) notes += " #" + std::to_string(records) + ":" + end_of(judgement);
    }
    EXPECT_EQ(std::to_string(records) + " " + std::to_string(plies) + notes, expected) << file;
  }
}

Judgement public_game(const std::string& file) {
  return judge_record(RecordReader(TextStream(std::filesystem::path(ARBITER_TEST_DATA) / "pgn" / file)).next().value());
}

TEST(JudgePublicFiles, ShowWhatTheyWereChosenFor) {
  SKIP_WITHOUT_PUBLIC_DATA();
  const Judgement longest = public_game("longest.pgn");
  EXPECT_EQ(end_of(longest), "checkmate at 17697");
  EXPECT_EQ(longest.game->position().halfmove_clock, 150);
  EXPECT_FALSE(longest.breaks_the_laws());
  // The board stands for the third time, but Black could castle at the first. Only Black's next move gives a claim.
  const std::vector<ClaimableDraw> claims = public_game("karpov_miles_1986.pgn").claims;
  ASSERT_EQ(claims.size(), 1U);
  EXPECT_EQ(claims[0].ply, 51U);
  EXPECT_EQ(claims[0].announced, parse_uci("a8a4"));
  EXPECT_EQ(public_game("black2move.pgn").error->move, "1... 0-0-0");
  EXPECT_EQ(public_game("z0.pgn").plies(), 57U);
  EXPECT_EQ(public_game("chess960rwch.pgn").game->start().variant, Variant::Chess960);
}

struct JudgeCommandRun {
  int exit_code;
  std::string output;  // Both streams.
};

JudgeCommandRun run_judge_command(const std::string& arguments, const std::string& input = "") {
  const std::string command =
      "printf %s " + shell_quote(input) + " | " + shell_quote(ARBITER_PROGRAM) + " judge " + arguments + " 2>&1";
  FILE* pipe = popen(command.c_str(), "r");  // NOLINT(bugprone-command-processor): as a user runs it.
  std::string output;
  for (int byte = std::fgetc(pipe); byte != EOF; byte = std::fgetc(pipe)) output += static_cast<char>(byte);
  const int status = pclose(pipe);
  return {WEXITSTATUS(status), output};
}

TEST(JudgeCommand, PrintsTheSameWithAnyNumberOfThreads) {
  std::string games;
  for (int round = 1; round <= 900; ++round) {
    games += round % 7 == 0 ? "1. e4 e4 *\n" : "1. f3 e5 2. g4 Qh4# 0-1\n";
    if (round % 400 == 0) games += "not a game\n";
  }
  for (const std::string options : {"--json", "--faults"}) {
    const JudgeCommandRun alone = run_judge_command(options + " --jobs 1", games);
    const JudgeCommandRun together = run_judge_command(options + " --jobs 3", games);
    EXPECT_EQ(together.exit_code, 1);
    EXPECT_GT(std::ranges::count(alone.output, '\n'), 250);
    EXPECT_EQ(together.output, alone.output);
  }
}

TEST(JudgeCommand, PrintsAnObjectALine) {
  const auto [exit_code, output] =
      run_judge_command("--json", "1. e4 e4 *\n1. f3 e5 2. g4 Qh4# 0-1\n1. e4 a6 2. e5 d5");
  EXPECT_EQ(exit_code, 1);
  const std::vector<std::string> lines = split(trim(output), '\n');
  ASSERT_EQ(lines.size(), 3U);
  const nlohmann::json first = nlohmann::json::parse(lines[0]);
  EXPECT_EQ(first.at("plies"), 1);
  EXPECT_EQ(first.at("fen"), "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1");
  EXPECT_TRUE(first.at("ending").is_null() && first.at("ended_at_ply").is_null());
  EXPECT_EQ(first.at("error").at("ply"), 2);
  EXPECT_EQ(nlohmann::json::parse(lines[1]), nlohmann::json::parse(R"({
    "format": 1, "file": "standard input", "line": 2, "game": 2, "white": null, "black": null, "id": null,
    "variant": "standard", "plies": 4, "recorded_plies": 4,
    "fen": "rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3", "ending": "checkmate", "ended_at_ply": 4,
    "moves_after_end": 0, "error": null, "result": "0-1", "result_by_laws": "0-1", "contradiction": null,
    "claims": [], "undecided": [], "remarks": [], "breaks_laws": false})"));
  EXPECT_EQ(nlohmann::json::parse(lines[2]).at("fen"), "rnbqkbnr/1pp1pppp/p7/3pP3/8/8/PPPP1PPP/RNBQKBNR w KQkq d6 0 3");
}

TEST(JudgeCommand, PrintsWordsAndASummaryWithNoControlCharacters) {
  EXPECT_EQ(run_judge_command("-", "[White \"\x1b[2J\"][Black \"B\"] 1. f3 e5 2. g4 Qh4# 1-0\n1. e4").output,
            "standard input:1: game 1, \\x1b[2J - B, 1-0\n"
            "  Checkmate after 2... Qh4# (ply 4): 0-1 (Article 5.1.1).\n"
            "  The result 1-0 is wrong (Article 5.1.1). The game ended on the board as 0-1.\n"
            "standard input:2: game 2\n"
            "  1 half-move, all legal. The board does not end the game.\n"
            "\n"
            "2 games, 5 half-moves: 1 breaks the Laws.\n"
            "  Wrong result                                   1  standard input:1\n"
            "  Checkmate                                      1\n");
}

TEST(JudgeCommand, ExitsByWhatItFound) {
  const std::vector<std::pair<std::string, int>> runs{
      {"--moves '1.e4 e5'", 0},
      {"--moves '1.e4 e4'", 1},
      {"--moves '1.e4 Sf6'", 2},
      {"--moves '1.e4 Sf6' --language de", 0},
      {"--moves 'e4 1-0 e5'", 2},
      {"--moves e4 --language xx", 2},
      {"--fen '4k3/8/8/8/8/8/8/4K3 w - -' --moves Ke2", 0},
      {"--fen '4k3/8/8/8/8/8/8/4K3 w - -' --moves Ke2 --strict", 1},
      {"--fen nonsense", 2},
      {"--fen ''", 2},
      {"--start960 0 --moves Nc3", 0},
      {"--start960 960", 2},
      {"--budget -1 --moves e4", 2},
      {"no-such-file.pgn", 2},
      {"", 2},
  };
  for (const auto& [arguments, exit_code] : runs)
    EXPECT_EQ(run_judge_command(arguments).exit_code, exit_code) << arguments;
}

TEST(JudgeCommand, RemarksOnAPositionThatNoGameReaches) {
  const auto remarks = [](const std::string& fen) {
    return nlohmann::json::parse(run_judge_command("--json", fen).output).at("remarks").size();
  };
  EXPECT_EQ(remarks("4k3/8/8/8/8/P7/PPPPPPPP/4K3 w - -"), 1U);
  EXPECT_EQ(remarks("4k3/8/3N1N2/8/8/8/8/4K3 b - -"), 1U);
  EXPECT_EQ(remarks("4k3/8/5N2/8/8/8/8/K3R3 b - -"), 0U);
}

TEST(JudgeCommand, AMissingFileDoesNotStopTheNext) {
  const auto [exit_code, output] = run_judge_command("--summary no-such-file.pgn -", "1. e4");
  EXPECT_EQ(exit_code, 2);
  EXPECT_EQ(output,
            "arbiter: no-such-file.pgn: cannot open: No such file or directory\n1 game, 1 half-move: none breaks the "
            "Laws.\n");
}

}  // namespace
}  // namespace arbiter
