// Short sequences of moves and undos around a situation, which test the state that an engine keeps.
#include "generators/games/case_generators.hpp"

namespace arbiter {

Case case_generator::around_situation(PositionGenerator generator, Rng& rng) {
  const Situation situation = generate(generator, rng);
  const bool goes_on = generator == situation::last_move || generator == situation::false_castling || rng.percent(45);
  CaseBuilder builder =
      arrive_at(situation.position, rng, rng.pick({0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4}), goes_on ? 1 : 0);
  if (rng.one_in(10))
    builder.ask_perft(situation.position.board.count() <= 7 && rng.one_in(3) ? 3 : rng.pick({1, 2, 2, 2}));
  // Long lists of moves on several plies can overrun a stack that the plies share.
  if (generator == situation::crowd && rng.one_in(3)) builder.ask_perft(3);
  if (!goes_on || !rng.one_in(3)) builder.ask_all();
  const bool may_be_dead = generator == situation::small_material || generator == situation::few_moves;
  if (generator == situation::pawn_wall || rng.one_in(may_be_dead ? 3 : 300))
    for (const Colour player : colours) builder.add(Step::can_mate(player));
  if (!goes_on) return builder.finish();

  int played = builder.play_or_random(situation.focus_move) ? 1 : 0;
  builder.ask_all();
  // One more ply for each player shows any wrong state that the first left.
  for (; played > 0 && played < 3 && rng.one_in(4) && builder.play_random(); ++played) builder.ask_all();
  if (played > 0 && rng.one_in(3)) {
    // Perft makes moves of its own, and may use the place where the last one is kept.
    if (rng.one_in(8)) builder.ask_perft(2);
    builder.undo(played);
    builder.ask_all();
  }
  return builder.finish();
}

Case case_generator::delay_focus_move(Rng& rng) {
  using namespace situation;
  const Situation start =
      generate_one_of({en_passant, en_passant, en_passant, en_passant_and_castling, castling, pawn_steps}, rng);
  CaseBuilder builder = arrive_at(start.position, rng, rng.below(2), 2);
  for (int ply = 0; ply < 2; ++ply) {
    std::optional<Move> move = random_move(builder.position(), rng);
    for (int tries = 0; tries < 3 && move && start.focus_move && move->from == start.focus_move->from; ++tries)
      move = random_move(builder.position(), rng);
    builder.play_legal(move);
    if (ply == 1 || rng.one_in(3)) builder.ask_all();
  }
  if (rng.one_in(3) && builder.undo(2)) builder.ask_all();
  return builder.finish();
}

Case case_generator::play_and_undo(Rng& rng) {
  const Situation situation = stateful_situation(rng);
  const int plies_after = rng.below(3);
  CaseBuilder builder = arrive_at(situation.position, rng, rng.below(3), plies_after);
  const std::size_t focus_ply = builder.game().moves().size();
  for (int commands = rng.between(2, 12); commands > 0; --commands) {
    const bool at_focus = builder.game().moves().size() == focus_ply;
    const bool undone = rng.percent(at_focus ? 20 : 50) && builder.undo();
    if (!undone && !builder.play_or_random(at_focus ? situation.focus_move : std::nullopt)) builder.undo();
    if (rng.percent(undone ? 50 : 15)) builder.ask_all();
  }
  builder.undo();
  if (rng.one_in(8)) builder.ask_perft(2);
  return builder.ask_all_and_finish();
}

Case case_generator::alternative_moves(Rng& rng) {
  const Situation situation = rng.one_in(3) ? generate(situation::pawn_steps, rng) : stateful_situation(rng);
  CaseBuilder builder = arrive_at(situation.position, rng, rng.below(2), 1);
  for (int tries = rng.between(3, 8); tries > 0 && builder.play_random(); --tries) {
    builder.undo();
    builder.ask(Request::Fen);
  }
  return builder.ask_all_and_finish();
}

Case case_generator::checks_after_move(Rng& rng) {
  Situation situation = stateful_situation(rng);
  for (bool wants_castling = rng.one_in(3); wants_castling;) {
    situation = generate(situation::castling, rng);
    wants_castling = !is_legal(situation.position, *situation.focus_move);
  }
  // A queen finds a check almost anywhere.
  PositionBuilder setup(situation.position, rng);
  setup.put_anywhere({setup.them, Kind::Queen});
  const std::optional<Situation> with_queen = setup.finish_with(0, situation.focus_move);
  if (with_queen && !is_in_check(with_queen->position)) situation = *with_queen;
  CaseBuilder builder = arrive_at(situation.position, rng, 0, 4);
  if (builder.play_or_random(situation.focus_move) && !rng.one_in(3)) builder.undo();
  const MoveWeight favour_checks = [](const Position& position, Move move) {
    if (position.board.piece_on(move.from).kind == Kind::King) return 1;
    return is_legal(position, move) && is_in_check(play(position, move)) ? 60 : 3;
  };
  for (int plies = rng.between(2, 4); plies > 0 && builder.play_random(favour_checks); --plies)
    if (plies == 1 || is_in_check(builder.position())) builder.ask_all();
  builder.ask(Request::Moves);
  return builder.finish();
}

Case case_generator::deep_perft(Rng& rng) {
  while (true) {
    // From before a double step, other orders of moves reach the same board with no en passant.
    const int plies_before = rng.below(2);
    const Situation target = rng.one_in(8) ? generate(situation::cramped_castling, rng) : stateful_situation(rng);
    const Position position = arrive_at(target.position, rng, plies_before).game().start();
    const std::size_t two_plies = candidate_moves(position).size() * candidate_moves(with_turn_passed(position)).size();
    if (two_plies > 120) continue;
    CaseBuilder builder(position, rng);
    builder.ask_perft(two_plies <= 60 ? 5 : 4);
    return builder.ask_all_and_finish();
  }
}

Case case_generator::fan_out(Rng& rng) {
  using namespace situation;
  const Situation start =
      rng.one_in(2) ? stateful_situation(rng) : generate_one_of({scattered, scattered, pins, discovery}, rng);
  CaseBuilder builder = arrive_at(start.position, rng, rng.below(2), 1);
  const Position root = builder.position();
  for (const Move move : candidate_moves(root)) {
    if (!builder.play(move)) continue;
    if (is_special(root, move) || rng.one_in(8)) builder.ask(Request::Fen);
    builder.ask(Request::Moves);
    builder.undo();
  }
  builder.ask(Request::Moves);
  return builder.finish();
}

}  // namespace arbiter
