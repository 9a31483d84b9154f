#include <algorithm>
#include <arbiter/chess960.hpp>

#include "generators/situations.hpp"
#include "oracle/castling.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

struct StartFiles {
  int queenside_rook = 0;
  int king = 4;
  int kingside_rook = 7;

  [[nodiscard]] int rook(Wing wing) const { return wing == Wing::Kingside ? kingside_rook : queenside_rook; }
};

StartFiles start_files(Variant variant, Dice& dice) {
  if (variant == Variant::Standard) return {};
  const int king = dice.between(1, 6);
  const int queenside_rook = dice.below(king);
  return {queenside_rook, king, dice.between(king + 1, 7)};
}

// The wing, if given, gets its right for sure. A rook may also stand at home without one.
void set_up_home_rank(Sketch& sketch, Colour colour, const StartFiles& files, std::optional<Wing> sure) {
  const int rank = own_rank(colour, 1);
  if (!sketch.put({files.king, rank}, {colour, Kind::King})) return;
  for (const Wing wing : wings) {
    if (wing != sure && sketch.dice.one_in(3)) continue;
    const bool placed = sketch.put({files.rook(wing), rank}, {colour, Kind::Rook});
    if (placed && (wing == sure || !sketch.dice.one_in(5)))
      sketch.position.castling.grant(colour, wing, files.rook(wing));
  }
}

std::optional<Situation> castling_in(Variant variant, Dice& dice) {
  Sketch sketch(dice);
  sketch.position.variant = variant;
  const StartFiles files = start_files(variant, dice);
  const Wing wing = dice.pick(wings);
  set_up_home_rank(sketch, sketch.us, files, wing);
  const CastlingSquares at = castling_squares(sketch.position, wing);
  const Move move = castling_move(sketch.position, wing);
  const auto [left, right] = std::minmax({at.king_from, at.king_to, at.rook_from, at.rook_to});
  const auto on_the_way = [&] { return sketch.at(dice.between(left.file(), right.file()), 1); };

  if (dice.one_in(5)) set_up_home_rank(sketch, sketch.them, files, std::nullopt);
  if (dice.percent(22)) sketch.put(on_the_way(), {dice.colour(), dice.one_in(12) ? Kind::King : dice.officer()});
  // Behind the rook in Chess960: an enemy that it shields the king from, or a second rook that X-FEN must tell apart.
  if (variant == Variant::Chess960 && dice.one_in(3))
    sketch.put_along(
        at.rook_from, step_towards(at.king_from, at.rook_from),
        dice.one_in(3) ? Piece{sketch.us, Kind::Rook} : Piece{sketch.them, dice.pick({Kind::Rook, Kind::Queen})});
  for (int file = left.file(); file <= right.file(); ++file) sketch.keep_free(sketch.at(file, 1));
  // The rest of the rank may be as full as in an opening.
  if (dice.one_in(6))
    for (int file = 0; file < 8; ++file) sketch.put(sketch.at(file, 1), {sketch.us, dice.officer()});

  for (int i = dice.pick({0, 1, 1, 1, 1, 2}); i > 0; --i) {
    const Square target = on_the_way();
    const auto attacker = sketch.put_attacker(target, {sketch.them, dice.pick(kinds)});
    if (!attacker || sketch.position.board.piece_on(*attacker).kind == Kind::King) continue;
    // Two attacks on one square must not cancel.
    if (dice.one_in(8)) sketch.put_attacker(target, sketch.position.board.piece_on(*attacker));
    // An attack that is screened off does not count. One by a pinned piece does (Article 3.1.3).
    if (dice.one_in(8) && share_line(target, *attacker))
      sketch.put(target + step_towards(target, *attacker), {dice.colour(), dice.any_but_king()});
    else if (dice.one_in(6))
      sketch.put_on_line_through(*attacker, dice.pick(all_steps), sketch.them);
  }
  // A pawn does not attack the square in front of it.
  if (dice.one_in(10)) sketch.put(on_the_way() + Direction{0, forward(sketch.us)}, {sketch.them, Kind::Pawn});
  // The rook gives check on arrival, or pins, up its file or along the rank.
  if (dice.one_in(4)) {
    const Direction step = dice.one_in(4) ? step_towards(at.king_to, at.rook_to) : Direction{0, forward(sketch.us)};
    const std::optional<Square> shield =
        dice.one_in(4) ? sketch.put_along(at.rook_to, step, {sketch.them, dice.officer()}) : std::nullopt;
    sketch.put_along(shield.value_or(at.rook_to), step, {sketch.them, Kind::King});
  }
  if (dice.one_in(14)) sketch.position.castling.lose(sketch.us, wing);
  // In Chess960 a plain step of the king can end where castling would.
  if (files_apart(at.king_from, at.king_to) == 1 && dice.one_in(3))
    return sketch.finish(Move{at.king_from, at.king_to});
  return sketch.finish(move);
}

std::optional<Situation> rights_at_stake_in(Variant variant, Dice& dice) {
  Sketch sketch(dice);
  sketch.position.variant = variant;
  const StartFiles files = start_files(variant, dice);
  const Colour holder = dice.colour();
  const Colour raider = opponent(holder);
  const Wing wing = dice.pick(wings);
  set_up_home_rank(sketch, holder, files, wing);
  const Square rook = sketch.position.castling.rook(holder, wing);

  std::optional<Move> key;
  if (raider == sketch.us && dice.one_in(5)) {
    // One castling rook takes another, which ends two rights at once.
    set_up_home_rank(sketch, raider, files, wing);
    key = Move{sketch.position.castling.rook(raider, wing), rook};
    if (dice.percent(70)) sketch.put(rook + Direction{wing == Wing::Kingside ? -1 : 1, 0}, {holder, Kind::Rook});
    return sketch.finish_with(dice.below(3), key);
  }
  if (holder == sketch.us && dice.one_in(3)) {
    // A second rook moves on the home rank or the rook's file, which costs no right.
    const Square spare = dice.one_in(2) ? sketch.at(dice.below(8), 1) : sketch.at(rook.file(), dice.between(2, 8));
    if (sketch.put(spare, {holder, Kind::Rook})) key = Move{spare, spare + dice.pick(straight_steps)};
    if (key && !key->to.is_on_board()) key = std::nullopt;
  }
  if (dice.percent(70)) {
    const Kind kind = dice.pick(kinds);
    const auto from = sketch.put_attacker(rook, {raider, kind});
    if (from && raider == sketch.us)
      key = Move{*from, rook, kind == Kind::Pawn ? std::optional(dice.officer()) : std::nullopt};
  }
  if (dice.percent(60)) set_up_home_rank(sketch, raider, files, std::nullopt);
  // A rook that can take the place of the one that is lost.
  if (dice.one_in(3)) sketch.put_attacker(rook, {holder, Kind::Rook});
  // Pieces whose moves look like those that lose a right: on a rook's file, in a far corner, on the other king's
  // square.
  if (dice.one_in(2)) {
    const Square square(dice.pick({files.queenside_rook, files.kingside_rook, 4}), dice.pick({0, 7, dice.below(8)}));
    sketch.put(square, {dice.colour(), dice.one_in(3) ? dice.officer() : Kind::Rook});
  }
  if (dice.one_in(4)) sketch.put({dice.below(8), own_rank(holder, 7)}, {holder, Kind::Pawn});
  return sketch.finish(key);
}

}  // namespace

std::optional<Situation> situation::castling(Dice& dice) { return castling_in(Variant::Standard, dice); }
std::optional<Situation> situation::castling_960(Dice& dice) {
  return dice.one_in(10) ? opening_960(dice) : castling_in(Variant::Chess960, dice);
}
std::optional<Situation> situation::rights_at_stake(Dice& dice) { return rights_at_stake_in(Variant::Standard, dice); }
std::optional<Situation> situation::rights_at_stake_960(Dice& dice) {
  return rights_at_stake_in(Variant::Chess960, dice);
}

// A start position in which both players have cleared one wing, and no more.
std::optional<Situation> situation::opening_960(Dice& dice) {
  Position position = chess960_position(dice.below(960));
  const Wing wing = dice.pick(wings);
  for (const Colour colour : colours) {
    position.to_move = colour;
    while (const std::optional<Square> blocker = piece_in_the_way_of_castling(position, wing)) {
      if (position.board.holds(*blocker, {colour, Kind::Rook})) return std::nullopt;
      position.board.clear(*blocker);
    }
  }
  position.to_move = dice.colour();
  position.move_number = 20;
  return Sketch(position, dice).finish_with(0, castling_move(position, wing));
}

// King and rook stand side by side, so that castling can be the only move.
std::optional<Situation> situation::close_castling_960(Dice& dice) {
  Sketch sketch(dice);
  sketch.position.variant = Variant::Chess960;
  const auto [king, rook] = dice.pick<std::pair<int, int>>({{6, 7}, {6, 7}, {5, 6}, {3, 2}});
  const Wing wing = rook > king ? Wing::Kingside : Wing::Queenside;
  sketch.put(sketch.at(king, 1), {sketch.us, Kind::King});
  sketch.put(sketch.at(rook, 1), {sketch.us, Kind::Rook});
  sketch.position.castling.grant(sketch.us, wing, rook);
  sketch.put(sketch.at(rook, 2), {sketch.us, Kind::Pawn});
  return sketch.finish_with(0, castling_move(sketch.position, wing));
}

// A rook or queen makes a move that would be castling if a king made it.
std::optional<Situation> situation::false_castling(Dice& dice) {
  Sketch sketch(dice);
  const int rank = dice.pick({1, 1, 8});
  const Move move{sketch.at(4, rank), sketch.at(dice.pick({2, 2, 6, 6, 0, 7}), rank)};
  sketch.put(move.from, {sketch.us, dice.pick({Kind::Rook, Kind::Queen})});
  if (move.to.file() % 7 != 0 && dice.one_in(5)) sketch.put(move.to, {sketch.them, dice.officer()});
  for (const int corner : {0, 7})
    if (dice.percent(70)) sketch.put(sketch.at(corner, rank), {dice.one_in(4) ? sketch.them : sketch.us, Kind::Rook});
  if (rank == 8 && dice.one_in(2)) set_up_home_rank(sketch, sketch.us, {}, dice.pick(wings));
  return sketch.finish(move);
}

// Special moves on offer to both players, any of which must end the chance of en passant.
std::optional<Situation> situation::en_passant_and_castling(Dice& dice) {
  const std::optional<Situation> base = en_passant(dice);
  if (!base) return std::nullopt;
  Sketch sketch(base->position, dice);
  if (dice.one_in(2)) sketch.position.variant = Variant::Chess960;
  const StartFiles files = start_files(sketch.position.variant, dice);
  for (const Colour colour : colours) {
    if (dice.one_in(3)) sketch.put({dice.below(8), own_rank(colour, dice.pick({2, 7}))}, {colour, Kind::Pawn});
    if (dice.one_in(4)) continue;
    sketch.position.board.clear(sketch.position.board.king(colour));
    set_up_home_rank(sketch, colour, files, dice.pick(wings));
  }
  if (dice.one_in(4)) sketch.position.castling = {};
  // In a FEN, the file of the en passant square can pass for that of a rook.
  if (base->key && dice.one_in(2))
    sketch.put({base->key->to.file(), dice.pick({0, 7, 7})}, {dice.colour(), Kind::Rook});
  return sketch.finish_with(0, base->key);
}

// So few moves that perft gets deep enough for the rook, or a knight instead, to go and come back.
std::optional<Situation> situation::cramped_castling(Dice& dice) {
  Sketch sketch(dice);
  const Wing wing = dice.pick(wings);
  const int file = wing == Wing::Kingside ? 7 : 0;
  sketch.put(sketch.at(4, 1), {sketch.us, Kind::King});
  sketch.put(sketch.at(file, 1), {sketch.us, Kind::Rook});
  sketch.position.castling.grant(sketch.us, wing, file);
  sketch.put(sketch.at(file, 2), {sketch.us, Kind::Pawn});
  sketch.put(sketch.at(7 - file, 1), {sketch.us, Kind::Knight});
  sketch.put(sketch.at(7 - file, 8), {sketch.them, Kind::King});
  sketch.put(sketch.at(7 - file, 7), {sketch.them, Kind::Pawn});
  sketch.put(sketch.at(7 - file, 6), {sketch.us, Kind::Pawn});
  return sketch.finish_with(dice.below(2));
}

}  // namespace arbiter
