#include "generators/positions/false_escapes.hpp"

#include "generators/positions/position_builder.hpp"

namespace arbiter {
namespace {

Square king_of(const PositionBuilder& builder) { return builder.position.board.king(builder.us); }

// A square on which a piece would end a check: that of the checker, or one in between.
Square square_on_line_of_check(const PositionBuilder& builder) {
  const Square king = king_of(builder);
  const Square checker = builder.rng.pick(attackers(builder.position.board, king, builder.them));
  if (!share_line(king, checker) || builder.rng.one_in(2)) return checker;
  return king + builder.rng.between(1, king_steps_apart(king, checker)) * step_towards(king, checker);
}

void add_blocked_pawn(PositionBuilder& builder, int file, int rank) {
  if (builder.put_ours(file, rank, Kind::Pawn))
    builder.put_theirs(file, rank + 1, rank < 7 && builder.rng.percent(70) ? Kind::Pawn : Kind::Knight);
}

// It could get there only by capturing straight ahead, or by stepping aside with nothing to capture.
void add_pawn_near_check(PositionBuilder& builder) {
  const Square target = square_on_line_of_check(builder);
  const int side = builder.position.board.is_occupied(target) ? 0 : builder.rng.sign();
  builder.put(target + Direction{side, -forward(builder.us)}, {builder.us, Kind::Pawn});
}

void add_blocked_double_step(PositionBuilder& builder) {
  add_blocked_pawn(builder,
                   is_in_check(builder.position) ? square_on_line_of_check(builder).file() : builder.rng.below(8), 2);
}

// The piece that guards the checker is pinned, and still guards it (Article 3.1.3).
void pin_a_guard(PositionBuilder& builder) {
  const std::vector<Square> guards = attackers(builder.position.board, square_on_line_of_check(builder), builder.them);
  if (!guards.empty()) builder.pin(builder.rng.pick(guards));
}

void add_pinned_piece(PositionBuilder& builder) {
  const Direction step = builder.rng.pick(all_steps);
  const Square king = king_of(builder);
  if (const auto pinned = builder.put_along(king, step, {builder.us, builder.rng.any_but_king()}))
    builder.put_along(*pinned, step, {builder.them, line_piece_for(step, builder.rng)});
}

// A capture would take it round the edge of the board.
void add_pawn_on_edge(PositionBuilder& builder) {
  const int file = builder.rng.pick({0, 7});
  const int rank = builder.rng.between(3, 5);
  add_blocked_pawn(builder, file, rank);
  for (int ahead = 0; ahead <= 2; ++ahead)
    if (builder.rng.percent(60)) builder.put_theirs(7 - file, rank + ahead, Kind::Pawn);
}

void add_walled_in_bishop(PositionBuilder& builder) {
  const int file = builder.rng.pick({0, 7});
  if (builder.put_ours(file, 1, Kind::Bishop)) add_blocked_pawn(builder, file == 0 ? 1 : 6, 2);
}

}  // namespace

Position with_false_escapes(Position end, Rng& rng) {
  using Change = void (*)(PositionBuilder&);
  const bool is_mate = is_in_check(end);
  std::array<Change, 4> changes{add_blocked_double_step, add_pinned_piece,
                                is_mate ? add_pawn_near_check : add_pawn_on_edge,
                                is_mate ? pin_a_guard : add_walled_in_bishop};
  rng.shuffle(changes);
  for (const Change change : std::span(changes).first(2)) {
    for (int tries = 0; tries < 4; ++tries) {
      PositionBuilder builder(end, rng);
      change(builder);
      const Position& changed = builder.position;
      if (changed == end || !is_valid(changed) || is_in_check(changed) != is_mate || has_legal_move(changed) ||
          !situation_if_plausible(changed))
        continue;
      end = changed;
      break;
    }
  }
  return end;
}

}  // namespace arbiter
