#include "generators/games/routes.hpp"

#include <algorithm>
#include <arbiter/internal/geometry.hpp>

#include "generators/games/case_generators.hpp"
#include "generators/random_move.hpp"

namespace arbiter {
namespace {

// How much nearer a move brings the king and the rooks to where they could once castle from.
int homing_of(const Game& game, Move move) {
  const Position& position = game.position();
  const Colour player = position.to_move;
  const Kind kind = position.board.piece_on(move.from).kind;
  const auto gain = [&](Square home) {
    const auto distance = [&](Square square) { return std::max(files_apart(square, home), ranks_apart(square, home)); };
    return distance(move.from) - distance(move.to);
  };
  if (kind == Kind::King) return 4 * gain(game.start().board.king(player));
  int homing = move.from.rank() == own_rank(player, 1) ? 1 : 0;  // It may be in the way.
  if (move.to.rank() == own_rank(player, 1)) homing = -1;
  for (const Wing wing : wings) {
    if (kind != Kind::Rook || !game.start().castling.has(player, wing)) continue;
    const Square home = game.start().castling.rook(player, wing);
    if (move.from == home || move.to == home) return move.to == home ? 6 : -6;
  }
  return homing;
}

// A player who has lost a right heads for home, where an engine that missed the loss would castle.
std::optional<Move> homecoming(const Game& game, Rng& rng) {
  const Position& position = game.position();
  const auto is_lost = [&](Wing wing) {
    return game.start().castling.has(position.to_move, wing) && !position.castling.has(position.to_move, wing);
  };
  if (std::ranges::none_of(wings, is_lost)) return std::nullopt;
  std::vector<Move> moves = candidate_moves(position);
  rng.shuffle(moves);
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) { return homing_of(game, move); });
  const auto best = std::ranges::find_if(moves, [&](Move move) { return is_legal(position, move); });
  return best == moves.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

Situation stateful_situation(Rng& rng) {
  using namespace situation;
  return generate(rng.pick<PositionGenerator>({en_passant, en_passant, castling, castling, rights_at_stake,
                                               rights_at_stake, promotion, promotion, pawn_steps, last_move,
                                               small_material, checks, castling_960, rights_at_stake_960}),
                  rng);
}

bool play_focus_move_or_random(CaseBuilder& steps, std::optional<Move> focus_move) {
  return (steps.rng.percent(75) && steps.play(focus_move)) || steps.play(random_move(steps.position(), steps.rng));
}

Case case_generator::visit(PositionGenerator generator, Rng& rng) {
  const Situation situation = generate(generator, rng);
  const bool goes_on = generator == situation::last_move || generator == situation::false_castling || rng.percent(45);
  CaseBuilder steps(rng);
  steps.arrive_at(situation.position, rng.pick({0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4}), goes_on ? 1 : 0);
  if (rng.one_in(10))
    steps.count_nodes(situation.position.board.count() <= 7 && rng.one_in(3) ? 3 : rng.pick({1, 2, 2, 2}));
  // Long lists of moves on several plies can overrun a stack that the plies share.
  if (generator == situation::crowd && rng.one_in(3)) steps.count_nodes(3);
  if (!goes_on || !rng.one_in(3)) steps.ask_all();
  const bool may_be_dead = generator == situation::small_material || generator == situation::cornered;
  if (generator == situation::pawn_wall || rng.one_in(may_be_dead ? 3 : 300))
    for (const Colour player : colours) steps.add(Step::can_mate(player));
  if (!goes_on) return steps.finish();

  int played = play_focus_move_or_random(steps, situation.focus_move) ? 1 : 0;
  steps.ask_all();
  // One more ply for each player shows what the first left behind.
  while (played > 0 && played < 3 && rng.one_in(4) && steps.play(random_move(steps.position(), rng))) {
    ++played;
    steps.ask_all();
  }
  if (played > 0 && rng.one_in(3)) {
    // Perft makes moves of its own, and may use the place where the last one is kept.
    if (rng.one_in(8)) steps.count_nodes(2);
    for (; played > 0; --played) steps.undo();
    steps.ask_all();
  }
  return steps.finish();
}

Case case_generator::wait(Rng& rng) {
  using namespace situation;
  const Situation start = generate(
      rng.pick<PositionGenerator>({en_passant, en_passant, en_passant, en_passant_and_castling, castling, pawn_steps}),
      rng);
  CaseBuilder steps(rng);
  steps.arrive_at(start.position, rng.below(2), 2);
  for (int ply = 0; ply < 2; ++ply) {
    std::optional<Move> move = random_move(steps.position(), rng);
    for (int tries = 0; tries < 3 && move && start.focus_move && move->from == start.focus_move->from; ++tries)
      move = random_move(steps.position(), rng);
    steps.play(move);
    if (ply == 1 || rng.one_in(3)) steps.ask_all();
  }
  if (rng.one_in(3) && steps.undo() && steps.undo()) steps.ask_all();
  return steps.finish();
}

Case case_generator::play_and_undo(Rng& rng) {
  const Situation situation = stateful_situation(rng);
  CaseBuilder steps(rng);
  const int plies_after = rng.below(3);
  steps.arrive_at(situation.position, rng.below(3), plies_after);
  const std::size_t depth_of_key = steps.game().moves().size();
  for (int commands = rng.between(2, 12); commands > 0; --commands) {
    const bool at_key = steps.game().moves().size() == depth_of_key;
    const bool undone = rng.percent(at_key ? 20 : 50) && steps.undo();
    if (!undone && !play_focus_move_or_random(steps, at_key ? situation.focus_move : std::nullopt)) steps.undo();
    if (rng.percent(undone ? 50 : 15)) steps.ask_all();
  }
  steps.undo();
  if (rng.one_in(8)) steps.count_nodes(2);
  steps.ask_all();
  return steps.finish();
}

Case case_generator::siblings(Rng& rng) {
  const Situation situation = rng.one_in(3) ? generate(situation::pawn_steps, rng) : stateful_situation(rng);
  CaseBuilder steps(rng);
  steps.arrive_at(situation.position, rng.below(2), 1);
  for (int tries = rng.between(3, 8); tries > 0 && steps.play(random_move(steps.position(), rng)); --tries) {
    steps.undo();
    steps.add(Step::ask(Request::Fen));
  }
  steps.ask_all();
  return steps.finish();
}

Case case_generator::aftermath(Rng& rng) {
  Situation situation = stateful_situation(rng);
  for (bool wants_castling = rng.one_in(3); wants_castling;) {
    situation = generate(situation::castling, rng);
    wants_castling = !is_legal(situation.position, *situation.focus_move);
  }
  // A queen finds a check almost anywhere.
  PositionBuilder armed(situation.position, rng);
  armed.put_anywhere({armed.them, Kind::Queen});
  if (const auto with_queen = armed.finish_with(0, situation.focus_move);
      with_queen && !is_in_check(with_queen->position))
    situation = *with_queen;
  CaseBuilder steps(rng);
  steps.arrive_at(situation.position, 0, 4);
  if (play_focus_move_or_random(steps, situation.focus_move) && !rng.one_in(3)) steps.undo();
  const MoveWeight forcing = [](const Position& position, Move move) {
    if (position.board.piece_on(move.from).kind == Kind::King) return 1;
    return is_legal(position, move) && is_in_check(play(position, move)) ? 60 : 3;
  };
  for (int plies = rng.between(2, 4); plies > 0 && steps.play(random_move(steps.position(), rng, forcing)); --plies)
    if (plies == 1 || is_in_check(steps.position())) steps.ask_all();
  steps.add(Step::ask(Request::Moves));
  return steps.finish();
}

Case case_generator::lose_rights(PositionGenerator generator, Rng& rng) {
  const Situation situation = generate(generator, rng);
  CaseBuilder steps(rng);
  steps.arrive_at(situation.position, 0, 1);
  if (rng.one_in(12)) steps.count_nodes(situation.position.board.count() <= 6 ? rng.between(2, 3) : 2);
  play_focus_move_or_random(steps, situation.focus_move);
  for (int plies = rng.pick({0, 1, 2, 3, 3, 4, 4, 8}); plies > 0; --plies) {
    if (rng.one_in(5)) steps.ask_all();
    if (rng.one_in(2)) steps.add(Step::ask(Request::Moves));
    if (rng.one_in(8) || !steps.play(homecoming(steps.game(), rng)))
      steps.play(
          random_move(steps.position(), rng, rng.one_in(2) ? move_weight::favour_special : move_weight::reversible));
  }
  steps.ask_all();
  // Each player's rights show only on that player's turn.
  if (rng.one_in(2) && steps.play(random_move(steps.position(), rng, move_weight::reversible))) steps.ask_all();
  return steps.finish();
}

Case case_generator::deep_perft(Rng& rng) {
  while (true) {
    // From before a double step, other orders of moves reach the same board with no en passant.
    const int plies_before = rng.below(2);
    const Situation target = rng.one_in(8) ? generate(situation::cramped_castling, rng) : stateful_situation(rng);
    CaseBuilder approach(rng);
    approach.arrive_at(target.position, plies_before);
    const Position position = approach.game().start();
    Position waiting = position;
    waiting.to_move = opponent(position.to_move);
    const std::size_t two_plies = candidate_moves(position).size() * candidate_moves(waiting).size();
    if (two_plies > 120) continue;
    CaseBuilder steps(rng);
    steps.set_up(position);
    steps.count_nodes(two_plies <= 60 ? 5 : 4);
    steps.ask_all();
    return steps.finish();
  }
}

Case case_generator::fan_out(Rng& rng) {
  using namespace situation;
  const Situation start = rng.one_in(2)
                              ? stateful_situation(rng)
                              : generate(rng.pick<PositionGenerator>({scattered, scattered, pins, discovery}), rng);
  CaseBuilder steps(rng);
  steps.arrive_at(start.position, rng.below(2), 1);
  const Position root = steps.position();
  for (const Move move : candidate_moves(root)) {
    if (!steps.play(move)) continue;
    if (is_special(root, move) || rng.one_in(8)) steps.add(Step::ask(Request::Fen));
    steps.add(Step::ask(Request::Moves));
    steps.undo();
  }
  steps.add(Step::ask(Request::Moves));
  return steps.finish();
}

}  // namespace arbiter
