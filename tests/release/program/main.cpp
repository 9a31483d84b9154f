// Written against release 828e0ee. It must compile and pass with every later one, unchanged.
#include <arbiter/checks.hpp>
#include <arbiter/chess960.hpp>
#include <arbiter/cli.hpp>
#include <arbiter/engine.hpp>
#include <arbiter/gtest.hpp>
#include <arbiter/oracle.hpp>
#include <arbiter/rulings.hpp>

namespace {

using namespace arbiter;

// An engine that asks the oracle. With `forgets_en_passant` it has one fault.
template <bool forgets_en_passant>
class SmallEngine : public Engine {
 public:
  bool position(const std::string& fen) override {
    game_ = {parse_fen(fen)};
    return true;
  }
  std::vector<std::string> moves() override {
    std::vector<std::string> words;
    for (const Move move : legal_moves(game_.back()))
      if (!forgets_en_passant || !is_en_passant(game_.back(), move)) words.push_back(to_uci(move));
    return words;
  }
  std::string name() override { return "Small"; }
  void play(const std::string& move) override { game_.push_back(arbiter::play(game_.back(), *parse_uci(move))); }
  void undo() override { game_.pop_back(); }
  std::string fen() override { return to_fen(game_.back(), EnPassantStyle::WhenCaptureIsLegal); }
  bool check() override { return is_in_check(game_.back()); }
  bool threefold() override { return may_claim(game_, Claim::Threefold); }
  MateAnswer canmate(bool /*white*/) override { return {}; }

 private:
  std::vector<Position> game_;
};

using Correct = SmallEngine<false>;
using Faulty = SmallEngine<true>;

TEST(Release, BoardsAndMoves) {
  Position position;
  position.board.put(Square(0, 4), Piece{Colour::White, Kind::King});
  position.board.put({1, 4}, {Colour::White, Kind::Pawn});
  position.board.put({2, 4}, {Colour::Black, Kind::Pawn});
  position.board.put({7, 4}, {Colour::Black, Kind::Rook});
  position.board.put({7, 7}, {Colour::Black, Kind::King});
  position.en_passant_target = parse_square("c6");
  EXPECT_EQ(to_fen(position), "7k/8/8/KPp4r/8/8/8/8 w - c6 0 1");
  EXPECT_EQ(position.board.count(), 5);
  EXPECT_EQ(position.board.count({Colour::Black, Kind::Rook}), 1);
  EXPECT_EQ(name(position.board.king(Colour::Black)), "h8");
  EXPECT_FALSE(position.board.at(squares[0]));

  const Move capture{{1, 4}, {2, 5}};
  EXPECT_EQ(why_illegal(position, capture), Refusal::ExposesKing);
  EXPECT_EQ(article(Refusal::ExposesKing), "3.9.2");
  EXPECT_EQ(explain(position, capture).attacks.size(), 1U);
  EXPECT_FALSE(legal_en_passant_target(position));
  EXPECT_EQ(perft(initial_position(), 3), 8902U);
  EXPECT_EQ(chess960_number(chess960_position(518).board), 518);
}

TEST(Release, Notation) {
  const Position start = initial_position();
  EXPECT_EQ(to_san(start, parse_move(start, "g1f3")), "Nf3");
  EXPECT_EQ(to_uci(parse_attempted_move(start, "Bc4")), "f1c4");
  try {
    parse_san(start, "Bc4");
    FAIL();
  } catch (const NotationError& error) {
    EXPECT_EQ(error.article(), "3.5");
  }
  EXPECT_STREQ(NotationError("cause", "C.10").what(), "cause");
}

TEST(Release, EndingsAndRulings) {
  std::vector<Position> game{initial_position()};
  for (const char* san : {"f3", "e5", "g4", "Qh4#"}) game.push_back(play(game.back(), parse_san(game.back(), san)));
  const History history = game;
  EXPECT_EQ(ending(history), Ending::Checkmate);
  EXPECT_EQ(occurrences(history), 1);
  EXPECT_FALSE(may_claim_draw(history));

  RuledGame ruled(initial_position(), Regulations{.pace = Pace::Blitz}, can_mate_by_material);
  EXPECT_EQ(ruled.rule_on(event::Touch{*parse_square("g1")}).decision, Decision::Stands);
  EXPECT_EQ(ruled.allowed_moves().size(), 2U);
  EXPECT_EQ(ruled.rule_on(event::Resign{Colour::White}).article, "5.1.2");
  EXPECT_EQ(ruled.outcome()->score, Score::BlackWinsOrDraw);
  EXPECT_EQ(points(Score::Draw, Colour::Black), 0.5);
}

TEST(Release, Checks) {
  const std::vector<std::string> names = check_names();
  EXPECT_EQ(std::count(names.begin(), names.end(), "property/en-passant"), 1);
  const CheckResult result = run_check("property/en-passant", [] { return std::make_unique<Faulty>(); });
  EXPECT_TRUE(result.tested && result.failed);
  EXPECT_NE(result.report.find("en-passant/missing"), std::string::npos);
}

TEST(Release, CommandLine) {
  const char* const words[] = {"small", "certify", "--cases", "100", "--no-builtin-specs"};
  EXPECT_EQ(run_command_line(5, words, [] { return std::make_unique<Correct>(); }), 0);
  EXPECT_EQ(run_command_line(5, words, [] { return std::make_unique<Faulty>(); }), 1);
}

ARBITER_GTEST(Correct)

}  // namespace

int main(int argc, char** argv) {
  testing::InitGoogleTest(&argc, argv);
  return RUN_ALL_TESTS();
}
