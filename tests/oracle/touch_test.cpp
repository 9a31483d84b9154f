#include <gtest/gtest.h>

#include <algorithm>
#include <arbiter/internal/touch.hpp>

#include "support/text.hpp"
#include "tests/oracle/random_games.hpp"

namespace arbiter {
namespace {

std::vector<Square> squares_named(std::string_view words) {
  std::vector<Square> named;
  for (const std::string& word : split_words(words)) named.push_back(parse_square(word).value());
  return named;
}

// "4.3.1: Kd1 Kf1", or "4.5: any".
std::string after_touching(std::string_view fen, std::string_view words) {
  const Position position = parse_fen(fen);
  const Obligation obligation = obligation_after_touching(position, squares_named(words));
  std::vector<std::string> moves;
  moves.reserve(obligation.moves.size());
  for (const Move move : obligation.moves) moves.push_back(to_san(position, move));
  std::ranges::sort(moves);
  return std::string(obligation.article) + ": " +
         (obligation.moves == legal_moves(position) ? "any" : join(moves, " "));
}

constexpr std::string_view open_centre = "rnbqkb1r/ppp1pppp/5n2/3p4/4P3/2N5/PPPP1PPP/R1BQKBNR w KQkq - 0 3";
constexpr std::string_view both_wings = "4k3/8/8/8/8/8/P2PPP1P/R3K2R w KQ - 0 1";

TEST(Touch, TheFirstOwnPieceThatCanMoveMust) {
  EXPECT_EQ(after_touching(open_centre, "a2 h2"), "4.3.1: a3 a4");
  EXPECT_EQ(after_touching(open_centre, "h1 c1 h2 a2"), "4.3.1: h3 h4");
}

TEST(Touch, ABarredCastlingDoesNotBindTheKing) {
  // Neither the rook nor the king has any other move.
  EXPECT_EQ(after_touching("4nkrb/4ppp1/8/8/8/8/8/5K2 b g - 0 1", "g8 f8"), "4.4.2: Nc7 Nd6 Nf6 e5 e6 f5 f6 g5 g6");
}

TEST(Touch, TheFirstOpposingPieceThatCanBeTakenMustBe) {
  EXPECT_EQ(after_touching(open_centre, "f6 e8 d5"), "4.3.2: Nxd5 exd5");
  EXPECT_EQ(after_touching("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 2", "d5"), "4.3.2: exd6");
}

TEST(Touch, WithBothColoursTheFirstTakesTheFirst) {
  EXPECT_EQ(after_touching(open_centre, "c3 d5"), "4.3.3: Nxd5");
  EXPECT_EQ(after_touching(open_centre, "d5 e4 c3"), "4.3.3: exd5");
  EXPECT_EQ(after_touching(open_centre, "a2 d5"), "4.3.3: a3 a4");
  EXPECT_EQ(after_touching(open_centre, "d5 a2 c3"), "4.3.3: Nxd5 exd5");
  EXPECT_EQ(after_touching(open_centre, "f6 e4 d5"), "4.3.3: e5 exd5");
}

TEST(Touch, NothingBindsWhereNothingCanBeMovedOrTaken) {
  EXPECT_EQ(after_touching(open_centre, "h1 a8 a4"), "4.5: any");
  EXPECT_EQ(after_touching(open_centre, ""), "4.5: any");
}

TEST(Touch, TheOrderOfKingAndRookDecidesCastling) {
  EXPECT_EQ(after_touching(both_wings, "e1"), "4.3.1: Kd1 Kf1 O-O O-O-O");
  EXPECT_EQ(after_touching(both_wings, "e1 h1 a1"), "4.4.1: O-O");
  EXPECT_EQ(after_touching(both_wings, "h1 e1"), "4.4.2: Rf1 Rg1");
  EXPECT_EQ(after_touching(both_wings, "a2 e1 h1"), "4.3.1: a3 a4");
  // In Chess960 a rook may be able to castle and yet have no move of its own.
  EXPECT_EQ(after_touching("4k3/8/8/8/8/8/5PPP/6KR w H - 0 1", "h1 g1"), "4.4.2: Kf1");
}

TEST(Touch, IllegalCastlingBindsTheKingAndNotTheRook) {
  EXPECT_EQ(after_touching("4k3/8/8/8/8/8/P2PPP1P/R3K2R w Q - 0 1", "e1 h1"), "4.4.3: Kd1 Kf1 O-O-O");
  EXPECT_EQ(after_touching("4k3/8/8/8/8/8/3PPP2/3QKB1R w K - 0 1", "e1 h1"), "4.4.3: any");
  // A rook away from its corner is no part of castling.
  EXPECT_EQ(after_touching("4k3/8/8/8/8/8/3PPPP1/3QKBR1 w - - 0 1", "e1 g1"), "4.3.1: Rh1");
}

TEST(Touch, KnowsWhereReadingsDiffer) {
  const auto agree = [](std::string_view fen, std::string_view words) {
    return readings_agree_on_touching(parse_fen(fen), squares_named(words));
  };
  EXPECT_TRUE(agree(open_centre, "d5 a2 c3"));
  EXPECT_TRUE(agree(both_wings, "e1 h1"));
  EXPECT_TRUE(agree(both_wings, "h1 e1"));
  EXPECT_FALSE(agree(both_wings, "a2 e1 h1"));
  EXPECT_TRUE(agree("4k3/8/8/8/8/8/3PPP2/3QKB1R w K - 0 1", "e1 h1"));
  EXPECT_FALSE(agree("4k3/8/8/8/8/8/3PPP2/3QKB1R w - - 0 1", "e1 h1"));
  EXPECT_FALSE(agree("4k3/8/8/8/8/8/5PPP/6KR w H - 0 1", "h1"));
}

TEST(Touch, AFurtherTouchNeverFreesAMoveNorLeavesNone) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    std::mt19937 random(seed);
    for (const Position& position : random_game(seed, 60).positions) {
      std::vector<Square> touched;
      std::vector<Move> before = legal_moves(position);
      while (touched.size() < 6 && !before.empty()) {
        touched.push_back(random() % 4 == 0 ? position.board.king(position.to_move) : squares.at(random() % 64));
        const std::vector<Move> after = moves_after_touching(position, touched);
        ASSERT_FALSE(after.empty());
        for (const Move move : after) ASSERT_EQ(std::ranges::count(before, move), 1) << to_fen(position);
        before = after;
      }
    }
  }
}

}  // namespace
}  // namespace arbiter
