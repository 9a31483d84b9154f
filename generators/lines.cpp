// Engines look lines up in tables, where one entry in thousands can be wrong. So every line gets the same chance.
#include "generators/plots.hpp"
#include "generators/script.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

struct Stretch {
  Square near;
  Square far;
  Direction step{};
  std::vector<Square> between{};
};

Stretch any_stretch(Dice& dice) {
  Stretch stretch;
  while (stretch.near == stretch.far || !share_line(stretch.near, stretch.far)) {
    stretch.near = dice.square();
    stretch.far = dice.square();
  }
  stretch.step = step_towards(stretch.near, stretch.far);
  for (Square square = stretch.near + stretch.step; square != stretch.far; square = square + stretch.step)
    stretch.between.push_back(square);
  return stretch;
}

// With an enemy line piece at the far end, and perhaps one man in its way.
Stretch aim_along_a_line(Sketch& sketch, std::optional<Piece> shield) {
  Dice& dice = sketch.dice;
  Stretch stretch = any_stretch(dice);
  sketch.put(stretch.far, {sketch.them, line_piece_for(stretch.step, dice)});
  if (shield && !stretch.between.empty()) sketch.put(dice.pick(stretch.between), *shield);
  for (const Square square : stretch.between) sketch.keep_free(square);
  return stretch;
}

// The check can be met on each square of its line.
std::optional<Situation> check_along_a_line(Dice& dice) {
  Sketch sketch(dice);
  Stretch stretch = aim_along_a_line(sketch, std::nullopt);
  sketch.put(stretch.near, {sketch.us, Kind::King});
  stretch.between.push_back(stretch.far);
  for (const Square square : stretch.between) sketch.put_attacker(square, {sketch.us, dice.officer()});
  return sketch.finish_with(0);
}

std::optional<Situation> pin_along_a_line(Dice& dice) {
  Sketch sketch(dice);
  const Stretch stretch = aim_along_a_line(sketch, Piece{sketch.us, dice.one_in(2) ? Kind::Queen : dice.officer()});
  sketch.put(stretch.near, {sketch.us, Kind::King});
  return sketch.finish_with(0);
}

// The line ends beside the king, and men that need no line guard other squares there.
std::optional<Situation> guard_along_a_line(Dice& dice) {
  Sketch sketch(dice);
  const Stretch stretch = aim_along_a_line(
      sketch, dice.one_in(4) ? std::optional(Piece{dice.colour(), dice.any_but_king()}) : std::nullopt);
  const Square king = stretch.near + dice.pick(all_steps);
  if (!sketch.put(king, {sketch.us, Kind::King})) return std::nullopt;
  sketch.keep_free(stretch.near);
  if (const Square flight = king + dice.pick(all_steps); flight.is_on_board())
    sketch.put_attacker(flight, {sketch.them, dice.pick({Kind::Knight, Kind::Knight, Kind::Pawn, Kind::King})});
  return sketch.finish_with(0);
}

// A table of attacks is indexed by all the men on a piece's lines, those behind the first included.
std::optional<Situation> crowded_lines(Dice& dice) {
  Sketch sketch(dice);
  const Square centre = dice.square();
  const Kind kind = dice.pick({Kind::Bishop, Kind::Rook, Kind::Queen});
  sketch.put(centre, {sketch.us, kind});
  const int sparseness = dice.between(2, 6);
  for (const Direction step : steps_of(kind))
    for (Square square = centre + step; square.is_on_board(); square = square + step)
      if (dice.one_in(sparseness)) sketch.put(square, {dice.colour(), dice.any_but_king()});
  return sketch.finish_with(0);
}

}  // namespace

Case plot::lines(Dice& dice) {
  CaseScript script(dice);
  for (const Composer composer : {check_along_a_line, pin_along_a_line, guard_along_a_line, crowded_lines,
                                  check_along_a_line, pin_along_a_line, guard_along_a_line}) {
    script.set_up(compose(composer, dice).position);
    script.add(Step::ask(Request::Moves));
    if (composer == check_along_a_line) script.add(Step::ask(Request::Check));
  }
  return script.finish();
}

}  // namespace arbiter
