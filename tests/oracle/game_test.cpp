// `Game`, the test of validity, the codes of errors, and printing.
#include <gmock/gmock.h>

#include <arbiter/internal/written_move.hpp>
#include <arbiter/print.hpp>

namespace arbiter {
namespace {

using Code = NotationError::Code;

TEST(Game, PlaysAndTakesBack) {
  Game game;
  for (const char* san : {"Nf3", "Nf6", "Ng1", "Ng8"}) game.play(parse_san(game.position(), san));
  EXPECT_EQ(occurrences(game.history()), 2);
  game.undo();
  EXPECT_EQ(game.moves().size(), 3U);
  EXPECT_EQ(game.start(), initial_position());
  game.restart(initial_position());
  EXPECT_EQ(game, Game());
}

TEST(Game, RefusesAnIllegalMoveAndStaysAsItWas) {
  Game game;
  EXPECT_THROW(game.play(*parse_uci("e2e5")), std::invalid_argument);
  EXPECT_THROW(game.undo(), std::invalid_argument);
  EXPECT_EQ(game, Game());
}

TEST(Validity, EachFlawMakesAPositionInvalid) {
  const Position valid = parse_fen("4k3/8/8/3pP3/8/8/8/R3K3 w Q d6 0 9");
  ASSERT_TRUE(is_valid(valid));
  EXPECT_FALSE(is_valid(Position()));
  const std::vector<void (*)(Position&)> flaws{
      [](Position& p) { p.board.put({7, 2}, {Colour::White, Kind::King}); },
      [](Position& p) { p.board.clear({4, 7}); },
      [](Position& p) { p.board.put({7, 0}, {Colour::Black, Kind::Pawn}); },
      [](Position& p) { p.board.put({0, 7}, {Colour::White, Kind::Rook}); },
      [](Position& p) { p.board.clear({0, 0}); },
      [](Position& p) { p.castling.grant(Colour::White, Wing::Kingside, 0); },
      [](Position& p) { p.en_passant_target = Square(2, 5); },
      [](Position& p) { p.en_passant_target = Square(3, 0); },
      [](Position& p) { p.halfmove_clock = -1; },
      [](Position& p) { p.move_number = 0; },
  };
  for (std::size_t i = 0; i < flaws.size(); ++i) {
    Position position = valid;
    flaws[i](position);
    EXPECT_FALSE(is_valid(position)) << "flaw " << i;
  }
}

Code code_of(const std::function<void()>& read) {
  try {
    read();
  } catch (const NotationError& error) {
    return error.code();
  }
  return Code::Other;
}

TEST(ErrorCodes, SayWhatIsWrongWithAFen) {
  for (const auto& row : std::initializer_list<std::pair<const char*, Code>>{
           {"4k3/8/8/8/8/8/4K3 w - - 0 1", Code::MalformedFen},
           {"4k3/8/8/8/8/8/8/4K3 w - - x 1", Code::MalformedFen},
           {"4k3/44/8/8/8/8/8/4K3 w - - 0 1", Code::NonstandardFen},
           {"4k3/8/8/8/8/8/8/4K2R w KK - 0 1", Code::NonstandardFen},
           {"4k3/8/8/8/8/8/8/4K2R w KH - 0 1", Code::NonstandardFen},
           {"4k3/8/8/8/8/8/8/4K3 w - e4 0 1", Code::NonstandardFen},
           {"4k3/8/8/8/8/8/8/4K3 w - - 1000000000 1", Code::NonstandardFen},
           {"4k3/8/8/8/8/8/8/4K3 w - - 0 0", Code::NonstandardFen},
           {"8/8/8/8/8/8/8/4K3 w - - 0 1", Code::WrongKings},
           {"4k3/8/8/8/8/8/8/P3K3 w - - 0 1", Code::PawnOnEndRank},
           {"R3k3/8/8/8/8/8/8/4K3 w - - 0 1", Code::WaitingPlayerInCheck}})
    EXPECT_EQ(code_of([&] { parse_fen(row.first); }), row.second) << row.first;
}

TEST(ErrorCodes, SayWhatIsWrongWithAMove) {
  const Position position = parse_fen("4k3/8/8/8/8/8/8/1N2KN1R w K - 0 1");
  for (const auto& row : std::initializer_list<std::pair<const char*, Code>>{{"hello", Code::NotAMove},
                                                                             {"Nd2", Code::AmbiguousMove},
                                                                             {"Nb3", Code::IllegalMove},
                                                                             {"Qd4", Code::IllegalMove},
                                                                             {"O-O", Code::IllegalMove},
                                                                             {"O-O-O", Code::IllegalMove},
                                                                             {"Z0", Code::IllegalMove}}) {
    EXPECT_EQ(code_of([&] { parse_san(position, row.first); }), row.second) << row.first;
    EXPECT_EQ(try_parse_san(position, row.first), std::nullopt) << row.first;
  }
}

TEST(TryParseSan, TakesCastlingOnlyByItsName) {
  const Position position = parse_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1");
  EXPECT_EQ(try_parse_san(position, "O-O"), parse_uci("e1g1"));
  EXPECT_EQ(try_parse_san(position, "Kg1"), std::nullopt);
}

TEST(Printing, GivesNotationAndNames) {
  Game game(parse_fen("4k3/8/8/8/8/8/8/4K2R w K - 0 1"));
  game.play(*parse_uci("e1g1"));
  game.play(*parse_uci("e8e7"));
  EXPECT_EQ(testing::PrintToString(game), "4k3/8/8/8/8/8/8/4K2R w K - 0 1: O-O Ke7");
  EXPECT_EQ(testing::PrintToString(game.moves()), "{ e1g1, e8e7 }");
  EXPECT_EQ(testing::PrintToString(Piece{Colour::Black, Kind::Rook}), "black rook");
  EXPECT_EQ(testing::PrintToString(std::tuple(Square(4, 3), Refusal::ExposesKing)), "(e4, exposes-king)");
}

}  // namespace
}  // namespace arbiter
