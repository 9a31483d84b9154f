// Two positions in a row, of which the second must inherit nothing.
#include <arbiter/chess960.hpp>
#include <arbiter/notation.hpp>

#include "generators/games/case_generators.hpp"
#include "model/fairness.hpp"
#include "model/plausibility.hpp"

namespace arbiter {
namespace {

// The same pieces, with less or other state.
Position look_alike(Position position, Rng& rng) {
  position.en_passant_target = std::nullopt;
  for (const Colour colour : colours)
    for (const Wing wing : wings)
      if (rng.percent(60)) position.castling.lose(colour, wing);
  if (rng.one_in(2)) position.halfmove_clock = 0;
  if (rng.one_in(2)) position.move_number = 1;
  if (rng.one_in(5)) position.to_move = opponent(position.to_move);
  if (rng.one_in(4)) position.variant = position.variant == Variant::Standard ? Variant::Chess960 : Variant::Standard;
  // A piece goes, or steps aside: a bishop then stands on the other colour.
  for (int tries = rng.pick({1, 1, 40}); tries > 0; --tries) {
    const Square square = rng.square();
    const std::optional<Piece> piece = position.board.at(square);
    if (!piece || piece->kind == Kind::King) continue;
    position.board.clear(square);
    const Square beside = square + rng.pick(straight_steps);
    if (beside.is_on_board() && !position.board.is_occupied(beside) && !rng.one_in(4))
      position.board.put(beside, *piece);
    break;
  }
  return position;
}

Position start_with_rights(bool is_960, Rng& rng) {
  using namespace situation;
  if (!is_960) return generate(rights_at_stake, rng).position;
  Position position = generate_one_of({rights_at_stake_960, castling_960, opening_960}, rng).position;
  if (!rng.one_in(3)) return position;
  // A start position without the pawns of some files, so that the pieces can move at once.
  position = chess960_position(rng.below(chess960_positions));
  for (int file = 0; file < 8; ++file)
    if (!rng.one_in(4))
      for (const Colour colour : colours) position.board.clear({file, own_rank(colour, 2)});
  return made_plausible(position).value_or(initial_position());
}

}  // namespace

Case case_generator::second_position(Rng& rng) {
  const Situation situation = rng.one_in(5) ? generate(situation::small_material, rng) : stateful_situation(rng);
  CaseBuilder builder = arrive_at(situation.position, rng, rng.below(2));
  // Cached perft counts may outlive a position too.
  const int depth = rng.one_in(4) ? rng.between(2, situation.position.board.count() <= 6 ? 3 : 2) : 0;
  if (depth > 0) builder.ask_perft(depth);
  if (!rng.one_in(3)) builder.ask_all();
  if (rng.one_in(3)) builder.play_or_random(situation.focus_move);
  const Position first = rng.one_in(3) ? situation.position : builder.position();
  const std::optional<Position> second = made_plausible(look_alike(first, rng));
  builder.set_up(second && !rng.one_in(5) ? *second : stateful_situation(rng).position);
  if (depth > 0) builder.ask_perft(depth);
  builder.ask_all();
  if (rng.one_in(2) && builder.play_or_random(situation.focus_move)) builder.ask_all();
  // And the other way round, from less state to more.
  if (const auto again = made_plausible(first); again && rng.one_in(4)) {
    builder.set_up(*again);
    builder.ask_all();
  }
  return builder.finish();
}

Case case_generator::same_questions(Rng& rng) {
  using namespace situation;
  const bool is_near_the_end = rng.one_in(2);
  const Situation first = is_near_the_end ? generate_one_of({few_moves, last_move, small_material, pawn_wall}, rng)
                                          : stateful_situation(rng);
  const bool passes = is_near_the_end && rng.one_in(2);
  const auto second = made_plausible(passes ? with_turn_passed(first.position) : look_alike(first.position, rng));
  std::array both{first.position, second.value_or(first.position)};
  rng.shuffle(both);

  std::vector<Step> questions;
  if (is_near_the_end) questions = {Step::can_mate(Colour::White), Step::can_mate(Colour::Black)};
  const std::optional<Move> move = first.focus_move;
  if (move) questions.insert(questions.end(), {Step::legal(*move), Step::san(*move)});
  if (move && is_legal(first.position, *move)) questions.push_back(Step::parse(to_san(first.position, *move)));

  Case test_case;
  for (const Position& position : both) {
    test_case.steps.push_back(Step::set_up(position));
    for (const Step& question : questions)
      if (is_fair_question(position, question)) test_case.steps.push_back(question);
    if (is_near_the_end || questions.empty()) test_case.steps.push_back(Step::ask_all());
  }
  return test_case;
}

Case case_generator::rights_after_chess960_game(Rng& rng) {
  CaseBuilder builder(start_with_rights(true, rng), rng);
  builder.set_up(start_with_rights(!rng.one_in(3), rng));
  builder.ask(Request::Moves);
  // Moves along the first ranks touch the squares where rooks stood.
  const MoveWeight favour_end_ranks = [](const Position& /*position*/, Move move) {
    return move.from.rank() % 7 == 0 || move.to.rank() % 7 == 0 ? 10 : 1;
  };
  for (int tries = 0; tries < 4 && builder.play_random(favour_end_ranks); ++tries) {
    builder.ask(Request::Fen);
    if (tries < 3) builder.undo();
  }
  return builder.ask_all_and_finish();
}

}  // namespace arbiter
