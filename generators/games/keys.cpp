// Cases that compare hash keys, and cases with a null move.
#include "generators/games/case_generators.hpp"
#include "model/plausibility.hpp"

namespace arbiter {
namespace {

// The en passant square is what a key and a null move most often get wrong.
Situation situation_with_state(Rng& rng) {
  return rng.one_in(3) ? generate(situation::en_passant, rng) : stateful_situation(rng);
}

void ask_for_key_of(CaseBuilder& builder, const Position& position) {
  const std::optional<Position> plausible = made_plausible(position);
  if (!plausible) return;
  builder.set_up(*plausible);
  builder.ask(Request::Hash);
}

// One fact that Article 9.2.3 counts is changed, or an en passant square that it does not count is dropped.
Position with_one_change(Position position, Rng& rng) {
  const Colour colour = rng.colour();
  const Wing wing = rng.pick(wings);
  if (position.en_passant_target)
    position.en_passant_target.reset();
  else if (position.castling.has(colour, wing))
    position.castling.lose(colour, wing);
  else
    position = with_turn_passed(position);
  return position;
}

// The first and the third move change places, if they can.
void transpose(CaseBuilder& builder, const Game& game) {
  std::vector<Move> moves = game.moves();
  if (moves.size() < 3) return;
  std::swap(moves[0], moves[2]);
  builder.set_up(game.start());
  for (const Move move : moves)
    if (!builder.play(move)) break;
  builder.ask(Request::Hash);
}

}  // namespace

Case case_generator::keys(Rng& rng) {
  const Situation start = situation_with_state(rng);
  CaseBuilder builder = arrive_at(start.position, rng, rng.below(3), 1);
  builder.ask(Request::Hash);
  for (int ply = rng.pick({0, 1, 1, 1, 2, 3, 4}); ply > 0 && builder.play_or_random(start.focus_move); --ply)
    builder.ask(Request::Hash);
  const Game game = builder.game();
  builder.ask_all();
  if (rng.one_in(3))
    while (builder.undo()) builder.ask(Request::Hash);
  transpose(builder, game);
  if (game.moves().size() > 1) ask_for_key_of(builder, game.history()[game.moves().size() - 1]);
  ask_for_key_of(builder, game.position());
  ask_for_key_of(builder, with_one_change(game.position(), rng));
  return builder.finish();
}

Case case_generator::null_move(Rng& rng) {
  const Situation start = situation_with_state(rng);
  CaseBuilder builder = arrive_at(start.position, rng, rng.below(2));
  const Position before = builder.position();
  builder.ask_all();
  if (!builder.pass()) return builder.finish();
  builder.ask_all();
  int plies = 1;
  for (; plies < 3 && rng.one_in(2) && (plies == 2 && rng.one_in(3) ? builder.pass() : builder.play_random()); ++plies)
    builder.ask_all();
  if (rng.one_in(4)) {
    // `KeyChecker` needs these two to see that the key leaves out the clock.
    Position passed = with_turn_passed(before);
    for (const int clock : {0, before.halfmove_clock + 1}) {
      passed.halfmove_clock = clock;
      ask_for_key_of(builder, passed);
    }
    builder.set_up(before);
    builder.pass();
    builder.ask(Request::Hash);
    return builder.finish();
  }
  builder.undo(plies);
  builder.ask_all();
  if (builder.play_or_random(start.focus_move)) builder.ask_all();
  if (builder.undo(2)) builder.ask_all();
  return builder.finish();
}

}  // namespace arbiter
