// Moves as people write them, and Chess960 numbers.
#include <gtest/gtest.h>

#include <arbiter/internal/written_move.hpp>
#include <set>

#include "tests/oracle/random_games.hpp"

namespace arbiter {
namespace {

// The move in UCI notation, or the article under which it is refused.
std::string read_as(std::string_view fen, std::string_view text,
                    Move (*parse)(const Position&, std::string_view) = parse_move) {
  try {
    return to_uci(parse(parse_fen(fen), text));
  } catch (const NotationError& error) {
    return error.article();
  }
}

constexpr std::string_view rich_position = "r3k3/1P6/8/3pP3/8/5N2/8/RN2K2R w KQq d6 0 20";

TEST(ReadMove, TakesEverySpellingOfAMove) {
  const std::vector<std::pair<std::string, std::vector<std::string>>> spellings{
      {"e1g1", {"O-O", "0-0", "o-o", "OO", "0–0", "O-O!?", "e1g1", "Ke1-g1", "E1G1"}},
      {"e5d6", {"exd6", "ed6", "exd6 e.p.", "exd6e.p.", "exd6ep", "exd6+ e.p.", "e5xd6", "e5:d6", "ed", "exd", "e×d6"}},
      {"b7b8q", {"b8=Q", "b8Q", "b8q", "b8(Q)", "b8/Q", "b8♕", "b7-b8Q+", "b7b8q", "b8=Q++", "Pb8=Q"}},
      {"b7a8b", {"bxa8=B", "ba8B", "b7a8b", "baB"}},
      {"f3d4", {"Nd4", "Nfd4", "N3d4", "Nf3d4", "Nf3-d4", "♘d4", "♞d4", "f3d4", "f3-d4", "Nd4 (=)", " Nd4 "}},
      {"b1d2", {"Nbd2", "N1d2"}},
  };
  for (const auto& [uci, texts] : spellings)
    for (const std::string& text : texts) EXPECT_EQ(read_as(rich_position, text), uci) << text;
}

TEST(ReadMove, RefusesWithTheArticleOfTheLikeliestMove) {
  const std::vector<std::pair<std::string, std::string>> refusals{
      {"Nd2", "C.10"},  {"O-O-O", "3.8.2.2"}, {"b8", "3.7.3.3"}, {"b8=K", "3.7.3.3"}, {"Nf4", "3.6"},  {"Rc1", "3.5"},
      {"Kg1", "3.8.1"}, {"--", "1.2"},        {"0000", "1.2"},   {"exf6", "3.7.3"},   {"", "C.8"},     {"Nd9", "C.8"},
      {"xd6", "C.8"},   {"Nd4x", "C.8"},      {"nd4", "C.8"},    {"Sd4", "C.8"},      {"e1h1", "3.1"},
  };
  for (const auto& [text, article] : refusals) EXPECT_EQ(read_as(rich_position, text), article) << text;
  // The pinned knight is meant, though the other one stands nearer.
  EXPECT_EQ(read_as("4r1k1/8/8/8/8/8/2N1N3/4K3 w - -", "Nc3"), "3.9.2");
  EXPECT_EQ(read_as("4r1k1/8/8/8/8/8/2N1N3/4K3 w - -", "Nc3", parse_attempted_move), "e2c3");
}

TEST(ReadMove, NamesTheRivalsOfAnAmbiguousMove) {
  try {
    parse_san(parse_fen(rich_position), "Nd2");
    FAIL();
  } catch (const NotationError& error) {
    EXPECT_STREQ(error.what(), "The move is ambiguous: it could be Nbd2 (from b1) or Nfd2 (from f3).");
  }
}

TEST(ReadMove, APinnedTwinIsNoRival) { EXPECT_EQ(read_as("4r1k1/8/8/8/8/8/2N1N3/4K3 w - -", "Nd4"), "c2d4"); }

TEST(ReadMove, CaseTellsABishopFromAPawn) {
  EXPECT_EQ(read_as("4k3/8/8/8/8/2p5/1P1B4/4K3 w - -", "bxc3"), "b2c3");
  EXPECT_EQ(read_as("4k3/8/8/8/8/2p5/1P1B4/4K3 w - -", "Bxc3"), "d2c3");
}

TEST(ReadMove, BareSquaresInSanAreAPawnsMove) {
  EXPECT_EQ(read_as(rich_position, "e5e6", parse_san), "e5e6");
  EXPECT_EQ(read_as(rich_position, "f3d4", parse_san), article(Refusal::NoPiece));
}

TEST(ReadMove, CastlingIsNeverAnotherPiecesMove) {
  EXPECT_EQ(read_as("3k4/8/8/8/8/8/K7/4R3 w - -", "O-O"), "3.8.2.1");
  EXPECT_EQ(read_as("4k3/8/8/8/8/8/8/5K1R w - -", "O-O", parse_attempted_move), "3.8.2.1");
  EXPECT_EQ(read_as("4k3/8/8/8/8/8/8/5K1R w H -", "O-O"), "f1h1");
  EXPECT_EQ(read_as("4k3/8/8/8/8/8/8/5K1R w H -", "Kg1"), "f1g1");
}

TEST(ReadMove, AScoreMayCastleInTheOtherVariantsWay) {
  EXPECT_EQ(to_uci(parse_recorded_move(parse_fen(rich_position), "e1h1", english)), "e1g1");
  EXPECT_EQ(to_uci(parse_recorded_move(parse_fen(rich_position, Variant::Chess960), "e1g1", english)), "e1h1");
  EXPECT_EQ(to_uci(parse_recorded_move(parse_fen("4k3/8/8/8/8/8/8/5K1R w H -"), "f1g1", english)), "f1g1");
}

TEST(ReadMove, TakesNationalLetters) {
  const auto in = [](std::string_view language, std::string_view text) {
    return to_uci(parse_recorded_move(parse_fen(rich_position), text, find_language(language).value()));
  };
  EXPECT_EQ(in("de", "Sd4"), "f3d4");
  EXPECT_EQ(in("German", "b8D"), "b7b8q");
  EXPECT_EQ(in("fr", "Rf1"), "e1f1");
  EXPECT_EQ(in("en", "Rf1"), "h1f1");
  EXPECT_EQ(in("nl", "Pd4"), "f3d4");
  EXPECT_EQ(in("ru", "Крf1"), "e1f1");
  EXPECT_EQ(in("ru", "Кd4"), "f3d4");
  EXPECT_EQ(in("et", "Rd4"), "f3d4");
  EXPECT_EQ(in("et", "O-O"), "e1g1");
  EXPECT_EQ(in("fr", "b7b8r"), "b7b8r");
  EXPECT_FALSE(find_language("xx"));
}

std::string in_letters_of(const Language& language, std::string_view san) {
  std::string text;
  for (const char letter : san) {
    const std::size_t piece = std::string_view("KQRBN").find(letter);
    text += piece == std::string_view::npos ? std::string(1, letter) : std::string(language.letters.at(piece));
  }
  return text;
}

TEST(ReadMove, ReadsBackEveryLegalMoveOfRandomGames) {
  for (std::uint32_t seed = 0; seed < languages().size(); ++seed) {
    const Language& language = languages()[seed];
    for (const Position& position : random_game(seed, 150).positions) {
      for (const Move move : legal_moves(position)) {
        const std::string san = to_san(position, move);
        ASSERT_EQ(parse_san(position, san), move) << to_fen(position) << " " << san;
        ASSERT_EQ(parse_move(position, to_uci(move)), move) << to_fen(position) << " " << san;
        ASSERT_EQ(parse_recorded_move(position, in_letters_of(language, san), language), move) << language.name << san;
      }
    }
  }
}

TEST(Chess960Numbers, MatchScharnaglsTable) {
  const auto first_rank = [](int number) { return to_fen(chess960_position(number)).substr(35, 8); };
  EXPECT_EQ(first_rank(0), "BBQNNRKR");
  EXPECT_EQ(first_rank(1), "BQNBNRKR");
  EXPECT_EQ(first_rank(518), "RNBQKBNR");
  EXPECT_EQ(first_rank(959), "RKRNNQBB");
  EXPECT_THROW(chess960_position(960), std::out_of_range);
  EXPECT_THROW(chess960_position(-1), std::out_of_range);
  EXPECT_EQ(chess960_number(initial_position().board), 518);
  EXPECT_EQ(chess960_number(parse_fen(rich_position).board), std::nullopt);
}

TEST(Chess960Numbers, GiveEveryStartPositionOnce) {
  std::set<std::string> seen;
  for (int number = 0; number < chess960_positions; ++number) {
    const Position position = chess960_position(number);
    const std::string rank = to_fen(position).substr(35, 8);
    EXPECT_TRUE(rank.find('R') < rank.find('K') && rank.find('K') < rank.rfind('R')) << rank;
    EXPECT_EQ((rank.find('B') + rank.rfind('B')) % 2, 1U) << rank;
    EXPECT_EQ(parse_fen(to_fen(position), Variant::Chess960), position);
    seen.insert(rank);
  }
  EXPECT_EQ(seen.size(), 960U);
}

}  // namespace
}  // namespace arbiter
