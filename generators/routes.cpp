#include "generators/routes.hpp"

#include <algorithm>

#include "generators/candidates.hpp"
#include "generators/plots.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

// How much nearer a move brings the king and the rooks to where they could once castle from.
int homing_of(const Line& line, Move move) {
  const Position& position = line.position();
  const Colour player = position.to_move;
  const Kind kind = position.board.piece_on(move.from).kind;
  const auto gain = [&](Square home) {
    const auto distance = [&](Square square) { return std::max(files_apart(square, home), ranks_apart(square, home)); };
    return distance(move.from) - distance(move.to);
  };
  if (kind == Kind::King) return 4 * gain(line.start().board.king(player));
  int homing = move.from.rank() == own_rank(player, 1) ? 1 : 0;  // It may be in the way.
  if (move.to.rank() == own_rank(player, 1)) homing = -1;
  for (const Wing wing : wings) {
    if (kind != Kind::Rook || !line.start().castling.has(player, wing)) continue;
    const Square home = line.start().castling.rook(player, wing);
    if (move.from == home || move.to == home) return move.to == home ? 6 : -6;
  }
  return homing;
}

// A player who has lost a right heads for home, where an engine that missed the loss would castle.
std::optional<Move> homecoming(const Line& line, Dice& dice) {
  const Position& position = line.position();
  const auto is_lost = [&](Wing wing) {
    return line.start().castling.has(position.to_move, wing) && !position.castling.has(position.to_move, wing);
  };
  if (std::ranges::none_of(wings, is_lost)) return std::nullopt;
  std::vector<Move> moves = candidate_moves(position);
  dice.shuffle(moves);
  std::ranges::stable_sort(moves, std::greater(), [&](Move move) { return homing_of(line, move); });
  const auto best = std::ranges::find_if(moves, [&](Move move) { return is_legal(position, move); });
  return best == moves.end() ? std::nullopt : std::optional(*best);
}

}  // namespace

Situation stateful_situation(Dice& dice) {
  using namespace situation;
  return compose(dice.pick<Composer>({en_passant, en_passant, castling, castling, rights_at_stake, rights_at_stake,
                                      promotion, promotion, pawn_steps, last_move, small_material, checks, castling_960,
                                      rights_at_stake_960}),
                 dice);
}

bool play_key_or_lively(CaseScript& script, std::optional<Move> key) {
  return (script.dice.percent(75) && script.play(key)) || script.play(random_move(script.position(), script.dice));
}

Case plot::visit(Composer composer, Dice& dice) {
  const Situation situation = compose(composer, dice);
  const bool goes_on = composer == situation::last_move || composer == situation::false_castling || dice.percent(45);
  CaseScript script(dice);
  script.arrive_at(situation.position, dice.pick({0, 0, 0, 0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 4}), goes_on ? 1 : 0);
  if (dice.one_in(10))
    script.count_nodes(situation.position.board.count() <= 7 && dice.one_in(3) ? 3 : dice.pick({1, 2, 2, 2}));
  // Long lists of moves on several plies can overrun a stack that the plies share.
  if (composer == situation::crowd && dice.one_in(3)) script.count_nodes(3);
  if (!goes_on || !dice.one_in(3)) script.examine();
  const bool may_be_dead = composer == situation::small_material || composer == situation::cornered;
  if (composer == situation::pawn_wall || dice.one_in(may_be_dead ? 3 : 300))
    for (const Colour player : colours) script.add(Step::can_mate(player));
  if (!goes_on) return script.finish();

  int played = play_key_or_lively(script, situation.key) ? 1 : 0;
  script.examine();
  // One more ply for each player shows what the first left behind.
  while (played > 0 && played < 3 && dice.one_in(4) && script.play(random_move(script.position(), dice))) {
    ++played;
    script.examine();
  }
  if (played > 0 && dice.one_in(3)) {
    // Perft makes moves of its own, and may use the place where the last one is kept.
    if (dice.one_in(8)) script.count_nodes(2);
    for (; played > 0; --played) script.undo();
    script.examine();
  }
  return script.finish();
}

Case plot::wait(Dice& dice) {
  using namespace situation;
  const Situation start = compose(
      dice.pick<Composer>({en_passant, en_passant, en_passant, en_passant_and_castling, castling, pawn_steps}), dice);
  CaseScript script(dice);
  script.arrive_at(start.position, dice.below(2), 2);
  for (int ply = 0; ply < 2; ++ply) {
    std::optional<Move> move = random_move(script.position(), dice);
    for (int tries = 0; tries < 3 && move && start.key && move->from == start.key->from; ++tries)
      move = random_move(script.position(), dice);
    script.play(move);
    if (ply == 1 || dice.one_in(3)) script.examine();
  }
  if (dice.one_in(3) && script.undo() && script.undo()) script.examine();
  return script.finish();
}

Case plot::play_and_undo(Dice& dice) {
  const Situation situation = stateful_situation(dice);
  CaseScript script(dice);
  script.arrive_at(situation.position, dice.below(3), dice.below(3));
  const std::size_t depth_of_key = script.line().moves().size();
  for (int commands = dice.between(2, 12); commands > 0; --commands) {
    const bool at_key = script.line().moves().size() == depth_of_key;
    const bool undone = dice.percent(at_key ? 20 : 50) && script.undo();
    if (!undone && !play_key_or_lively(script, at_key ? situation.key : std::nullopt)) script.undo();
    if (dice.percent(undone ? 50 : 15)) script.examine();
  }
  script.undo();
  if (dice.one_in(8)) script.count_nodes(2);
  script.examine();
  return script.finish();
}

Case plot::siblings(Dice& dice) {
  const Situation situation = dice.one_in(3) ? compose(situation::pawn_steps, dice) : stateful_situation(dice);
  CaseScript script(dice);
  script.arrive_at(situation.position, dice.below(2), 1);
  for (int tries = dice.between(3, 8); tries > 0 && script.play(random_move(script.position(), dice)); --tries) {
    script.undo();
    script.add(Step::ask(Request::Fen));
  }
  script.examine();
  return script.finish();
}

Case plot::aftermath(Dice& dice) {
  Situation situation = stateful_situation(dice);
  for (bool wants_castling = dice.one_in(3); wants_castling;) {
    situation = compose(situation::castling, dice);
    wants_castling = !is_legal(situation.position, *situation.key);
  }
  // A queen finds a check almost anywhere.
  Sketch armed(situation.position, dice);
  armed.put_anywhere({armed.them, Kind::Queen});
  if (const auto with_queen = armed.finish_with(0, situation.key); with_queen && !is_in_check(with_queen->position))
    situation = *with_queen;
  CaseScript script(dice);
  script.arrive_at(situation.position, 0, 4);
  if (play_key_or_lively(script, situation.key) && !dice.one_in(3)) script.undo();
  const Taste forcing = [](const Position& position, Move move) {
    if (position.board.piece_on(move.from).kind == Kind::King) return 1;
    return is_legal(position, move) && is_in_check(play(position, move)) ? 60 : 3;
  };
  for (int plies = dice.between(2, 4); plies > 0 && script.play(random_move(script.position(), dice, forcing)); --plies)
    if (plies == 1 || is_in_check(script.position())) script.examine();
  script.add(Step::ask(Request::Moves));
  return script.finish();
}

Case plot::lose_rights(Composer composer, Dice& dice) {
  const Situation situation = compose(composer, dice);
  CaseScript script(dice);
  script.arrive_at(situation.position, 0, 1);
  if (dice.one_in(12)) script.count_nodes(situation.position.board.count() <= 6 ? dice.between(2, 3) : 2);
  play_key_or_lively(script, situation.key);
  for (int plies = dice.pick({0, 1, 2, 3, 3, 4, 4, 8}); plies > 0; --plies) {
    if (dice.one_in(5)) script.examine();
    if (dice.one_in(2)) script.add(Step::ask(Request::Moves));
    if (dice.one_in(8) || !script.play(homecoming(script.line(), dice)))
      script.play(random_move(script.position(), dice, dice.one_in(2) ? taste::lively : taste::reversible));
  }
  script.examine();
  // Each player's rights show only on that player's turn.
  if (dice.one_in(2) && script.play(random_move(script.position(), dice, taste::reversible))) script.examine();
  return script.finish();
}

Case plot::deep_perft(Dice& dice) {
  while (true) {
    // From before a double step, other orders of moves reach the same board with no en passant.
    CaseScript approach(dice);
    approach.arrive_at(
        (dice.one_in(8) ? compose(situation::cramped_castling, dice) : stateful_situation(dice)).position,
        dice.below(2));
    const Position position = approach.line().start();
    Position waiting = position;
    waiting.to_move = opponent(position.to_move);
    const std::size_t two_plies = candidate_moves(position).size() * candidate_moves(waiting).size();
    if (two_plies > 120) continue;
    CaseScript script(dice);
    script.set_up(position);
    script.count_nodes(two_plies <= 60 ? 5 : 4);
    script.examine();
    return script.finish();
  }
}

Case plot::fan_out(Dice& dice) {
  using namespace situation;
  const Situation start = dice.one_in(2) ? stateful_situation(dice)
                                         : compose(dice.pick<Composer>({scattered, scattered, pins, discovery}), dice);
  CaseScript script(dice);
  script.arrive_at(start.position, dice.below(2), 1);
  const Position root = script.position();
  for (const Move move : candidate_moves(root)) {
    if (!script.play(move)) continue;
    if (is_special(root, move) || dice.one_in(8)) script.add(Step::ask(Request::Fen));
    script.add(Step::ask(Request::Moves));
    script.undo();
  }
  script.add(Step::ask(Request::Moves));
  return script.finish();
}

}  // namespace arbiter
