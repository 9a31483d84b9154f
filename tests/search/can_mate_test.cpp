#include "search/can_mate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <arbiter/oracle.hpp>

#include "search/full_search.hpp"
#include "tests/public_data.hpp"
#include "tests/search/audit.hpp"
#include "tests/search/positions.hpp"

namespace arbiter::test {
namespace {

using testing::IsEmpty;
using testing::Not;

void expect_answer(const Position& position, Colour player, bool expected,
                   std::uint64_t budget = mate_budget::standard) {
  const MateVerdict verdict = can_mate(position, player, budget);
  ASSERT_EQ(verdict.answer, expected ? CanMate::Yes : CanMate::No) << name(player) << " in " << to_fen(position);
  EXPECT_EQ(ends_in_mate(position, player, verdict.line), expected) << to_fen(position);
  EXPECT_EQ(verdict.proof == MateProof::None, expected) << to_fen(position);
}

void expect_in_every_form(const Position& position, Colour player, bool expected) {
  expect_answer(position, player, expected);
  if (position.castling.any()) return;
  expect_answer(mirrored(position), player, expected);
  expect_answer(colour_swapped(position), opponent(player), expected);
}

TEST(CanMate, NamesItsProof) {
  for (const auto& [fen, proof] : {std::pair{"k7/2Q5/8/8/8/8/8/7K b - -", "game-over"},
                                   {"k7/8/8/8/8/8/5PPP/r5K1 w - -", "game-over"},
                                   {"kq6/8/8/8/8/8/8/5N1K w - -", "material"},
                                   {"kr6/8/8/8/8/8/8/3B1B1K w - -", "material"},
                                   {"4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -", "blockade"},
                                   {"kQ6/8/8/8/8/8/8/7K b - -", "exhaustion"}}) {
    EXPECT_EQ(name(can_mate(parse_fen(fen), Colour::White).proof), proof) << fen;
    expect_in_every_form(parse_fen(fen), Colour::White, false);
  }
}

TEST(CanMate, FindsMatesThatNeedTheLosersHelp) {
  for (const char* fen : {"kr6/8/8/8/8/8/8/5N1K w - -", "kn6/8/8/8/8/8/8/4B2K w - -", "kb6/8/8/8/8/8/8/5B1K w - -",
                          "kb6/8/8/8/8/8/8/5N1K w - -", "kn6/8/8/8/8/8/8/5N1K w - -", "k7/p7/8/8/8/8/8/5N1K w - -",
                          "k7/7p/8/8/8/8/8/4B2K w - -", "k7/8/8/8/8/8/8/4NN1K w - -"})
    expect_in_every_form(parse_fen(fen), Colour::White, true);
}

TEST(CanMate, TheFullSearchAloneMatesABareKing) {
  const Position position = parse_fen("7k/8/8/4K3/8/8/8/R7 w - -");
  EXPECT_THAT(full_search(search::to_fast_board(position), Colour::White, mate_budget::quick).line, Not(IsEmpty()));
  // Too few positions for a greedy search.
  EXPECT_FALSE(full_search(search::to_fast_board(position), Colour::White, 100).exhausted);
}

// From Miguel Ambrona's set. In each, a piece could get far only by a move that ends the game.
TEST(CanMate, SeesThatAPieceCanMoveOnlyToMate) {
  for (const char* fen :
       {"6b1/8/1k6/3p1p2/3PpP1B/3pKp2/3P1P1n/B7 w - -", "3b4/6k1/1ppp4/2b3p1/1pKp1pP1/1P1P1P2/8/1BbB1B2 b - -",
        "8/6pp/8/8/ppp5/bkp4Q/qnp5/n1K5 b - -"})
    expect_answer(parse_fen(fen), Colour::White, false);
  expect_answer(parse_fen("B2b4/8/8/4k3/1p6/1Pp1p1pB/K1P1P1Pb/RB6 b - -"), Colour::Black, false);
}

TEST(CanMate, SeesAStandingMateBeforeTheMaterial) {
  const MateVerdict verdict = can_mate(parse_fen("8/8/8/8/8/2b1k1b1/8/3RKR2 w - -"), Colour::Black, mate_budget::none);
  EXPECT_EQ(verdict.answer, CanMate::Yes);
  EXPECT_THAT(verdict.line, IsEmpty());
}

TEST(CanMate, LetsEnPassantOpenAWall) {
  const std::string wall = "4k3/8/8/p1p1p1p1/PpPpPpPp/1P1P1P1P/8/4K3 b - ";
  expect_in_every_form(parse_fen(wall + "-"), Colour::White, false);
  expect_in_every_form(parse_fen(wall + "c3"), Colour::White, true);
  // The double step has yet to be made, and the capture is the only way through.
  expect_in_every_form(parse_fen("4k3/8/8/p1p1p1p1/Pp1pPpPp/1P1P1P1P/2P5/4K3 w - -"), Colour::White, true);
}

// The wall opens only after bxa3. The victim is a walled-in rook, since a pawn or a bishop would attack b4.
TEST(CanMate, LetsAPawnPassOneThatHasLeftItsFile) {
  expect_in_every_form(parse_fen("4k3/8/8/p2p1p1p/Pp1P1P1P/RPp1p1p1/B1P1P1P1/1B2K3 b - -"), Colour::White, true);
}

// After bxa3+ Kxa3 the a-pawn can move. No pawn is held up by b4, so only the loss of the rook opens the wall.
TEST(CanMate, LetsAPawnTakeAPieceThatCannotMove) {
  expect_in_every_form(parse_fen("4k3/8/1p6/1Pp2p1p/BpPp1P1P/RB1Pp3/PKB1P3/1B1B4 b - -"), Colour::White, true);
}

// From Miguel Ambrona's set. The abstract proof closes some lines, and then can only afford to consult its cache.
TEST(CanMate, KeepsAPositionThatIsMissingFromTheCacheOfProofs) {
  expect_in_every_form(parse_fen("5brk/4p1p1/3pP1P1/1B1P2p1/3p2p1/3P4/4K1P1/8 w - -"), Colour::Black, true);
}

TEST(CanMate, LetsChess960CastlingFreeARook) {
  // Neither the king nor the rook has an ordinary move.
  const std::string cage = "k7/8/p1p1p1p1/P1P1P1P1/8/3p1p1p/3PpP1P/4B1KR b ";
  EXPECT_EQ(can_mate(parse_fen(cage + "- -"), Colour::Black).proof, MateProof::Blockade);
  expect_answer(parse_fen(cage + "H -"), Colour::Black, true);
}

TEST(CanMate, KeepsToItsBudgetAndRepeatsItself) {
  Rng rng(4);
  int undecided = 0;
  for (int i = 0; i < 150; ++i) {
    const Position position = walled_position(rng);
    const std::uint64_t budget = rng.pick({0, 1, 2, 50, 2000});
    const MateVerdict verdict = can_mate(position, Colour::White, budget);
    const MateVerdict again = can_mate(position, Colour::White, budget);
    EXPECT_TRUE(verdict.answer == again.answer && verdict.line == again.line && verdict.nodes == again.nodes);
    EXPECT_LE(verdict.nodes, budget + 250) << to_fen(position);  // The last position's moves are all counted.
    undecided += verdict.answer == CanMate::Undecided ? 1 : 0;
  }
  EXPECT_GT(undecided, 0);
}

TEST(CanMate, GivesTheOracleItsDeadPositions) {
  const Position wall = parse_fen("4k3/8/8/p1p1p1p1/P1P1P1P1/8/8/4K3 w - -");
  EXPECT_FALSE(is_dead_by_material(wall));
  EXPECT_TRUE(might_be_dead(wall));
  EXPECT_TRUE(is_dead(wall, mate_test()));
  EXPECT_FALSE(might_be_dead(initial_position()));
  EXPECT_FALSE(is_dead(initial_position(), mate_test()));
}

class Labelled : public testing::Test {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_PUBLIC_DATA();
    ASSERT_FALSE(composed(1000).empty() || played(100'000).empty());
  }

  static std::vector<LabelledPosition> composed(int stride) {
    return read_labelled(ARBITER_TEST_DATA "/unwinnability/test-vector.txt", stride);
  }
  static std::vector<LabelledPosition> played(int stride) {
    return read_labelled(ARBITER_TEST_DATA "/unwinnability/lichess.txt", stride);
  }

  static void expect_labels(const std::vector<LabelledPosition>& all, std::uint64_t budget) {
    for (const auto& [position, labels] : all) {
      for (const Colour player : colours) expect_answer(position, player, labels[static_cast<int>(player)], budget);
    }
  }

  static void audit_altered(int stride) {
    Rng rng(stride);
    Audit audit;
    for (const LabelledPosition& each : composed(stride)) audit.examine_around(each.position, 3, 1000, rng);
    EXPECT_THAT(audit.faults, IsEmpty());
    EXPECT_GT(audit.proofs[MateProof::Exhaustion], 5);
  }
};
using SlowLabelled = Labelled;

TEST_F(Labelled, SomeComposedPositions) { expect_labels(composed(45), mate_budget::standard); }
TEST_F(Labelled, SomePlayedPositionsOnTheQuickBudget) { expect_labels(played(64), mate_budget::quick); }
TEST_F(Labelled, SomeAlteredPositions) { audit_altered(30); }

TEST_F(Labelled, EveryDeadPositionFromPlayMightBeDead) {
  for (const auto& [position, labels] : played(8)) EXPECT_TRUE(labels[0] || labels[1] || might_be_dead(position));
}

TEST_F(SlowLabelled, AllComposedPositions) { expect_labels(composed(1), mate_budget::standard); }
TEST_F(SlowLabelled, AllPlayedPositions) { expect_labels(played(1), mate_budget::standard); }
TEST_F(SlowLabelled, AllAlteredPositions) { audit_altered(1); }

TEST_F(SlowLabelled, MirroredAndColourSwappedPositions) {
  for (const auto& [position, labels] : composed(7)) {
    if (!position.castling.any()) expect_answer(colour_swapped(mirrored(position)), Colour::Black, labels[0]);
  }
}

}  // namespace
}  // namespace arbiter::test
