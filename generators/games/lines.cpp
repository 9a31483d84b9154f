// Engines look lines up in tables, where one entry in thousands can be wrong. So every line gets the same chance.
#include "generators/games/case_generators.hpp"

namespace arbiter {
namespace {

struct Line {
  Square near;
  Square far;
  std::vector<Square> between{};
};

// Any part of a rank, file or diagonal, with an enemy line piece at the far end and perhaps one piece in its way.
Line put_line_piece(PositionBuilder& builder, std::optional<Piece> shield) {
  Rng& rng = builder.rng;
  Line line;
  while (line.near == line.far || !share_line(line.near, line.far)) line = {rng.square(), rng.square()};
  const Direction step = step_towards(line.near, line.far);
  for (Square square = line.near + step; square != line.far; square = square + step) line.between.push_back(square);
  builder.put(line.far, {builder.them, line_piece_for(step, rng)});
  if (shield && !line.between.empty()) builder.put(rng.pick(line.between), *shield);
  for (const Square square : line.between) builder.keep_free(square);
  return line;
}

// The check can be met on each square of its line.
std::optional<Situation> check_along_a_line(Rng& rng) {
  PositionBuilder builder(rng);
  Line line = put_line_piece(builder, std::nullopt);
  builder.put(line.near, {builder.us, Kind::King});
  line.between.push_back(line.far);
  for (const Square square : line.between) builder.put_attacker(square, {builder.us, rng.minor_or_major()});
  return builder.finish_with(0);
}

std::optional<Situation> pin_along_a_line(Rng& rng) {
  PositionBuilder builder(rng);
  const Line line = put_line_piece(builder, Piece{builder.us, rng.one_in(2) ? Kind::Queen : rng.minor_or_major()});
  builder.put(line.near, {builder.us, Kind::King});
  return builder.finish_with(0);
}

// The line ends beside the king, and a knight, pawn or king guards another square there.
std::optional<Situation> guard_along_a_line(Rng& rng) {
  PositionBuilder builder(rng);
  const Line line = put_line_piece(builder, rng.one_in(4) ? std::optional(rng.piece_but_king()) : std::nullopt);
  const Square king = line.near + rng.pick(all_steps);
  if (!builder.put(king, {builder.us, Kind::King})) return std::nullopt;
  builder.keep_free(line.near);
  if (const Square flight = king + rng.pick(all_steps); flight.is_on_board())
    builder.put_attacker(flight, {builder.them, rng.pick({Kind::Knight, Kind::Knight, Kind::Pawn, Kind::King})});
  return builder.finish_with(0);
}

// A table of attacks is indexed by all the pieces on a piece's lines, those behind the first included.
std::optional<Situation> crowded_lines(Rng& rng) {
  PositionBuilder builder(rng);
  const Square centre = rng.square();
  const Kind kind = rng.pick({Kind::Bishop, Kind::Rook, Kind::Queen});
  builder.put(centre, {builder.us, kind});
  const int sparseness = rng.between(2, 6);
  for (const Direction step : steps_of(kind))
    for (Square square = centre + step; square.is_on_board(); square = square + step)
      if (rng.one_in(sparseness)) builder.put(square, rng.piece_but_king());
  return builder.finish_with(0);
}

}  // namespace

Case case_generator::lines(Rng& rng) {
  Case test_case;
  for (const PositionGenerator generator : {check_along_a_line, pin_along_a_line, guard_along_a_line, crowded_lines,
                                            check_along_a_line, pin_along_a_line, guard_along_a_line}) {
    test_case.steps.push_back(Step::set_up(generate(generator, rng).position));
    test_case.steps.push_back(Step::ask(Request::Moves));
    if (generator == check_along_a_line) test_case.steps.push_back(Step::ask(Request::Check));
  }
  return test_case;
}

}  // namespace arbiter
