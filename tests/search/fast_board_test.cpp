#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <arbiter/chess960.hpp>
#include <arbiter/oracle.hpp>
#include <cstdio>
#include <fstream>
#include <sstream>

#include "search/moves.hpp"
#include "search/perft.hpp"
#include "tests/public_data.hpp"
#include "tests/search/positions.hpp"

namespace arbiter::test {
namespace {

using testing::HasSubstr;

constexpr const char* kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -";
constexpr std::array instruction_sets{Instructions::Portable, Instructions::Bmi2WithoutPext, Instructions::Bmi2};

std::vector<Move> sorted(std::vector<Move> moves) {
  std::ranges::sort(moves);
  return moves;
}

void expect_same_counts(const Position& position, int depth) {
  const std::uint64_t count = perft(position, depth);
  for (const Instructions instructions : instruction_sets)
    ASSERT_EQ(fast_perft(position, depth, 1, 0, instructions), count) << to_fen(position);
}

// The fast board plays the game by itself, so a fault in what a move changes shows at once.
void follow_random_game(Position position, int plies, Rng& rng) {
  search::FastBoard board = search::to_fast_board(position);
  for (int ply = 0; ply < plies; ++ply) {
    ASSERT_TRUE(pack(board) == pack(search::to_fast_board(position))) << to_fen(position);
    ASSERT_TRUE(sorted(fast_legal_moves(position)) == sorted(legal_moves(position))) << to_fen(position);
    ASSERT_EQ(in_check(board), is_in_check(position)) << to_fen(position);
    ASSERT_EQ(can_move(board), has_legal_move(position)) << to_fen(position);
    if (ply % 32 == 3) expect_same_counts(position, 2);
    const search::MoveList moves(board);
    if (moves.size() == 0) return;
    // Perft skips work for simple moves, so at every ply it is compared with a count that plays them all.
    std::uint64_t replies = 0;
    for (const search::FastMove move : moves) replies += search::MoveList(after(board, move)).size();
    ASSERT_EQ(fast_perft(position, 2, 1, 0, instruction_sets[ply % instruction_sets.size()]), replies)
        << to_fen(position);
    search::FastMove chosen = moves.begin()[rng.below(moves.size())];
    for (const search::FastMove move : moves) {
      const bool rare = move.action == search::MoveType::Castle || move.action == search::MoveType::EnPassant;
      if (rare && rng.one_in(2)) chosen = move;
    }
    board = after(unpack(pack(board)), chosen);
    position = play(position, to_oracle_move(chosen, position.variant));
  }
}

TEST(FastBoard, FollowsTheOracleThroughStandardGames) {
  Rng rng(1);
  for (int game = 0; game < 20; ++game) follow_random_game(initial_position(), 200, rng);
}

TEST(FastBoard, FollowsTheOracleFromEveryChess960Start) {
  Rng rng(2);
  for (int number = 0; number < chess960_positions; ++number) {
    // With most of the pieces gone, castling comes soon, and often past attacked squares.
    Position position = chess960_position(number);
    for (const Square square : squares) {
      const auto piece = position.board.at(square);
      if (piece && piece->kind != Kind::King && piece->kind != Kind::Rook && !rng.one_in(3))
        position.board.clear(square);
    }
    if (is_attacked(position.board, position.board.king(Colour::Black), Colour::White)) continue;
    follow_random_game(number % 40 == 0 ? chess960_position(number) : position, number % 40 == 0 ? 150 : 8, rng);
  }
}

TEST(FastBoard, FollowsTheOracleFromCrampedPositions) {
  Rng rng(3);
  for (int game = 0; game < 1500; ++game) follow_random_game(cramped_position(rng), 4, rng);
}

TEST(FastBoard, CountsTheRareMovesAsTheOracleDoes) {
  for (const char* fen : {
           "7k/8/8/KPp4r/8/8/8/8 w - c6",                         // Both pawns leave the king's rank.
           "8/8/8/2k5/3Pp3/8/8/4K3 b - d3",                       // En passant takes the checker.
           "b6k/8/8/3pP3/8/8/6K1/8 w - d6",                       // The victim was the shield.
           "4k3/8/8/8/8/8/8/rRK5 w B -",                          // The castling rook was the shield.
           "4k3/8/8/8/8/8/8/5KR1 w G -",                          // King and rook swap.
           "1r4kr/8/8/8/8/8/8/1R4KR w HBhb -",                    // The king stays put.
           "r3k2r/1P4P1/8/8/8/8/1p4p1/R3K2R w KQkq -",            // Promotions take castling rooks.
           "R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - -",    // 218 moves.
           "QQQQQQbk/Q4Qpp/Q5QQ/Q6Q/Q6Q/Q6Q/Q6Q/KQQQQQQQ w - -",  // More than a byte can count.
       }) {
    const Position position = parse_fen(fen);
    EXPECT_TRUE(sorted(fast_legal_moves(position)) == sorted(legal_moves(position))) << fen;
    for (const int depth : {0, 1, 2, 3}) expect_same_counts(position, depth);
  }
}

TEST(FastPerft, ThreadsAndHashChangeNoCount) {
  const Position ending = parse_fen("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -");
  for (const Instructions instructions : instruction_sets) {
    for (const int jobs : {1, 3}) {
      for (const std::size_t megabytes : {0, 1}) {
        EXPECT_EQ(fast_perft(parse_fen(kiwipete), 4, jobs, megabytes, instructions), 4'085'603U);
        EXPECT_EQ(fast_perft(ending, 5, jobs, megabytes, instructions), 674'624U);
      }
    }
  }
}

TEST(FastPerft, DividesByTheFirstMove) {
  const Position position = parse_fen("r3k3/1P6/8/8/8/8/8/4K2R w Kq -");
  const std::vector<MoveCount> counts = fast_divide(position, 4, 2, 1);
  EXPECT_EQ(counts.size(), legal_moves(position).size());
  for (const auto& [move, count] : counts) EXPECT_EQ(count, perft(play(position, move), 3)) << to_uci(move);
}

TEST(FastPerft, RefusesACountThatDoesNotFit) {
  EXPECT_THROW(fast_perft(parse_fen("k7/8/8/8/8/8/8/7K w - -"), 40, 1, 16), std::overflow_error);
}

void expect_published_counts(std::uint64_t largest) {
  SKIP_WITHOUT_PUBLIC_DATA();
  for (const std::string name : {"standard.epd", "chess960.epd"}) {
    std::ifstream file(ARBITER_TEST_DATA "/perft/" + name);
    ASSERT_TRUE(file) << name;
    int compared = 0;
    for (std::string line; std::getline(file, line) && line.find(';') != std::string::npos;) {
      const Position position = parse_fen(line.substr(0, line.find(" ;")));
      std::istringstream counts(line.substr(line.find(';')));
      std::string depth;
      for (std::uint64_t count = 0; counts >> depth >> count && count <= largest; ++compared) {
        ASSERT_EQ(fast_perft(position, std::stoi(depth.substr(2)), 1, 0,
                             instruction_sets[compared % instruction_sets.size()]),
                  count)
            << line;
      }
    }
    EXPECT_GT(compared, 300) << name;
  }
}

TEST(FastPerft, MatchesPublishedCounts) { expect_published_counts(30'000); }
TEST(SlowFastPerft, MatchesDeepPublishedCounts) { expect_published_counts(5'000'000); }

// Both streams, then the exit code.
std::string run_perft(const std::string& arguments) {
  // NOLINTNEXTLINE(bugprone-command-processor): the arguments are written in this file.
  FILE* pipe = popen(("'" ARBITER_PROGRAM "' perft " + arguments + " 2>&1; echo exit $?").c_str(), "r");
  std::string output;
  for (int letter = 0; (letter = std::fgetc(pipe)) != EOF;) output += static_cast<char>(letter);
  pclose(pipe);
  return output;
}

TEST(PerftCommand, PrintsTheTotalLast) {
  EXPECT_EQ(run_perft("0"), "1\nexit 0\n");
  EXPECT_EQ(run_perft("--jobs 2 --hash 1 5"), "4865609\nexit 0\n");
  EXPECT_EQ(run_perft("--divide --fen 'k7/8/8/8/8/8/8/7K w - -' 2"), "h1g1 3\nh1g2 3\nh1h2 3\n\n9\nexit 0\n");
  const std::string arguments = std::string("--divide --fen '") + kiwipete + "' 2";
  EXPECT_THAT(run_perft(arguments), HasSubstr("e1g1 43\n"));
  EXPECT_THAT(run_perft("--chess960 " + arguments), HasSubstr("e1h1 43\n"));
  EXPECT_EQ(run_perft("--plain " + arguments), run_perft(arguments));
}

TEST(PerftCommand, NamesTheBadArgument) {
  for (const auto& [arguments, cause] : {std::pair{"65", "DEPTH"},
                                         {"three", "'three'"},
                                         {"--jobs 0 1", "--jobs"},
                                         {"--hash 1.5 1", "--hash"},
                                         {"--fen '8/8/8/8/8/8/8/7K w - -' 1", "no king"}}) {
    EXPECT_THAT(run_perft(arguments), testing::AllOf(HasSubstr(cause), testing::EndsWith("exit 2\n")));
  }
}

}  // namespace
}  // namespace arbiter::test
