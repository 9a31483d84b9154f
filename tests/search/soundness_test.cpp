// No proof may say that a player cannot mate when some series of moves does.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <arbiter/chess960.hpp>
#include <arbiter/oracle.hpp>

#include "search/abstract_prover.hpp"
#include "search/blockade.hpp"
#include "tests/search/audit.hpp"
#include "tests/search/positions.hpp"

namespace arbiter::test {
namespace {

using testing::IsEmpty;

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
  EXPECT_GT(audit.mates, 100);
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
  return search::may_mate_in_one({search::to_fast_board(parse_fen(exact)), free_pieces},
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
  search::may_mate_in_one({stalemate, {free_piece(Colour::Black, Kind::Bishop, {"g2", "h1"})}},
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
           "4k3/8/1p1p1p1p/bP1P1P1P/8/3P4/8/3K4 b - -",       // A pawn advances, and then captures.
           "kb6/p1p1p3/P1P1P3/5p1p/4P3/5p1p/5P1P/6BK w - -",  // A pawn captures, and then advances.
           "5k2/8/p1p1p1p1/P1P1P1P1/8/4P3/4P3/7K w - -",      // A pawn follows one of its own colour.
           "8/p7/p7/6k1/p1p1p1p1/P1P1P1P1/1K6/8 b - -",       // The same for Black.
           "1b6/k1P5/8/1K4B1/8/8/8/8 w - -",                  // The piece that gives check is defended by a free one.
           "7k/r5N1/5B2/8/8/8/8/1K6 w - -",                   // The loser blocks a check on the square that was left.
           "6rk/4P1N1/5B2/4P1P1/8/4K3/8/8 w - -",             // The winner does so.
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

}  // namespace
}  // namespace arbiter::test
