// What holds for the oracle in every position and game.
#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <arbiter/rapidcheck.hpp>

#include "model/reflection.hpp"

namespace arbiter {
namespace {

Game game_of_either_variant() { return *rc::gen::weightedOneOf<Game>({{3, gen::game()}, {1, gen::game("chess960")}}); }

void assert_symmetric(const Game& game, Reflection reflection) {
  Game image(reflection.of(game.start()));
  for (const Move move : game.moves()) image.play(reflection.of(move));
  std::vector<Move> moves = legal_moves(game.position());
  for (Move& move : moves) move = reflection.of(move);
  RC_ASSERT(std::ranges::is_permutation(moves, legal_moves(image.position())));
  RC_ASSERT(is_same_position(image.position(), reflection.of(game.position())));
  RC_ASSERT(is_in_check(image.position()) == is_in_check(game.position()));
  RC_ASSERT(ending(image.history()) == ending(game.history()));
  RC_ASSERT(occurrences(image.history()) == occurrences(game.history()));
  RC_ASSERT(may_claim_draw(image.history()) == may_claim_draw(game.history()));
}

RC_GTEST_PROP(Laws, AreTheSameForBothColours, ()) { assert_symmetric(game_of_either_variant(), {true}); }

RC_GTEST_PROP(Laws, AreTheSameOnBothWingsButForCastling, ()) {
  assert_symmetric(*rc::gen::suchThat(gen::game(), [](const Game& game) { return !game.start().castling.any(); }),
                   {false});
}

RC_GTEST_PROP(Laws, LetNoMoveLeaveTheKingAttacked, ()) {
  const Position position = game_of_either_variant().position();
  for (const Move move : legal_moves(position)) {
    const Position next = play(position, move);
    RC_ASSERT_FALSE(is_attacked(next.board, next.board.king(position.to_move), next.to_move));
    RC_ASSERT(is_valid(next));
  }
}

RC_GTEST_PROP(Laws, ListExactlyTheMovesThatTheyAllowAndExplainTheRest, ()) {
  const Position position = game_of_either_variant().position();
  std::vector<Move> allowed;
  for (const Square from : squares) {
    for (const Square to : squares) {
      if (is_legal(position, {from, to})) allowed.push_back({from, to});
      if (!position.board.holds(from, position.to_move)) continue;
      RC_ASSERT(explain(position, {from, to}).text.ends_with('.'));
      for (const Kind kind : kinds)
        if (is_legal(position, {from, to, kind})) allowed.push_back({from, to, kind});
    }
  }
  RC_ASSERT(std::ranges::is_permutation(allowed, legal_moves(position)));
}

RC_GTEST_PROP(Laws, GiveAPositionThatSurvivesItsFen, ()) {
  const Game game = game_of_either_variant();
  for (const Position& position : game.history()) {
    RC_ASSERT(parse_fen(to_fen(position), position.variant) == position);
    for (const EnPassantStyle style : {EnPassantStyle::WhenPawnStandsBeside, EnPassantStyle::WhenCaptureIsLegal})
      RC_ASSERT(is_same_position(parse_fen(to_fen(position, style), position.variant), position));
  }
}

RC_GTEST_PROP(Laws, GiveMovesThatSurviveUciAndSan, ()) {
  const Game game = game_of_either_variant();
  for (const Position& position : {game.start(), game.position()}) {
    for (const Move move : legal_moves(position)) {
      RC_ASSERT(parse_move(position, to_uci(move)) == move);
      RC_ASSERT(parse_san(position, to_san(position, move)) == move);
    }
  }
}

RC_GTEST_PROP(Laws, RefuseOrPlayAFenWithOneCharacterChanged, ()) {
  std::string fen = to_fen(game_of_either_variant().position());
  const std::size_t place = *rc::gen::resize(100, rc::gen::inRange<std::size_t>(0, fen.size()));
  fen[place] = *rc::gen::elementOf(std::string("KkQqRrPpHaw018 /-\xff"));
  RC_LOG() << fen;
  try {
    const Position position = parse_fen(fen);
    for (const Move move : legal_moves(position))
      RC_ASSERT(parse_fen(to_fen(play(position, move)), position.variant) == play(position, move));
  } catch (const NotationError& error) {
    RC_ASSERT(std::string(error.what()).starts_with("FEN field"));
  }
}

}  // namespace
}  // namespace arbiter
