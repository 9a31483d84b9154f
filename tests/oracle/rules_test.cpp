// Refusals, claims, endings and counts, and `arbiter why`. The scenarios in specs/ hold the single points of the Laws.
#include <gmock/gmock.h>

#include <arbiter/oracle.hpp>
#include <filesystem>
#include <fstream>
#include <set>
#include <sstream>

#include "support/text.hpp"
#include "tests/public_data.hpp"

namespace arbiter {
namespace {

std::vector<Position> game_from(const std::string& fen, const std::string& moves) {
  std::vector<Position> game{parse_fen(fen)};
  for (const std::string& text : split_words(moves)) game.push_back(play(game.back(), parse_move(game.back(), text)));
  return game;
}

TEST(Refusals, EachHasItsReasonAndArticleAndNamesTheCause) {
  const std::string start = to_fen(initial_position());
  const std::string pawns = "4k3/1P6/8/3pP3/6n1/6P1/7P/4K3 w - -";
  const std::string rooks = "/p7/8/8/8/8/8/R3K2R w KQ -";
  const std::vector<std::array<std::string, 5>> table{
      {start, "e4e5", "no-piece", "3.10.2", "no piece on e4"},
      {start, "e7e5", "not-your-turn", "1.2", "White's turn"},
      {start, "e1e1", "pass", "1.2", "may not pass"},
      {start, "g1e2", "own-piece-on-target", "3.1", "own pawn"},
      {start, "c1c3", "not-a-bishop-move", "3.2", "bishop on c1"},
      {start, "a1c3", "not-a-rook-move", "3.3", "rook on a1"},
      {start, "d1e3", "not-a-queen-move", "3.4", "queen on d1"},
      {start, "d1h5", "path-blocked", "3.5", "pawn on e2 is in the way"},
      {start, "g1g3", "not-a-knight-move", "3.6", "knight on g1"},
      {start, "e2e5", "not-a-pawn-move", "3.7.1", "pawn on e2"},
      {pawns, "g3g4", "pawn-blocked", "3.7.1", "knight on g4 is in the way"},
      {pawns, "e5e7", "double-step-not-first-move", "3.7.2", "first move"},
      {"4k3/8/8/8/8/7n/7P/4K3 w - -", "h2h4", "double-step-blocked", "3.7.2", "knight on h3 is in the way"},
      {pawns, "e5f6", "nothing-to-capture", "3.7.3", "nothing to capture"},
      {pawns, "e5d6", "en-passant-not-available", "3.7.3.2", "pawn on d5"},
      {pawns, "b7b8", "promotion-missing", "3.7.3.3", "must become"},
      {pawns, "b7b8k", "promotion-piece-not-allowed", "3.7.3.3", "not a king"},
      {pawns, "e5e6q", "not-a-promotion", "3.7.3.3", "cannot promote on e6"},
      {pawns, "e1e3", "not-a-king-move", "3.8.1", "king on e1"},
      {"4k3/8/8/8/8/8/8/R3K2R w Q -", "e1g1", "castling-right-lost", "3.8.2.1", "kingside"},
      {"4k3/8/8/8/8/8/8/RN2K2R w Q -", "e1c1", "castling-path-blocked", "3.8.2.2", "knight on b1"},
      {"k3r3" + rooks, "e1g1", "castling-out-of-check", "3.8.2.2", "rook on e8 attacks the king on e1"},
      {"k4r2" + rooks, "e1g1", "castling-through-attack", "3.8.2.2", "rook on f8 attacks f1"},
      {"2r4k/7p/8/8/8/8/8/R3K2R w KQ -", "e1c1", "castling-into-attack", "3.8.2.2", "rook on c8 attacks c1"},
      {"4k3/8/8/8/8/8/8/rR3K2 w B -", "f1b1", "castling-uncovers-king", "II.3", "rook on a1 attacks the king on c1"},
      {pawns, "e1f2", "king-into-check", "3.9.2", "knight on g4"},
      {"k3r3/p7/8/8/8/8/8/R3K3 w - -", "a1a2", "leaves-king-in-check", "3.9.2", "rook on e8"},
      {"7k/8/8/KPp4r/8/8/8/8 w - c6", "b5c6", "exposes-king", "3.9.2", "rook on h5 would attack the king on a5"}};
  std::set<Refusal> seen;
  for (const auto& [fen, uci, reason, clause, words] : table) {
    SCOPED_TRACE(reason);
    const Position position = parse_fen(fen);
    const Refusal refusal = why_illegal(position, *parse_uci(uci)).value();
    const Explanation explanation = explain(position, *parse_uci(uci));
    EXPECT_EQ(name(refusal), reason);
    EXPECT_EQ(article(refusal), clause);
    EXPECT_EQ(explanation.article, clause);
    EXPECT_THAT(explanation.text, testing::HasSubstr(words));
    seen.insert(refusal);
  }
  EXPECT_EQ(seen.size(), static_cast<std::size_t>(Refusal::ExposesKing) + 1);
}

TEST(Refusals, GiveTheAttacksThatMatter) {
  const Position double_check = parse_fen("4k3/6b1/5N2/8/r7/8/8/4R1K1 b - -");
  EXPECT_THAT(explain(double_check, *parse_uci("a4a5")).attacks,
              testing::UnorderedElementsAre(*parse_uci("e1e8"), *parse_uci("f6e8")));
  EXPECT_THAT(explain(double_check, *parse_uci("g7f6")).attacks, testing::ElementsAre(*parse_uci("e1e8")));
}

TEST(Draws, ARepetitionIsAClaimUntilTheFifth) {
  const std::string round = "Nf3 Nf6 Ng1 Ng8 ";
  const std::vector<Position> game = game_from(to_fen(initial_position()), round + round + round + round);
  for (std::size_t ply = 0; ply < game.size(); ++ply) {
    SCOPED_TRACE(ply);
    const History so_far = History(game).first(ply + 1);
    EXPECT_EQ(occurrences(so_far), ply / 4 + 1);
    EXPECT_EQ(may_claim(so_far, Claim::Threefold), ply >= 8);
    EXPECT_EQ(may_claim_draw(so_far), ply >= 7);
    EXPECT_EQ(ending(so_far), ply == 16 ? std::optional(Ending::Fivefold) : std::nullopt);
  }
  EXPECT_TRUE(may_claim(History(game).first(8), Claim::Threefold, *parse_uci("f6g8")));
  EXPECT_FALSE(may_claim(History(game).first(8), Claim::Threefold, *parse_uci("f6h5")));
}

TEST(Draws, QuietMovesAreAClaimUntilTheSeventyFifth) {
  for (int clock = 0; clock < 160; ++clock) {
    SCOPED_TRACE(clock);
    const auto game = game_from("4k3/8/8/8/8/8/7P/R3K3 w - - " + std::to_string(clock) + " 90", "");
    EXPECT_EQ(may_claim(game, Claim::FiftyMoves), clock >= 100);
    EXPECT_EQ(may_claim(game, Claim::FiftyMoves, *parse_uci("a1a2")), clock >= 99);
    EXPECT_FALSE(may_claim(game, Claim::FiftyMoves, *parse_uci("h2h3")));
    EXPECT_EQ(ending(game), clock >= 150 ? std::optional(Ending::SeventyFiveMoves) : std::nullopt);
  }
}

TEST(Endings, MateAndStalemateComeBeforeTheCount) {
  EXPECT_EQ(ending(game_from("7k/8/6K1/8/8/8/8/R7 w - - 149 99", "Ra8")), Ending::Checkmate);
  EXPECT_EQ(ending(game_from("7k/8/5K2/8/8/8/8/6Q1 w - - 149 99", "Qg6")), Ending::Stalemate);
  EXPECT_EQ(ending(game_from("7k/8/8/8/8/8/8/KN6 w - - 150 99", "")), Ending::DeadPosition);
}

TEST(Endings, APositionIsDeadOnlyByProof) {
  const auto wall = game_from("8/1k6/8/1p1p1p1p/1P1P1P1P/8/6K1/8 w - -", "");
  EXPECT_EQ(can_mate_by_material(wall[0], Colour::White), CanMate::Undecided);
  EXPECT_EQ(ending(wall), std::nullopt);
  EXPECT_EQ(ending(wall, [](const Position&, Colour) { return CanMate::No; }), Ending::DeadPosition);
}

// Can White's piece mate a king that has this one piece beside it? The king's other squares follow by symmetry.
bool some_placement_mates(Kind white, Kind black) {
  for (const Square king : squares) {
    if (king.file() > 3 || king.rank() > king.file()) continue;
    for (int i = 0; i < 64 * 64 * 64; ++i) {
      Position position{.to_move = Colour::Black};
      position.board.put(king, {Colour::Black, Kind::King});
      position.board.put(squares[i % 64], {Colour::Black, black});
      position.board.put(squares[i / 64 % 64], {Colour::White, white});
      position.board.put(squares[i / 4096], {Colour::White, Kind::King});
      if (position.board.count() < 4 || is_attacked(position.board, squares[i / 4096], Colour::Black)) continue;
      if (is_checkmate(position)) return true;
    }
  }
  return false;
}

TEST(SlowMaterial, RulesOutAMinorPiecesMateExactlyWhereNoPlacementMates) {
  for (const Kind white : {Kind::Knight, Kind::Bishop}) {
    for (const Kind black : {Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen}) {
      Position position = parse_fen("4k3/8/8/8/8/8/8/4K3 w - -");
      position.board.put({0, 0}, {Colour::White, white});
      position.board.put({0, 7}, {Colour::Black, black});
      EXPECT_EQ(can_mate_by_material(position, Colour::White) != CanMate::No, some_placement_mates(white, black))
          << name(white) << " against " << name(black);
    }
  }
}

// Checks the counts up to `most` in a file of "FEN ;D1 20" lines, or of "epd FEN" and "perft 1 20" lines.
int check_counts(const std::filesystem::path& path, std::uint64_t most) {
  std::ifstream file(path);
  std::string fen;
  int checked = 0;
  for (std::string line; std::getline(file, line);) {
    std::vector<std::string> counts;
    if (line.starts_with("epd ")) {
      fen = line.substr(4);
    } else if (line.starts_with("perft ")) {
      counts = {line.substr(5)};
    } else if (const auto first = line.find(";D"); first != std::string::npos && line[0] != '#') {
      fen = line.substr(0, first);
      counts = split(line.substr(first + 1), ';');
    }
    for (const std::string& text : counts) {
      int depth = 0;
      std::uint64_t count = 0;
      EXPECT_TRUE(std::istringstream(text.substr(1)) >> depth >> count) << line;
      if (count > most) continue;
      EXPECT_EQ(perft(parse_fen(fen), depth), count) << fen << " at depth " << depth;
      ++checked;
    }
  }
  return checked;
}

void check_public_counts(std::uint64_t most, int least_checked) {
  const std::filesystem::path folder = std::filesystem::path(ARBITER_TEST_DATA) / "perft";
  SKIP_WITHOUT_PUBLIC_DATA();
  int checked = 0;
  for (const char* file : {"standard.epd", "chess960.epd", "tricky.perft"})
    checked += check_counts(folder / file, most);
  testing::Test::RecordProperty("counts", checked);
  EXPECT_GE(checked, least_checked);
}

TEST(Perft, MatchesThePublicCountsUpToFiveThousand) { check_public_counts(5'000, 2'000); }
TEST(SlowPerft, MatchesThePublicCountsUpToAMillion) { check_public_counts(1'000'000, 4'400); }

}  // namespace
}  // namespace arbiter
