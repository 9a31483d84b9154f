// A position that has been repeated, and then one that could be taken for it.
#include <algorithm>
#include <functional>

#include "generators/histories.hpp"
#include "generators/plots.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

// Its moves, given a move for each player that can be taken back, to wait with.
using Itinerary = std::function<std::vector<Move>(Move our_wait, Move their_wait)>;

// Empty if a move but the last cannot be played.
std::optional<Case> after_repeating(Sketch& sketch, const Itinerary& itinerary) {
  Dice& dice = sketch.dice;
  const std::optional<Situation> start = sketch.finish_with(dice.below(3));
  const auto waits = start ? step_out(start->position, dice) : std::nullopt;
  if (!waits) return std::nullopt;
  const std::vector<Move> moves = itinerary(waits->front(), waits->back());
  CaseScript script(dice);
  script.set_up(start->position);
  repeat_position(script, dice.pick({1, 1, 3}), 1);
  if (!std::ranges::all_of(std::span(moves).first(moves.size() - 1), [&](Move move) { return script.play(move); }))
    return std::nullopt;
  script.ask_about_draws();
  script.play(moves.back());
  script.examine();
  return script.finish();
}

// Two men change places, round the corners of a parallelogram. That repeats the position only if they are alike.
std::optional<Case> swap_two_men(Dice& dice) {
  Sketch sketch(dice);
  const Kind kind = dice.officer();
  const Direction out = dice.pick(steps_of(kind));
  const Direction across = dice.pick(steps_of(kind));
  const Square first = dice.square();
  const std::array yard{first, first + out, first + out + across, first + across};
  const bool are_enemies = dice.one_in(2);
  const Kind other = kind == Kind::Knight || !dice.one_in(are_enemies ? 4 : 2)
                         ? kind
                         : dice.pick({Kind::Queen, Kind::Queen, Kind::King});
  if (!std::ranges::all_of(yard, &Square::is_on_board) || !sketch.put(yard[0], {sketch.us, kind})) return std::nullopt;
  if (!sketch.put(yard.at(are_enemies ? 2 : 1), {are_enemies ? sketch.them : sketch.us, other})) return std::nullopt;
  for (const Square square : yard) sketch.keep_free(square);
  return after_repeating(sketch, [&](Move /*our_wait*/, Move wait) -> std::vector<Move> {
    if (are_enemies) return {{yard[0], yard[1]}, {yard[2], yard[3]}, {yard[1], yard[2]}, {yard[3], yard[0]}};
    return {{yard[0], yard[3]}, wait, {yard[1], yard[0]}, reversed(wait),
            {yard[3], yard[2]}, wait, {yard[2], yard[1]}, reversed(wait)};
  });
}

// A piece goes round three sides, and the way home along the fourth may be blocked: then it cannot be announced.
std::optional<Case> go_round(Dice& dice) {
  Sketch sketch(dice);
  const Kind kind = dice.pick({Kind::Bishop, Kind::Rook, Kind::Queen});
  const Direction out = dice.pick(steps_of(kind));
  const Direction step = dice.pick(steps_of(kind));
  const int length = dice.between(2, 4);
  const Direction across{step.files * length, step.ranks * length};
  const Square home = dice.square();
  const std::array yard{home, home + out, home + out + across, home + across};
  if (!std::ranges::all_of(yard, &Square::is_on_board)) return std::nullopt;
  sketch.put(home, {sketch.them, kind});
  for (const Square square : yard) sketch.keep_free(square);
  if (!dice.one_in(3)) sketch.put(home + step, {dice.colour(), dice.any_but_king()});
  return after_repeating(sketch, [&](Move wait, Move /*their_wait*/) -> std::vector<Move> {
    return {wait, {yard[0], yard[1]}, reversed(wait), {yard[1], yard[2]},
            wait, {yard[2], yard[3]}, reversed(wait), {yard[3], yard[0]}};
  });
}

// Two like men make opposite moves, which cancel in a key that is a sum or counts men by rank or file.
std::optional<Case> shift_two_men(Dice& dice) {
  Sketch sketch(dice);
  const Piece piece{sketch.us, dice.officer()};
  const Direction step = dice.pick(steps_of(piece.kind));
  const Square first = dice.square();
  const Square second = dice.square();
  const std::array<Move, 2> shifts{{{first, first + step}, {second + step, second}}};
  for (const Move move : shifts) {
    if (!sketch.is_free(move.to) || !sketch.put(move.from, piece)) return std::nullopt;
    sketch.keep_free(move.to);
  }
  return after_repeating(sketch, [&](Move /*our_wait*/, Move wait) -> std::vector<Move> {
    return {shifts[0], wait, shifts[1], reversed(wait)};
  });
}

}  // namespace

Case plot::near_repetition(Dice& dice) {
  const auto attempt = dice.pick({swap_two_men, swap_two_men, swap_two_men, go_round, shift_two_men});
  while (true)
    if (std::optional<Case> found = attempt(dice)) return *found;
}

}  // namespace arbiter
