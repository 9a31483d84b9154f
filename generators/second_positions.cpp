// Two positions in a row, of which the second must inherit nothing.
#include <arbiter/chess960.hpp>
#include <arbiter/notation.hpp>

#include "generators/candidates.hpp"
#include "generators/plausibility.hpp"
#include "generators/plots.hpp"
#include "generators/questions.hpp"
#include "generators/routes.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

// The same men, with less or other state.
Position look_alike(Position position, Dice& dice) {
  position.en_passant_target = std::nullopt;
  for (const Colour colour : colours)
    for (const Wing wing : wings)
      if (dice.percent(60)) position.castling.lose(colour, wing);
  if (dice.one_in(2)) position.halfmove_clock = 0;
  if (dice.one_in(2)) position.move_number = 1;
  if (dice.one_in(5)) position.to_move = opponent(position.to_move);
  if (dice.one_in(4)) position.variant = position.variant == Variant::Standard ? Variant::Chess960 : Variant::Standard;
  // A man goes, or steps aside: a bishop then stands on the other colour.
  for (int tries = dice.pick({1, 1, 40}); tries > 0; --tries) {
    const Square square = dice.square();
    const std::optional<Piece> piece = position.board.at(square);
    if (!piece || piece->kind == Kind::King) continue;
    position.board.clear(square);
    const Square beside = square + dice.pick(straight_steps);
    if (beside.is_on_board() && !position.board.is_occupied(beside) && !dice.one_in(4))
      position.board.put(beside, *piece);
    break;
  }
  return position;
}

// Without the pawns of some files, so that the pieces can move at once.
Position with_gaps(Position position, Dice& dice) {
  for (int file = 0; file < 8; ++file)
    if (!dice.one_in(4))
      for (const Colour colour : colours) position.board.clear({file, own_rank(colour, 2)});
  return made_plausible(position).value_or(initial_position());
}

}  // namespace

Case plot::second_position(Dice& dice) {
  const Situation situation = dice.one_in(5) ? compose(situation::small_material, dice) : stateful_situation(dice);
  CaseScript script(dice);
  script.arrive_at(situation.position, dice.below(2));
  // A table of counts may outlive a position too.
  const int depth = dice.one_in(4) ? dice.between(2, situation.position.board.count() <= 6 ? 3 : 2) : 0;
  if (depth > 0) script.count_nodes(depth);
  if (!dice.one_in(3)) script.examine();
  if (dice.one_in(3)) play_key_or_lively(script, situation.key);
  const Position first = dice.one_in(3) ? situation.position : script.position();
  const std::optional<Position> second = made_plausible(look_alike(first, dice));
  script.set_up(second && !dice.one_in(5) ? *second : stateful_situation(dice).position);
  if (depth > 0) script.count_nodes(depth);
  script.examine();
  if (dice.one_in(2) && play_key_or_lively(script, situation.key)) script.examine();
  // And the other way round, from less state to more.
  if (const auto again = made_plausible(first); again && dice.one_in(4)) {
    script.set_up(*again);
    script.examine();
  }
  return script.finish();
}

Case plot::same_questions(Dice& dice) {
  using namespace situation;
  const bool is_near_the_end = dice.one_in(2);
  const Situation first = is_near_the_end
                              ? compose(dice.pick<Composer>({cornered, last_move, small_material, pawn_wall}), dice)
                              : stateful_situation(dice);
  Position other_to_move = first.position;
  other_to_move.to_move = opponent(other_to_move.to_move);
  other_to_move.en_passant_target = std::nullopt;
  const auto second =
      made_plausible(is_near_the_end && dice.one_in(2) ? other_to_move : look_alike(first.position, dice));
  std::array both{first.position, second.value_or(first.position)};
  dice.shuffle(both);

  std::vector<Step> questions;
  if (is_near_the_end) questions = {Step::can_mate(Colour::White), Step::can_mate(Colour::Black)};
  if (first.key)
    questions.insert(questions.end(), {Step::ask(Request::Legal, *first.key), Step::ask(Request::San, *first.key)});
  if (first.key && is_legal(first.position, *first.key))
    questions.push_back(Step::ask(Request::Parse, to_san(first.position, *first.key)));

  CaseScript script(dice);
  for (const Position& position : both) {
    script.set_up(position);
    for (const Step& question : questions)
      if (is_fair_question(position, question)) script.add(question);
    if (is_near_the_end || questions.empty()) script.examine();
  }
  return script.finish();
}

Case plot::second_start(Dice& dice) {
  CaseScript script(dice);
  for (int games = 0; games < 2; ++games) {
    const bool is_960 = games == 0 || !dice.one_in(3);
    const Position start = compose(is_960 ? dice.pick<Composer>({situation::rights_at_stake_960,
                                                                 situation::castling_960, situation::opening_960})
                                          : situation::rights_at_stake,
                                   dice)
                               .position;
    script.set_up(is_960 && dice.one_in(3) ? with_gaps(chess960_position(dice.below(960)), dice) : start);
    if (games == 0) continue;
    script.add(Step::ask(Request::Moves));
    // Moves along the home ranks touch the squares where rooks stood.
    const Taste homely = [](const Position& /*position*/, Move move) {
      return move.from.rank() % 7 == 0 || move.to.rank() % 7 == 0 ? 10 : 1;
    };
    for (int tries = 0; tries < 4; ++tries) {
      if (!script.play(random_move(script.position(), dice, homely))) break;
      script.add(Step::ask(Request::Fen));
      if (tries < 3) script.undo();
    }
  }
  script.examine();
  return script.finish();
}

}  // namespace arbiter
