#include "search/can_mate.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <arbiter/chess960.hpp>
#include <arbiter/oracle.hpp>

#include "search/abstract_prover.hpp"
#include "search/blockade.hpp"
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

Audit audit_of(Position (*generate)(Rng&), int positions, std::size_t limit) {
  Rng rng(positions);
  Audit audit;
  for (int i = 0; i < positions; ++i) audit.examine_around(generate(rng), 20, limit, rng);
  EXPECT_THAT(audit.faults, IsEmpty());
  EXPECT_GT(audit.winnable, positions);
  return audit;
}

TEST(Soundness, HoldsBehindWalls) {
  Audit audit = audit_of(walled_position, 100, 500);
  EXPECT_GT(audit.proofs[MateProof::Blockade], 10);
  EXPECT_GT(audit.abstract_proofs, 10);
}

TEST(Soundness, HoldsInCages) {
  Audit audit = audit_of(caged_position, 40, 500);
  EXPECT_GT(audit.proofs[MateProof::Exhaustion], 20);
  EXPECT_GT(audit.exhausted, 20);
}

TEST(Soundness, HoldsWithFewPieces) { EXPECT_GT(audit_of(small_position, 200, 500).proofs[MateProof::Material], 50); }

TEST(Soundness, HoldsOnTheWayToMatesInRandomGames) {
  Rng rng(5);
  Audit audit;
  for (int game = 0; game < 60; ++game) {
    const Position start = game % 2 == 0 ? initial_position() : chess960_position(rng.below(chess960_positions));
    const Position position = advanced(start, rng.below(300), rng);
    const Colour player = rng.colour();
    const MateVerdict verdict = can_mate(position, player, mate_budget::quick);
    ASSERT_NE(verdict.answer, CanMate::Undecided) << to_fen(position);
    if (verdict.answer == CanMate::Yes) audit.examine_line(position, player, verdict.line);
  }
  EXPECT_THAT(audit.faults, IsEmpty());
  EXPECT_GT(audit.winnable, 300);
}

TEST(Soundness, PiecesStayInTheirRegions) {
  Rng rng(6);
  Audit audit;
  for (int start = 0; start < 1500; ++start) {
    Position position = start % 2 == 0 ? walled_position(rng) : cramped_position(rng);
    for (int step = 0; step < 40 && !search::regions_of(search::to_fast_board(position)).empty(); ++step) {
      const Position other = altered(position, rng);
      audit.examine_regions(other, 60, rng);
      if (!search::regions_of(search::to_fast_board(other)).empty()) position = other;
    }
  }
  EXPECT_THAT(audit.faults, IsEmpty());
  EXPECT_GT(audit.matched_moves, 20'000);
}

TEST(Soundness, EveryRealMateSeemsPossible) {
  Rng rng(7);
  Audit audit;
  for (int i = 0; i < 60'000; ++i) audit.examine_mate(i % 2 == 0 ? cramped_position(rng) : small_position(rng));
  EXPECT_THAT(audit.faults, IsEmpty());
  EXPECT_GT(audit.mates, 200);
}

TEST(Soundness, EachFlightNeedsItsOwnPiece) {
  using search::bit;
  constexpr int a7 = 48;
  constexpr int b7 = 49;
  constexpr int a8 = 56;
  constexpr int b8 = 57;
  constexpr Piece bishop{Colour::Black, Kind::Bishop};
  const auto could_be_mate = [&](const std::vector<search::PieceRegion>& pieces) {
    return search::could_be_mate({Colour::White, pieces, 0, bit(a8), bit(b7), bit(a8)});
  };
  EXPECT_FALSE(could_be_mate({{bishop, bit(a7) | bit(b8)}}));
  EXPECT_TRUE(could_be_mate({{bishop, bit(a7) | bit(b8)}, {bishop, bit(a7)}}));
}

void expect_abstract_moves_to_match(int games) {
  Rng rng(games);
  Audit audit;
  for (int game = 0; game < games; ++game) {
    audit.examine_abstract_moves(game % 4 == 0 ? walled_position(rng) : cramped_position(rng), 6, rng);
  }
  EXPECT_THAT(audit.faults, IsEmpty());
  EXPECT_GT(audit.matched_moves, 10 * games);
}

TEST(Soundness, AbstractGameMatchesEveryMove) { expect_abstract_moves_to_match(5000); }

TEST(Soundness, AbstractGameSeesAMateThatAPawnUncovers) {
  const search::Abstraction rules{Colour::White, search::FreePieces::All};
  const auto may_mate = [&](const char* fen) {
    return may_mate_in_one(to_abstract(search::to_fast_board(parse_fen(fen)), rules), rules, [](const auto&) {});
  };
  EXPECT_TRUE(may_mate("6bk/7p/8/8/1P1P1P1P/8/8/B3K3 w - -"));
  EXPECT_FALSE(may_mate("6bk/7p/8/3p4/1P1P1P1P/8/8/B3K3 w - -"));
}

search::PieceRegion free_piece(Colour colour, Kind kind, std::initializer_list<const char*> region) {
  search::PieceRegion entry{{colour, kind}, 0};
  for (const char* square : region) entry.region |= search::Bits{1} << parse_square(square).value().index();
  return entry;
}

bool white_may_mate(const char* exact, const std::vector<search::PieceRegion>& free_pieces) {
  return may_mate_in_one({search::to_fast_board(parse_fen(exact)), free_pieces},
                         {Colour::White, search::FreePieces::Losers}, [](const auto&) {});
}

TEST(Soundness, AbstractGameSeesEachKindOfUncoveredMate) {
  using enum Kind;
  constexpr Colour white = Colour::White;
  EXPECT_TRUE(white_may_mate("6bk/7p/8/8/3P4/8/8/4K3 w - -", {free_piece(white, Queen, {"a1", "b2", "c3"})}));
  EXPECT_TRUE(white_may_mate("6bk/6p1/8/6p1/7P/8/8/4K3 w - -", {free_piece(white, Rook, {"h2", "h3"})}));
  const search::PieceRegion bishop = free_piece(white, Bishop, {"c3", "d4"});
  EXPECT_TRUE(white_may_mate("5rr1/6kp/6pp/3Pp3/8/8/8/4K3 w - e6", {bishop}));
  EXPECT_FALSE(white_may_mate("5rr1/6kp/6pp/3Pp3/8/8/8/4K3 w - -", {bishop}));
}

TEST(Soundness, ACaptureOfTheCheckingPieceCountsOnlyIfNothingCanBeInItsWay) {
  const char* const back_rank = "7k/6pp/8/8/4b3/8/8/R3K3 w - -";
  EXPECT_FALSE(white_may_mate(back_rank, {}));
  EXPECT_TRUE(white_may_mate(back_rank, {free_piece(Colour::Black, Kind::Knight, {"c6"})}));
}

TEST(Soundness, AFreePieceWithTwoSquaresCanMakeAWaitingMove) {
  const search::FastBoard stalemate = search::to_fast_board(parse_fen("k7/P7/K7/8/8/8/8/8 b - -"));
  int moves = 0;
  may_mate_in_one({stalemate, {free_piece(Colour::Black, Kind::Bishop, {"g2", "h1"})}},
                  {Colour::White, search::FreePieces::All}, [&](const auto&) { ++moves; });
  EXPECT_EQ(moves, 1);
}

TEST(Soundness, AFreePieceMayHaveBeenCapturedAndSoBlocksNothing) {
  const auto wall_with = [](const std::string& e5) {
    return search::to_fast_board(parse_fen("4k3/8/3p1p2/3P" + e5 + "P2/1p1pPp1p/1P1P1P1P/8/4K3 w - -"));
  };
  EXPECT_TRUE(is_blockaded(wall_with("b"), Colour::White));
  EXPECT_FALSE(
      is_blockaded(wall_with("1"), Colour::White, std::array{free_piece(Colour::Black, Kind::Bishop, {"e5"})}));
}

TEST(Soundness, AbstractProofKeepsAPieceThatAPawnBecomes) {
  // The mate needs the promoted piece beside its king.
  const search::FastBoard board = search::to_fast_board(parse_fen("4k3/8/8/8/8/8/3p4/B6K w - -"));
  search::AbstractProver prover({Colour::White, search::FreePieces::All});
  EXPECT_EQ(prover.prove(board, 100'000), search::AbstractProver::Result::NotProved);
}

// Each shows a fault of tests/benchmarks/proof_faults.py that random positions seldom do.
TEST(Soundness, HoldsInRarePositions) {
  Audit audit;
  for (const char* fen : {
           "4k3/8/1p1p1p1p/bP1P1P1P/8/3P4/8/3K4 b - -",   // A pawn advances, and then captures.
           "kb6/p1p1p3/P1P1P3/5p1p/4P3/5p1p/5P1P/6BK w - -",  // A pawn captures, and then advances.
           "5k2/8/p1p1p1p1/P1P1P1P1/8/4P3/4P3/7K w - -",  // A pawn follows one of its own colour.
           "8/p7/p7/6k1/p1p1p1p1/P1P1P1P1/1K6/8 b - -",   // The same for Black.
           "1b6/k1P5/8/1K4B1/8/8/8/8 w - -",              // The piece that gives check is defended by a free one.
           "7k/r5N1/5B2/8/8/8/8/K7 w - -",                // The loser blocks a check on the square that was left.
           "6rk/4P1N1/5B2/4P1P1/8/4K3/8/8 w - -",         // The winner does so.
       })
    audit.examine_closely(parse_fen(fen));
  EXPECT_THAT(audit.faults, IsEmpty());
}

TEST(Soundness, AbstractProofDeclinesCastlingRights) {
  // The abstract game has no such move.
  const auto is_proved = [](const std::string& rights) {
    const Position position = parse_fen("k7/8/8/8/p1p3p1/P1PpBpP1/P2P1P2/RNB3K1 w " + rights + " -");
    search::AbstractProver prover({Colour::Black, search::FreePieces::All});
    return prover.prove(search::to_fast_board(position), 20'000) == search::AbstractProver::Result::NoMate;
  };
  EXPECT_TRUE(is_proved("-"));
  EXPECT_FALSE(is_proved("A"));
}

TEST(SlowSoundness, AbstractGameMatchesEveryMoveOfManyGames) { expect_abstract_moves_to_match(300'000); }

TEST(SlowSoundness, HoldsInManyGeneratedPositions) {
  audit_of(walled_position, 500, 3000);
  audit_of(cramped_position, 2000, 1000);
  audit_of(caged_position, 500, 2000);
  audit_of(small_position, 2000, 1000);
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
