// The public generators.
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "generators/samples/named_situations.hpp"
#include "model/plausibility.hpp"
#include "tests/properties/support.hpp"

namespace arbiter {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::ThrowsMessage;

template <typename T>
rc::Shrinkable<T> sample(const rc::Gen<T>& generator, std::uint64_t index, int size = 100) {
  return generator(rc::Random(index), size);
}

template <typename T>
T smallest(const rc::Shrinkable<T>& start, const auto& fails) {
  return rc::shrinkable::findLocalMin(start, fails).first;
}

TEST(Generators, GiveTheSituationByNameAndKeepItWhenShrunk) {
  for (const NamedSituation& named : named_situations()) {
    const auto expect_fit = [&](const Game& game) {
      EXPECT_TRUE(named.is_shown_by(game)) << named.name << ": " << game;
      EXPECT_EQ(made_plausible(game.start()), game.start()) << named.name;
      return true;
    };
    for (std::uint64_t i = 0; i < 3 && !named.needs_history; ++i)
      smallest(sample(gen::position(named.name), i),
               [&](const Position& position) { return expect_fit(Game(position)); });
    const rc::Shrinkable<Game> game = sample(gen::game(named.name), 1);
    expect_fit(named.name == "long-game" ? game.value() : smallest(game, expect_fit));
  }
}

TEST(Generators, GrowWithTheSize) {
  const auto men_and_moves = [](int size) {
    std::pair<int, std::size_t> sums;
    for (std::uint64_t i = 0; i < 200; ++i) {
      sums.first += sample(gen::position(), i, size).value().board.count();
      sums.second += sample(gen::game(), i, size).value().moves().size();
    }
    return sums;
  };
  const auto [few_men, few_moves] = men_and_moves(0);
  const auto [many_men, many_moves] = men_and_moves(100);
  EXPECT_LT(few_men * 3, many_men * 2);
  EXPECT_LT(few_moves * 2, many_moves);
}

TEST(Generators, ShrinkToTheFewestMenAndMovesThatFail) {
  const auto captures_en_passant = [](const Game& game) {
    return !game.moves().empty() && is_en_passant(game.history().end()[-2], game.moves().back());
  };
  int shrunk = 0;
  for (std::uint64_t i = 0; i < 60; ++i) {
    const rc::Shrinkable<Game> start = sample(gen::game("en-passant"), i);
    if (!captures_en_passant(start.value())) continue;
    const Game game = smallest(start, captures_en_passant);
    EXPECT_EQ(game.start().board.count(), 4) << game;
    EXPECT_EQ(game.moves().size(), 1U) << game;
    ++shrunk;
  }
  EXPECT_GE(shrunk, 3);
}

TEST(Generators, GiveExactlyTheMaterial) {
  for (const auto& [material, men] :
       {std::pair{"KvK", 2}, {"KRPvKR", 5}, {"KQQQQQQQQQvK", 11}, {"KQRRBNNPPPPPPvKQRRBNNPPPPPP", 26}}) {
    const Position position = smallest(sample(gen::position_with(material), 1), [](const Position&) { return true; });
    EXPECT_EQ(position.board.count(), men) << material;
    EXPECT_EQ(made_plausible(position), position) << material;
  }
  EXPECT_EQ(sample(gen::position_with("KvKN"), 1).value().board.count({Colour::Black, Kind::Knight}), 1);
}

TEST(Generators, SayWhatWouldDoInPlaceOfAWrongName) {
  EXPECT_THAT([] { gen::position("enpassant"); },
              ThrowsMessage<std::invalid_argument>(AllOf(HasSubstr("'enpassant'"), HasSubstr("en-passant, "))));
  EXPECT_THAT([] { gen::position("repetition"); }, ThrowsMessage<std::invalid_argument>(HasSubstr("games only")));
  EXPECT_THAT([] { gen::game(""); }, ThrowsMessage<std::invalid_argument>(HasSubstr("repetition")));
  EXPECT_THAT([] { gen::position_with("KQ"); }, ThrowsMessage<std::invalid_argument>(HasSubstr("KRPvKR")));
  EXPECT_THAT([] { gen::position_with("KPPPPPPPPPvK"); },
              ThrowsMessage<std::invalid_argument>(HasSubstr("could reach")));
}

RC_GTEST_PROP(Generators, GiveStandardChessUnlessAsked, (const Position& position, const Game& game)) {
  RC_ASSERT(position.variant == Variant::Standard && game.start().variant == Variant::Standard);
}

RC_GTEST_PROP(Generators, GiveLegalAndNearlyLegalMoves, (const Position& position)) {
  RC_ASSERT_FALSE(is_legal(position, *gen::nearly_legal_move(position)));
  RC_ASSERT(is_legal(position, *gen::legal_move(position)));
}

TEST(Counterexamples, ShowABoardAndSan) {
  EXPECT_THAT(outcome_of([] {
                const Position position = *gen::position("castling");
                RC_ASSERT_FALSE(castling_wing(position, *gen::legal_move(position)).has_value());
              }),
              AllOf(testing::ContainsRegex("Position:\n[1-8KRkr/]+ [wb] [KQkq] - 0 1\n  8 "), HasSubstr("to move"),
                    testing::ContainsRegex("O-O.* \\(e[18][cg][18]\\)")));
  EXPECT_THAT(outcome_of([](const Game& game) { return game.moves().empty(); }),
              testing::ContainsRegex("to move\n1\\.+ [A-Za-h]"));
}

TEST(Counterexamples, AreReadableInGoogleTest) {
  Game game;
  game.play(*parse_uci("g1f3"));
  EXPECT_THAT(testing::PrintToString(game), testing::EndsWith("KQkq - 0 1: Nf3"));
  EXPECT_EQ(testing::PrintToString(game.start().board), "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR");
  EXPECT_EQ(testing::PrintToString(game.start().castling), "castling with h1 a1 h8 a8");
  EXPECT_EQ(testing::PrintToString(game.moves()), "{ g1f3 }");
}

}  // namespace
}  // namespace arbiter
