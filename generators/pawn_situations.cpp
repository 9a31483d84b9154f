#include "generators/situations.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

// Puts a king and an enemy line piece on a line that the move opens, closes or keeps.
void complicate(Sketch& sketch, Move move, std::initializer_list<Square> squares_at_stake) {
  Dice& dice = sketch.dice;
  for (const Colour king : {sketch.us, sketch.them}) {
    if (!dice.percent(king == sketch.us ? 65 : 30)) continue;
    const Square square = dice.pick(squares_at_stake);
    // The rank and the line of the move itself are where the rare cases lie.
    Direction step = dice.pick(all_steps);
    if (dice.one_in(4)) step = {dice.pick({-1, 1}), 0};
    if (dice.one_in(8)) step = step_towards(move.to, move.from);
    sketch.put_on_line_through(square, step, king);
  }
}

// Men that a careless engine takes for a capturer or a victim.
void add_en_passant_decoys(Sketch& sketch, Square target) {
  Dice& dice = sketch.dice;
  const int other_file = dice.below(8);
  if (dice.one_in(5)) {
    sketch.put(sketch.at(other_file, 5), {sketch.them, Kind::Pawn});
    sketch.put(sketch.at(other_file + dice.pick({-1, 1}), 5), {sketch.us, Kind::Pawn});
  }
  if (dice.one_in(6)) sketch.put_attacker(target, {sketch.us, dice.pick({Kind::King, dice.officer()})});
  if (dice.one_in(10)) sketch.put(sketch.at(other_file, 5), {dice.colour(), dice.any_but_king()});
  // Another capture by a pawn, onto the same file.
  if (dice.one_in(8)) {
    const int rank = dice.pick({3, 4, 5, 7, 8});
    sketch.put(sketch.at(target.file(), rank), {sketch.them, dice.any_but_king()});
    sketch.put(sketch.at(target.file() + dice.pick({-1, 1}), rank - 1), {sketch.us, Kind::Pawn});
  }
  // Across the edge of the board.
  for (int rank = 4; rank <= 6; ++rank)
    if (target.file() % 7 == 0 && dice.percent(40))
      sketch.put(sketch.at(7 - target.file(), rank), {sketch.us, Kind::Pawn});
}

}  // namespace

std::optional<Situation> situation::en_passant(Dice& dice) {
  Sketch sketch(dice);
  const int file = dice.below(8);
  const int side = file == 0 ? 1 : file == 7 ? -1 : dice.pick({-1, 1});
  const Square victim = sketch.at(file, 5);
  const Square origin = sketch.at(file, 7);
  const Move capture{sketch.at(file + side, 5), sketch.at(file, 6)};
  if (!sketch.put(capture.from, {sketch.us, Kind::Pawn})) return std::nullopt;
  sketch.put(victim, {sketch.them, Kind::Pawn});
  sketch.keep_free(capture.to);
  sketch.keep_free(origin);
  sketch.position.en_passant_target = capture.to;
  if (dice.one_in(4)) sketch.put(sketch.at(file - side, 5), {sketch.us, Kind::Pawn});

  // A pin of the capturer, along any line. Or the double step gave check, by itself or by uncovering a line.
  if (dice.one_in(3))
    sketch.put_on_line_through(capture.from, dice.one_in(4) ? Direction{0, dice.pick({-1, 1})} : dice.pick(all_steps),
                               sketch.us);
  else if (dice.one_in(4))
    sketch.put(sketch.at(file + dice.pick({-1, 1}), 4), {sketch.us, Kind::King});
  else if (dice.one_in(8))
    sketch.put_on_line_through(origin, dice.pick(all_steps), sketch.us);
  if (dice.one_in(10)) sketch.put(sketch.at(file + dice.pick({-1, 1}), 7), {sketch.them, Kind::King});
  // Or it blocked a check.
  if (dice.one_in(10)) sketch.put_on_line_through(victim, dice.pick(all_steps), sketch.them);
  // The capture opens two lines to the other king at once.
  if (dice.one_in(14) && sketch.put(sketch.at(file + side, dice.pick({4, 6, 6})), {sketch.them, Kind::King}))
    for (const Square opened : {capture.from, victim}) {
      sketch.put_on_line_through(opened, {}, sketch.them);
      sketch.put_attacker(opened, {sketch.them, dice.officer()});
    }
  complicate(sketch, capture, {capture.from, capture.from, victim, capture.to});
  add_en_passant_decoys(sketch, capture.to);
  // Only the decoys are left.
  if (dice.one_in(file % 7 == 0 ? 4 : 16)) sketch.position.board.clear(capture.from);
  // A man that cannot capture stands in the capturer's place.
  if (dice.one_in(16))
    sketch.position.board.put(capture.from,
                              dice.one_in(3) ? Piece{sketch.us, dice.officer()} : Piece{sketch.them, Kind::Pawn});
  // The same men, with no double step just made.
  if (dice.one_in(12)) sketch.position.en_passant_target = std::nullopt;
  return sketch.finish(capture);
}

std::optional<Situation> situation::promotion(Dice& dice) {
  Sketch sketch(dice);
  const int file = dice.below(8);
  const int side = dice.between(-1, 1);
  const Move move{sketch.at(file, 7), sketch.at(file + side, 8), dice.officer()};
  if (!move.to.is_on_board()) return std::nullopt;
  sketch.put(move.from, {sketch.us, Kind::Pawn});
  if (side == 0 && !dice.one_in(10))
    sketch.keep_free(move.to);
  else
    sketch.put(move.to, {sketch.them, dice.officer()});
  for (const int beside : {-1, 0, 1})
    if (dice.one_in(4))
      sketch.put(sketch.at(file + beside, 8), {dice.one_in(5) ? sketch.us : sketch.them, dice.officer()});
  if (dice.one_in(5)) sketch.put(sketch.at(file + dice.pick({-2, -1, 1, 2}), 7), {sketch.us, Kind::Pawn});
  if (file % 7 == 0 && dice.one_in(3))
    sketch.put(sketch.at(7 - file, dice.between(7, 8)), {sketch.them, dice.officer()});

  // The new piece gives check, perhaps back through the square that the pawn left.
  if (dice.one_in(3)) {
    const Direction step = dice.pick(steps_of(*move.promotion));
    if (move.promotion == Kind::Knight)
      sketch.put(move.to + step, {sketch.them, Kind::King});
    else
      sketch.put_along(move.to, step, {sketch.them, Kind::King});
  }
  // The piece to be captured gives check.
  if (const auto victim = sketch.position.board.at(move.to); victim && dice.one_in(4)) {
    const Direction step = dice.pick(steps_of(victim->kind));
    if (victim->kind == Kind::Knight)
      sketch.put(move.to + step, {sketch.us, Kind::King});
    else
      sketch.put_along(move.to, step, {sketch.us, Kind::King});
  }
  if (dice.percent(70)) complicate(sketch, move, {move.from, move.from, move.to});
  return sketch.finish(move);
}

std::optional<Situation> situation::pawn_steps(Dice& dice) {
  Sketch sketch(dice);
  const int file = dice.below(8);
  const int rank = dice.percent(60) ? 2 : dice.between(3, 6);
  const Square from = sketch.at(file, rank);
  const Move move{from, dice.percent(60) ? sketch.at(file, rank + (rank == 2 ? dice.pick({1, 2, 2}) : 1))
                                         : sketch.at(file + dice.pick({-1, 1}), rank + 1)};
  if (!move.to.is_on_board()) return std::nullopt;
  sketch.put(from, {sketch.us, Kind::Pawn});
  if (move.to.file() != file) sketch.put(move.to, {sketch.them, dice.any_but_king()});
  // Men on the squares around, and on those that wrap round the edge.
  for (int i = dice.below(4); i > 0; --i) {
    const Square near = sketch.at((file + dice.between(-1, 1) + 8) % 8, std::min(8, rank + dice.between(-1, 2)));
    sketch.put(near, {dice.one_in(4) ? sketch.us : sketch.them, dice.one_in(2) ? Kind::Pawn : dice.pick(kinds)});
  }
  if (dice.percent(70)) complicate(sketch, move, {from, from, move.to, move.to, sketch.at(file, rank + 1)});
  return sketch.finish(move);
}

// A check that a pawn's step could block.
std::optional<Situation> situation::pawn_block(Dice& dice) {
  Sketch sketch(dice);
  const int file = dice.below(8);
  const int rank = dice.pick({2, 2, 2, 4, 7});
  const Move move{sketch.at(file, rank), sketch.at(file, rank == 2 ? 4 : rank + 1),
                  rank == 7 ? std::optional(dice.officer()) : std::nullopt};
  sketch.put(move.from, {sketch.us, Kind::Pawn});
  if (rank == 2 && dice.one_in(6)) sketch.put(sketch.at(file, 3), {dice.colour(), dice.any_but_king()});
  sketch.keep_free(move.to);
  sketch.put_on_line_through(move.to, dice.pick(all_steps), sketch.us);
  if (rank == 2 && dice.one_in(3)) sketch.put(move.to + Direction{dice.pick({-1, 1}), 0}, {sketch.them, Kind::Pawn});
  return sketch.finish(move);
}

}  // namespace arbiter
