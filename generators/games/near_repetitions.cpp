// A position that has been repeated, and then one that could be taken for it.
#include <algorithm>
#include <functional>

#include "generators/games/case_generators.hpp"
#include "generators/games/histories.hpp"

namespace arbiter {
namespace {

// The moves to the similar position, given a reversible move that each player can wait with.
using MovesToSimilar = std::function<std::vector<Move>(Move our_wait, Move their_wait)>;

// Empty if a move but the last cannot be played.
std::optional<Case> after_repeating(PositionBuilder& setup, const MovesToSimilar& moves_to_similar) {
  Rng& rng = setup.rng;
  const std::optional<Situation> start = setup.finish_with(rng.below(3));
  const auto waits = start ? step_out(start->position, rng) : std::nullopt;
  if (!waits) return std::nullopt;
  const std::vector<Move> moves = moves_to_similar(waits->front(), waits->back());
  CaseBuilder builder(start->position, rng);
  repeat_position(builder, rng.pick({1, 1, 3}), 1);
  if (!std::ranges::all_of(std::span(moves).first(moves.size() - 1), [&](Move move) { return builder.play(move); }))
    return std::nullopt;
  builder.ask_about_draws();
  builder.play(moves.back());
  return builder.ask_all_and_finish();
}

// Two pieces change places, round the corners of a parallelogram. That repeats the position only if they are alike.
std::optional<Case> swap_two_pieces(Rng& rng) {
  PositionBuilder builder(rng);
  const Kind kind = rng.minor_or_major();
  const Direction out = rng.pick(steps_of(kind));
  const Direction across = rng.pick(steps_of(kind));
  const Square first = rng.square();
  const std::array region{first, first + out, first + out + across, first + across};
  const bool are_enemies = rng.one_in(2);
  const Kind other = kind == Kind::Knight || !rng.one_in(are_enemies ? 4 : 2)
                         ? kind
                         : rng.pick({Kind::Queen, Kind::Queen, Kind::King});
  if (!std::ranges::all_of(region, &Square::is_on_board) || !builder.put(region[0], {builder.us, kind}))
    return std::nullopt;
  if (!builder.put(region.at(are_enemies ? 2 : 1), {are_enemies ? builder.them : builder.us, other}))
    return std::nullopt;
  for (const Square square : region) builder.keep_free(square);
  return after_repeating(builder, [&](Move /*our_wait*/, Move wait) -> std::vector<Move> {
    if (are_enemies)
      return {{region[0], region[1]}, {region[2], region[3]}, {region[1], region[2]}, {region[3], region[0]}};
    return {{region[0], region[3]}, wait, {region[1], region[0]}, reversed(wait),
            {region[3], region[2]}, wait, {region[2], region[1]}, reversed(wait)};
  });
}

// A piece goes round three sides, and the way back along the fourth may be blocked: then it cannot be announced.
std::optional<Case> go_round(Rng& rng) {
  PositionBuilder builder(rng);
  const Kind kind = rng.pick({Kind::Bishop, Kind::Rook, Kind::Queen});
  const Direction out = rng.pick(steps_of(kind));
  const Direction step = rng.pick(steps_of(kind));
  const Direction across = rng.between(2, 4) * step;
  const Square home = rng.square();
  const std::array region{home, home + out, home + out + across, home + across};
  if (!std::ranges::all_of(region, &Square::is_on_board)) return std::nullopt;
  builder.put(home, {builder.them, kind});
  for (const Square square : region) builder.keep_free(square);
  if (!rng.one_in(3)) builder.put(home + step, rng.piece_but_king());
  return after_repeating(builder, [&](Move wait, Move /*their_wait*/) -> std::vector<Move> {
    return {wait, {region[0], region[1]}, reversed(wait), {region[1], region[2]},
            wait, {region[2], region[3]}, reversed(wait), {region[3], region[0]}};
  });
}

// Two like pieces make opposite moves, which cancel in a key that is a sum or counts pieces by rank or file.
std::optional<Case> shift_two_pieces(Rng& rng) {
  PositionBuilder builder(rng);
  const Piece piece{builder.us, rng.minor_or_major()};
  const Direction step = rng.pick(steps_of(piece.kind));
  const Square first = rng.square();
  const Square second = rng.square();
  const std::array<Move, 2> shifts{{{first, first + step}, {second + step, second}}};
  for (const Move move : shifts) {
    if (!builder.is_free(move.to) || !builder.put(move.from, piece)) return std::nullopt;
    builder.keep_free(move.to);
  }
  return after_repeating(builder, [&](Move /*our_wait*/, Move wait) -> std::vector<Move> {
    return {shifts[0], wait, shifts[1], reversed(wait)};
  });
}

}  // namespace

Case case_generator::near_repetition(Rng& rng) {
  return generate(rng.pick({swap_two_pieces, swap_two_pieces, swap_two_pieces, go_round, shift_two_pieces}), rng);
}

}  // namespace arbiter
