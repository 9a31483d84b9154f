// Engines look lines up in tables, where one entry in thousands can be wrong. So every line gets the same chance.
#include <arbiter/internal/geometry.hpp>

#include "generators/games/case_builder.hpp"
#include "generators/games/case_generators.hpp"

namespace arbiter {
namespace {

struct Stretch {
  Square near;
  Square far;
  Direction step{};
  std::vector<Square> between{};
};

Stretch any_stretch(Rng& rng) {
  Stretch stretch;
  while (stretch.near == stretch.far || !share_line(stretch.near, stretch.far)) {
    stretch.near = rng.square();
    stretch.far = rng.square();
  }
  stretch.step = step_towards(stretch.near, stretch.far);
  for (Square square = stretch.near + stretch.step; square != stretch.far; square = square + stretch.step)
    stretch.between.push_back(square);
  return stretch;
}

// With an enemy line piece at the far end, and perhaps one man in its way.
Stretch aim_along_a_line(PositionBuilder& builder, std::optional<Piece> shield) {
  Rng& rng = builder.rng;
  Stretch stretch = any_stretch(rng);
  builder.put(stretch.far, {builder.them, line_piece_for(stretch.step, rng)});
  if (shield && !stretch.between.empty()) builder.put(rng.pick(stretch.between), *shield);
  for (const Square square : stretch.between) builder.keep_free(square);
  return stretch;
}

// The check can be met on each square of its line.
std::optional<Situation> check_along_a_line(Rng& rng) {
  PositionBuilder builder(rng);
  Stretch stretch = aim_along_a_line(builder, std::nullopt);
  builder.put(stretch.near, {builder.us, Kind::King});
  stretch.between.push_back(stretch.far);
  for (const Square square : stretch.between) builder.put_attacker(square, {builder.us, rng.officer()});
  return builder.finish_with(0);
}

std::optional<Situation> pin_along_a_line(Rng& rng) {
  PositionBuilder builder(rng);
  const Stretch stretch = aim_along_a_line(builder, Piece{builder.us, rng.one_in(2) ? Kind::Queen : rng.officer()});
  builder.put(stretch.near, {builder.us, Kind::King});
  return builder.finish_with(0);
}

// The line ends beside the king, and men that need no line guard other squares there.
std::optional<Situation> guard_along_a_line(Rng& rng) {
  PositionBuilder builder(rng);
  const Stretch stretch =
      aim_along_a_line(builder, rng.one_in(4) ? std::optional(Piece{rng.colour(), rng.any_but_king()}) : std::nullopt);
  const Square king = stretch.near + rng.pick(all_steps);
  if (!builder.put(king, {builder.us, Kind::King})) return std::nullopt;
  builder.keep_free(stretch.near);
  if (const Square flight = king + rng.pick(all_steps); flight.is_on_board())
    builder.put_attacker(flight, {builder.them, rng.pick({Kind::Knight, Kind::Knight, Kind::Pawn, Kind::King})});
  return builder.finish_with(0);
}

// A table of attacks is indexed by all the men on a piece's lines, those behind the first included.
std::optional<Situation> crowded_lines(Rng& rng) {
  PositionBuilder builder(rng);
  const Square centre = rng.square();
  const Kind kind = rng.pick({Kind::Bishop, Kind::Rook, Kind::Queen});
  builder.put(centre, {builder.us, kind});
  const int sparseness = rng.between(2, 6);
  for (const Direction step : steps_of(kind))
    for (Square square = centre + step; square.is_on_board(); square = square + step)
      if (rng.one_in(sparseness)) builder.put(square, {rng.colour(), rng.any_but_king()});
  return builder.finish_with(0);
}

}  // namespace

Case case_generator::lines(Rng& rng) {
  CaseBuilder steps(rng);
  for (const PositionGenerator generator : {check_along_a_line, pin_along_a_line, guard_along_a_line, crowded_lines,
                                            check_along_a_line, pin_along_a_line, guard_along_a_line}) {
    steps.set_up(generate(generator, rng).position);
    steps.add(Step::ask(Request::Moves));
    if (generator == check_along_a_line) steps.add(Step::ask(Request::Check));
  }
  return steps.finish();
}

}  // namespace arbiter
