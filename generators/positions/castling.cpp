// Positions in which castling is legal or nearly so, or in which a right is about to be lost.
#include <algorithm>
#include <arbiter/chess960.hpp>
#include <arbiter/internal/castling.hpp>

#include "generators/positions/situations.hpp"

namespace arbiter {
namespace {

struct StartFiles {
  int queenside_rook = 0;
  int king = 4;
  int kingside_rook = 7;

  [[nodiscard]] int rook(Wing wing) const { return wing == Wing::Kingside ? kingside_rook : queenside_rook; }
};

StartFiles start_files(Variant variant, Rng& rng) {
  if (variant == Variant::Standard) return {};
  const int king = rng.between(1, 6);
  return {rng.below(king), king, rng.between(king + 1, 7)};
}

// The wing `sure`, if given, always gets its right. A rook may also stand on its first square without one.
void set_up_first_rank(PositionBuilder& builder, Colour colour, const StartFiles& files, std::optional<Wing> sure) {
  const int rank = own_rank(colour, 1);
  if (!builder.put({files.king, rank}, {colour, Kind::King})) return;
  for (const Wing wing : wings) {
    if (wing != sure && builder.rng.one_in(3)) continue;
    const bool placed = builder.put({files.rook(wing), rank}, {colour, Kind::Rook});
    if (placed && (wing == sure || !builder.rng.one_in(5)))
      builder.position.castling.grant(colour, wing, files.rook(wing));
  }
}

// King and rook with the right to castle, and a pawn in front of the rook. Returns the castling move.
Move put_king_and_rook(PositionBuilder& builder, int king_file, int rook_file) {
  const Wing wing = rook_file > king_file ? Wing::Kingside : Wing::Queenside;
  builder.put_ours(king_file, 1, Kind::King);
  builder.put_ours(rook_file, 1, Kind::Rook);
  builder.put_ours(rook_file, 2, Kind::Pawn);
  builder.position.castling.grant(builder.us, wing, rook_file);
  return castling_move(builder.position, wing);
}

std::optional<Situation> castling_in(Variant variant, Rng& rng) {
  PositionBuilder builder(rng, variant);
  const StartFiles files = start_files(variant, rng);
  const Wing wing = rng.pick(wings);
  set_up_first_rank(builder, builder.us, files, wing);
  const CastlingSquares at = castling_squares(builder.position, wing);
  const Move move = castling_move(builder.position, wing);
  const auto [left, right] = std::minmax({at.king_from, at.king_to, at.rook_from, at.rook_to});
  const auto on_the_way = [&] { return builder.at(rng.between(left.file(), right.file()), 1); };

  if (rng.one_in(5)) set_up_first_rank(builder, builder.them, files, std::nullopt);
  if (rng.percent(22)) {
    const Piece blocker{rng.colour(), rng.one_in(12) ? Kind::King : rng.minor_or_major()};
    builder.put(on_the_way(), blocker);
  }
  // Behind the rook in Chess960: an enemy that it shields the king from, or a second rook that X-FEN must tell apart.
  if (variant == Variant::Chess960 && rng.one_in(3))
    builder.put_along(
        at.rook_from, step_towards(at.king_from, at.rook_from),
        rng.one_in(3) ? Piece{builder.us, Kind::Rook} : Piece{builder.them, rng.pick({Kind::Rook, Kind::Queen})});
  for (int file = left.file(); file <= right.file(); ++file) builder.keep_free(builder.at(file, 1));
  // The rest of the rank may be as full as in an opening.
  if (rng.one_in(6))
    for (int file = 0; file < 8; ++file) builder.put_ours(file, 1, rng.minor_or_major());

  for (int i = rng.pick({0, 1, 1, 1, 1, 2}); i > 0; --i) {
    const Square target = on_the_way();
    const auto attacker = builder.put_attacker(target, {builder.them, rng.pick(kinds)});
    if (!attacker || builder.position.board.piece_on(*attacker).kind == Kind::King) continue;
    // Two attacks on one square must not cancel.
    if (rng.one_in(8)) builder.put_attacker(target, builder.position.board.piece_on(*attacker));
    // An attack that is blocked does not count. One by a pinned piece does (Article 3.1.3).
    if (rng.one_in(8) && share_line(target, *attacker))
      builder.put(target + step_towards(target, *attacker), rng.piece_but_king());
    else if (rng.one_in(6))
      builder.put_on_line_through(*attacker, rng.pick(all_steps), builder.them);
  }
  // A pawn does not attack the square in front of it.
  if (rng.one_in(10)) builder.put(on_the_way() + Direction{0, forward(builder.us)}, {builder.them, Kind::Pawn});
  // The rook gives check on arrival, or pins, up its file or along the rank.
  if (rng.one_in(4)) {
    const Direction step = rng.one_in(4) ? step_towards(at.king_to, at.rook_to) : Direction{0, forward(builder.us)};
    const std::optional<Square> shield =
        rng.one_in(4) ? builder.put_along(at.rook_to, step, {builder.them, rng.minor_or_major()}) : std::nullopt;
    builder.put_along(shield.value_or(at.rook_to), step, {builder.them, Kind::King});
  }
  if (rng.one_in(14)) builder.position.castling.lose(builder.us, wing);
  // In Chess960 a plain step of the king can end where castling would.
  const bool steps_there = files_apart(at.king_from, at.king_to) == 1 && rng.one_in(3);
  return builder.finish(steps_there ? Move{at.king_from, at.king_to} : move);
}

std::optional<Situation> rights_at_stake_in(Variant variant, Rng& rng) {
  PositionBuilder builder(rng, variant);
  const StartFiles files = start_files(variant, rng);
  const Colour holder = rng.colour();
  const Colour attacker = opponent(holder);
  const Wing wing = rng.pick(wings);
  set_up_first_rank(builder, holder, files, wing);
  const Square rook = builder.position.castling.rook(holder, wing);

  if (attacker == builder.us && rng.one_in(5)) {
    // One castling rook takes another, which ends two rights at once.
    set_up_first_rank(builder, attacker, files, wing);
    const Move capture{builder.position.castling.rook(attacker, wing), rook};
    if (rng.percent(70)) builder.put(rook + Direction{wing == Wing::Kingside ? -1 : 1, 0}, {holder, Kind::Rook});
    return builder.finish_with(rng.below(3), capture);
  }
  std::optional<Move> focus_move;
  if (holder == builder.us && rng.one_in(3)) {
    // A second rook moves on the first rank or the rook's file, which costs no right.
    const Square spare = rng.one_in(2) ? builder.at(rng.below(8), 1) : builder.at(rook.file(), rng.between(2, 8));
    if (builder.put(spare, {holder, Kind::Rook})) focus_move = Move{spare, spare + rng.pick(straight_steps)};
    if (focus_move && !focus_move->to.is_on_board()) focus_move = std::nullopt;
  }
  if (rng.percent(70)) {
    const Kind kind = rng.pick(kinds);
    const auto from = builder.put_attacker(rook, {attacker, kind});
    if (from && attacker == builder.us)
      focus_move = Move{*from, rook, kind == Kind::Pawn ? std::optional(rng.minor_or_major()) : std::nullopt};
  }
  if (rng.percent(60)) set_up_first_rank(builder, attacker, files, std::nullopt);
  // A rook that can take the place of the one that is lost.
  if (rng.one_in(3)) builder.put_attacker(rook, {holder, Kind::Rook});
  // Pieces whose moves look as if they lost a right: on a rook's file, in a far corner, on the other king's square.
  if (rng.one_in(2)) {
    const int rank = rng.pick({0, 7, rng.below(8)});
    const Square square(rng.pick({files.queenside_rook, files.kingside_rook, 4}), rank);
    builder.put(square, {rng.colour(), rng.one_in(3) ? rng.minor_or_major() : Kind::Rook});
  }
  if (rng.one_in(4)) builder.put({rng.below(8), own_rank(holder, 7)}, {holder, Kind::Pawn});
  return builder.finish(focus_move);
}

}  // namespace

std::optional<Situation> situation::castling(Rng& rng) { return castling_in(Variant::Standard, rng); }
std::optional<Situation> situation::castling_960(Rng& rng) {
  return rng.one_in(10) ? opening_960(rng) : castling_in(Variant::Chess960, rng);
}
std::optional<Situation> situation::rights_at_stake(Rng& rng) { return rights_at_stake_in(Variant::Standard, rng); }
std::optional<Situation> situation::rights_at_stake_960(Rng& rng) { return rights_at_stake_in(Variant::Chess960, rng); }

// A start position in which both players have cleared one wing, and no more.
std::optional<Situation> situation::opening_960(Rng& rng) {
  Position position = chess960_position(rng.below(chess960_positions));
  const Wing wing = rng.pick(wings);
  for (const Colour colour : colours) {
    position.to_move = colour;
    while (const std::optional<Square> blocker = piece_in_the_way_of_castling(position, wing)) {
      if (position.board.holds(*blocker, {colour, Kind::Rook})) return std::nullopt;
      position.board.clear(*blocker);
    }
  }
  position.to_move = rng.colour();
  position.move_number = 20;
  return PositionBuilder(position, rng).finish_with(0, castling_move(position, wing));
}

// King and rook stand side by side, so that castling can be the only move.
std::optional<Situation> situation::close_castling_960(Rng& rng) {
  PositionBuilder builder(rng, Variant::Chess960);
  const auto [king, rook] = rng.pick<std::pair<int, int>>({{6, 7}, {6, 7}, {5, 6}, {3, 2}});
  return builder.finish_with(0, put_king_and_rook(builder, king, rook));
}

// A rook or queen makes a move that would be castling if a king made it.
std::optional<Situation> situation::false_castling(Rng& rng) {
  PositionBuilder builder(rng);
  const int rank = rng.pick({1, 1, 8});
  const Move move{builder.at(4, rank), builder.at(rng.pick({2, 2, 6, 6, 0, 7}), rank)};
  builder.put(move.from, {builder.us, rng.pick({Kind::Rook, Kind::Queen})});
  if (move.to.file() % 7 != 0 && rng.one_in(5)) builder.put(move.to, {builder.them, rng.minor_or_major()});
  for (const int corner : {0, 7})
    if (rng.percent(70)) builder.put(builder.at(corner, rank), {rng.one_in(4) ? builder.them : builder.us, Kind::Rook});
  if (rank == 8 && rng.one_in(2)) set_up_first_rank(builder, builder.us, {}, rng.pick(wings));
  return builder.finish(move);
}

// Special moves on offer to both players, any of which must end the chance of en passant.
std::optional<Situation> situation::en_passant_and_castling(Rng& rng) {
  const std::optional<Situation> base = en_passant(rng);
  if (!base) return std::nullopt;
  PositionBuilder builder(base->position, rng);
  if (rng.one_in(2)) builder.position.variant = Variant::Chess960;
  const StartFiles files = start_files(builder.position.variant, rng);
  for (const Colour colour : colours) {
    if (rng.one_in(3)) builder.put({rng.below(8), own_rank(colour, rng.pick({2, 7}))}, {colour, Kind::Pawn});
    if (rng.one_in(4)) continue;
    builder.position.board.clear(builder.position.board.king(colour));
    set_up_first_rank(builder, colour, files, rng.pick(wings));
  }
  if (rng.one_in(4)) builder.position.castling = {};
  // In a FEN, the file of the en passant square can pass for that of a rook.
  if (base->focus_move && rng.one_in(2)) {
    const Piece rook{rng.colour(), Kind::Rook};
    builder.put({base->focus_move->to.file(), rng.pick({0, 7, 7})}, rook);
  }
  return builder.finish_with(0, base->focus_move);
}

// So few moves that perft gets deep enough for the rook, or a knight instead, to go and come back.
std::optional<Situation> situation::cramped_castling(Rng& rng) {
  PositionBuilder builder(rng);
  const int file = rng.pick({7, 0});
  put_king_and_rook(builder, 4, file);
  builder.put_ours(7 - file, 1, Kind::Knight);
  builder.put_theirs(7 - file, 8, Kind::King);
  builder.put_theirs(7 - file, 7, Kind::Pawn);
  builder.put_ours(7 - file, 6, Kind::Pawn);
  return builder.finish_with(rng.below(2));
}

}  // namespace arbiter
