// FEN, UCI and SAN, both ways.
#include <gmock/gmock.h>

#include <algorithm>
#include <arbiter/chess960.hpp>
#include <arbiter/oracle.hpp>

namespace arbiter {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

// "article: cause"
std::string notation_error_of(const auto& read) {
  try {
    read();
  } catch (const NotationError& error) {
    return error.article() + ": " + error.what();
  }
  return "accepted";
}

struct TextPair {
  std::string given;
  std::string wanted;
};

TEST(Fen, IsRefusedWithTheFieldAndTheCause) {
  const std::string board = "4k3/8/8/8/8/8/8/R3K2R";
  for (const auto& [fen, cause] : std::vector<TextPair>{
           {"", "fields: there are 0, not 6"},
           {board + " w - - 0", "fields: there are 5, not 6"},
           {board + " w - - 0 1 x", "fields: there are 7, not 6"},
           {"4k3/8/4K3 w - - 0 1", "field 1 (placement): there are 3 ranks, not 8"},
           {board + "/ w - - 0 1", "field 1 (placement): there are 9 ranks, not 8"},
           {"4k3/7/8/8/8/8/8/4K3 w - - 0 1", "field 1 (placement): rank 7 has 7 squares, not 8"},
           {"4k3/8/8/8/8/8/8p/4K3 w - - 0 1", "field 1 (placement): rank 2 has more than 8 squares"},
           {"4k3/8/44/8/8/8/8/4K3 w - - 0 1", "field 1 (placement): rank 6 has two digits in a row"},
           {"4k3/8/8/9/8/8/8/4K3 w - - 0 1", "field 1 (placement): rank 5 has '9'"},
           {"4k3/8/8/8/8/8/8/4K2X w - - 0 1", "field 1 (placement): rank 1 has 'X'"},
           {board + " white - - 0 1", "field 2 (side to move): 'white' is not 'w' or 'b'"},
           {board + " w K- - 0 1", "field 3 (castling): '-' is not one of KQkq"},
           {board + " w KK - 0 1", "field 3 (castling): 'K' is repeated"},
           {board + " w KH - 0 1", "field 3 (castling): white has two kingside rights"},
           {board + " w - e9 0 1", "field 4 (en passant): 'e9' is not a square"},
           {board + " w - e3 0 1", "field 4 (en passant): with white to move it must be on rank 6"},
           {board + " w - - -1 1", "field 5 (half-move clock): '-1' is not a whole number"},
           {board + " w - - 99999999999 1", "field 5 (half-move clock): '99999999999' has more than 9 digits"},
           {board + " w - - 0 0", "field 6 (move number): it starts at 1"},
           {board + " w - - 0 1.5", "field 6 (move number): '1.5' is not a whole number"}})
    EXPECT_THAT(notation_error_of([&] { parse_fen(fen); }), StartsWith("PGN.16.1: FEN " + cause));
  EXPECT_THAT(notation_error_of([] { parse_fen("4k3/8/8/8/8/8/8/1R2K3 w B - 0 1", Variant::Standard); }),
              HasSubstr("needs Chess960"));
}

TEST(Fen, OfAnIllegalPositionIsRefused) {
  for (const auto& [fen, cause] : std::vector<TextPair>{
           {"8/8/8/8/8/8/8/4K3 w - -", "field 1 (placement): black has no king"},
           {"4k3/8/8/8/8/8/8/K3K3 w - -", "field 1 (placement): white has 2 kings"},
           {"P3k3/8/8/8/8/8/8/4K3 w - -", "field 1 (placement): a pawn stands on a8"},
           {"4k3/8/8/8/8/8/8/4K2P w - -", "field 1 (placement): a pawn stands on h1"},
           {"7k/8/8/8/8/8/1B6/4K3 w - -",
            "field 2 (side to move): black is not to move, but is in check from the bish"},
           {"8/8/8/3kK3/8/8/8/8 b - -", "field 2 (side to move): white is not to move, but is in check from the king"}})
    EXPECT_THAT(notation_error_of([&] { parse_fen(fen); }), StartsWith("3.10.3: FEN " + cause));
}

TEST(Fen, NeedNotBePlausible) {
  for (const char* fen : {"7k/8/PPPPPPP1/PPPPPPPP/8/8/8/K7 w - - 0 1", "4k3/8/3N1N2/8/8/8/8/K3R3 b - - 0 1",
                          "4k3/8/8/8/8/8/8/R3K3 w Q - 500 1"})
    EXPECT_EQ(to_fen(parse_fen(fen)), fen);
}

TEST(Fen, IsReadAsPeopleWriteIt) {
  const std::string rooks = "r3k2r/8/8/8/8/8/8/R3K2R w ";
  for (const auto& [fen, meant] :
       std::vector<TextPair>{{" \t" + rooks + " KQkq  -\r\n", rooks + "KQkq - 0 1"},
                             {rooks + "qkQK - 3 9", rooks + "KQkq - 3 9"},
                             {rooks + "HAha - 0 1", rooks + "KQkq - 0 1"},
                             {rooks + "- e6 0 1", rooks + "- - 0 1"},
                             {"4k3/8/8/8/8/8/8/R3K3 w KQkq - 0 1", "4k3/8/8/8/8/8/8/R3K3 w Q - 0 1"},
                             {"1r2k1r1/8/8/8/8/8/8/1R2K1R1 w KQkq - 0 1", "1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1"},
                             {"r2k3r/8/8/8/8/8/8/R3K2R w KQkq - 0 1", "r2k3r/8/8/8/8/8/8/R3K2R w KQ - 0 1"},
                             {"r6k/p6p/8/8/8/8/8/R3K2R w KQq - 0 1", "r6k/p6p/8/8/8/8/8/R3K2R w HAa - 0 1"},
                             {"rr2k3/8/8/8/8/8/8/RR2K3 w Qb - 0 1", "rr2k3/8/8/8/8/8/8/RR2K3 w Ab - 0 1"}})
    EXPECT_EQ(to_fen(parse_fen(fen)), meant);
}

TEST(Fen, ShowsTheEnPassantTargetInThreeStyles) {
  using enum EnPassantStyle;
  const auto shown = [](const char* fen) {
    std::string marks;
    for (const auto style : {AfterEveryDoubleStep, WhenPawnStandsBeside, WhenCaptureIsLegal})
      marks += to_fen(parse_fen(fen), style).find("c6") == std::string::npos ? '-' : 'x';
    return marks;
  };
  EXPECT_EQ(shown("7k/8/8/K1p5/8/8/8/8 w - c6"), "x--");
  EXPECT_EQ(shown("7k/8/8/KPp4r/8/8/8/8 w - c6"), "xx-");
  EXPECT_EQ(shown("7k/8/8/KPp5/8/8/8/8 w - c6"), "xxx");
}

TEST(Uci, IsReadByFormAlone) {
  EXPECT_EQ(parse_uci("a7h8n"), (Move{{0, 6}, {7, 7}, Kind::Knight}));
  for (const char* text : {"e2e4", "h8a1", "e7e8q", "e7e8k"}) EXPECT_EQ(to_uci(parse_uci(text).value()), text);
  for (const char* text : {"", "e2", "e2e", "e2e9", "i2e4", "e0e4", "e7e8x", "e7e8qq", "0000", "e2-e4"})
    EXPECT_FALSE(parse_uci(text)) << text;
}

TEST(San, IsWrittenAndRead) {
  const Position position = parse_fen("1n2k3/P7/8/3pP3/8/Q1N3N1/8/Q1Q1K2R w K d6 0 1");
  for (const auto& [uci, san] : std::vector<TextPair>{{"e5e6", "e6"},
                                                      {"e5d6", "exd6"},
                                                      {"a7a8n", "a8=N"},
                                                      {"a7b8r", "axb8=R+"},
                                                      {"e1g1", "O-O"},
                                                      {"c3d5", "Nxd5"},
                                                      {"g3e4", "Nge4"},
                                                      {"a3b2", "Q3b2"},
                                                      {"c1b2", "Qcb2"},
                                                      {"a1b2", "Qa1b2"},
                                                      {"h1h8", "Rh8+"}}) {
    EXPECT_EQ(to_san(position, *parse_uci(uci)), san);
    EXPECT_EQ(to_uci(parse_san(position, san)), uci);
  }
  for (const auto& [text, error] : std::vector<TextPair>{{"Ne4", "C.10: The move is ambiguous"},
                                                         {"Qab2", "C.10: "},
                                                         {"O-O-O", "3.8.2.1: "},
                                                         {"a8", "3.7.3.3: "},
                                                         {"Bc4", "3.10.2: White has no bishop"},
                                                         {"Kg1", "3.8.1: "},
                                                         {"Z9", "C.8: "},
                                                         {"", "C.8: "}})
    EXPECT_THAT(notation_error_of([&] { parse_san(position, text); }), StartsWith(error)) << text;
}

}  // namespace
}  // namespace arbiter
