// Positions with very few or very many pieces, with like pieces that reach one square, and with blocked pawns.
#include <arbiter/notation.hpp>

#include "generators/positions/situations.hpp"

namespace arbiter {
namespace {

void put_on_shade(PositionBuilder& builder, Piece piece, bool light, int tries = 16) {
  builder.put_where(piece, tries, [&](Square square) { return square.is_light() == light; });
}

// Petrović's position of 1964, with 218 legal moves, mirrored and with a piece or two changed.
std::optional<Situation> most_moves(Rng& rng) {
  static const Position record = parse_fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
  PositionBuilder builder(rng);
  const bool mirrored = rng.one_in(2);
  for (const Square square : squares) {
    const auto piece = record.board.at(square);
    if (!piece) continue;
    const Piece turned{piece->colour == Colour::White ? builder.us : builder.them, piece->kind};
    if (turned.colour == builder.us && rng.one_in(20)) continue;
    builder.put(builder.at(mirrored ? 7 - square.file() : square.file(), square.rank() + 1), turned);
  }
  if (rng.one_in(2)) builder.put_anywhere({builder.us, Kind::Queen});
  return builder.finish_with(0);
}

// All 32 pieces with gaps between them, which makes the longest FEN.
std::optional<Situation> longest_fen(Rng& rng) {
  PositionBuilder builder(rng);
  const bool light = rng.one_in(2);
  for (int file = 0; file < 8; ++file) {
    const int rank = Square(file, 2).is_light() == light ? 2 : 1;
    const int gap = rng.pick({2, 2, 4});
    builder.put({file, rank}, {Colour::White, Kind::Pawn});
    builder.put({file, rank + gap}, {Colour::Black, Kind::Pawn});
  }
  using enum Kind;
  for (const Colour colour : colours) {
    put_on_shade(builder, {colour, Bishop}, !light);
    for (const Kind kind : {King, Bishop, Knight, Knight, Rook, Rook, Queen})
      put_on_shade(builder, {colour, kind}, light, 40);
  }
  return builder.finish_with(0);
}

// Dozens of captures and promotions, which engines keep in shorter lists of their own.
std::optional<Situation> many_captures(Rng& rng) {
  PositionBuilder builder(rng);
  using enum Kind;
  std::array victims{Queen, Rook, Rook, Bishop, Bishop, Knight, Knight};
  rng.shuffle(victims);
  if (rng.one_in(2)) {
    const int gap = rng.below(8);
    for (int file = 0; file < 8; ++file) {
      if (!rng.one_in(8)) builder.put_ours(file, 7, Pawn);
      if (file != gap && !rng.one_in(8)) builder.put_theirs(file, 8, victims.at(file > gap ? file - 1 : file));
    }
    return builder.finish_with(0);
  }
  for (int queens = rng.between(6, 9); queens > 0; --queens) builder.put_anywhere({builder.us, Queen});
  for (const Kind kind : victims) builder.put_anywhere({builder.them, kind});
  for (int file = 0; file < 8; file += rng.between(1, 3)) builder.put_theirs(file, rng.between(2, 7), Pawn);
  return builder.finish_with(0);
}

}  // namespace

std::optional<Situation> situation::scattered(Rng& rng) {
  PositionBuilder builder(rng);
  // Kings go anywhere, in check too.
  if (rng.one_in(3))
    for (int i = rng.between(1, 3); i > 0; --i) builder.put_anywhere({builder.them, rng.any_but_king()});
  builder.put_anywhere({builder.us, Kind::King});
  return builder.finish_with(rng.one_in(2) ? rng.between(1, 6) : rng.between(7, 44));
}

std::optional<Situation> situation::small_material(Rng& rng) {
  PositionBuilder builder(rng);
  // A count of one kind can overflow its field in a material key.
  if (rng.one_in(12)) {
    const Piece piece = rng.piece_but_king();
    const int first = rng.below(8);
    for (int i = rng.pick({4, 7, 8, 8}); i > 0; --i) builder.put({(first + i) % 8, rng.between(1, 6)}, piece);
    return builder.finish_with(0);
  }
  const bool only_bishops = rng.one_in(4);
  bool light = rng.one_in(2);
  using enum Kind;
  for (const Colour colour : colours) {
    light = light != rng.one_in(3);
    const int pieces = only_bishops ? rng.pick({0, 1, 1, 2, 2, 3, 5, 9}) : rng.pick({0, 0, 1, 1, 1, 1, 1, 2, 2, 3});
    const std::array choices{Knight, Knight, Knight, Knight, Bishop, Bishop, Bishop, Pawn, Pawn, Rook, Queen};
    for (int i = 0; i < pieces; ++i)
      if (only_bishops)
        put_on_shade(builder, {colour, Bishop}, light != rng.one_in(10));
      else
        builder.put_anywhere({colour, rng.pick(choices)});
  }
  // The last pawn but one can be captured en passant.
  if (const int file = rng.between(1, 6); rng.one_in(10) && builder.put_theirs(file, 5, Kind::Pawn)) {
    builder.put_ours(file + rng.sign(), 5, Kind::Pawn);
    builder.position.en_passant_target = builder.at(file, 6);
  }
  // The last pawn can promote to a piece that cannot mate.
  if (rng.one_in(8)) builder.put_ours(rng.below(8), 7, Kind::Pawn);
  return builder.finish_with(0);
}

std::optional<Situation> situation::crowd(Rng& rng) {
  if (rng.one_in(5)) return many_captures(rng);
  if (rng.one_in(4)) return most_moves(rng);
  if (rng.one_in(3)) return longest_fen(rng);
  PositionBuilder builder(rng);
  const Colour owner = rng.one_in(4) ? builder.them : builder.us;
  const Kind kind = rng.minor_or_major();
  // The other king is shielded in a corner, or it would always be in check.
  const Square corner(rng.pick({0, 7}), own_rank(opponent(owner), 1));
  builder.put(corner, {opponent(owner), Kind::King});
  for (const Direction step : all_steps)
    if (kind != Kind::Knight)
      builder.put(corner + step, {opponent(owner), step.ranks == 0 ? rng.minor_or_major() : Kind::Pawn});
  const int most = kind == Kind::Queen ? 9 : 10;
  const int count = rng.one_in(2) ? most : rng.between(3, most - 1);
  // Sometimes the last piece arrives by promotion.
  const bool by_promotion = owner == builder.us && rng.one_in(4);
  for (int i = by_promotion ? 1 : 0; i < count; ++i) builder.put_anywhere({owner, kind});
  std::optional<Move> focus_move;
  if (const Square pawn = builder.at(rng.between(2, 5), 7); by_promotion && builder.put(pawn, {owner, Kind::Pawn}))
    focus_move = Move{pawn, pawn + Direction{0, forward(owner)}, kind};
  return builder.finish_with(rng.pick({0, 0, 2, 5}), focus_move);
}

// Like pieces that reach one square, which SAN must tell apart unless they are pinned or blocked.
std::optional<Situation> situation::rivals(Rng& rng) {
  PositionBuilder builder(rng);
  const Square target = rng.square();
  const Kind kind = rng.one_in(8) ? Kind::Pawn : rng.minor_or_major();
  if (kind == Kind::Pawn || rng.one_in(3)) builder.put(target, {builder.them, rng.any_but_king()});
  builder.keep_free(target);
  const auto first = builder.put_attacker(target, {builder.us, kind});
  if (!first) return std::nullopt;
  std::optional<Square> rival;
  // Its mirror images in the target's rank and file share a file and a rank with it.
  const Square same_file(first->file(), 2 * target.rank() - first->rank());
  const Square same_rank(2 * target.file() - first->file(), first->rank());
  for (const Square image : {same_file, same_rank})
    if (rng.percent(45) && builder.put(image, {builder.us, kind})) rival = image;
  for (int i = rng.pick({0, 1, 1, 2}) + (rival ? 0 : 1); i > 0; --i)
    if (const auto square = builder.put_attacker(target, {builder.us, rng.one_in(6) ? rng.any_but_king() : kind}))
      rival = square;
  // In "bxc3" and "Bxc3" only the case tells pawn from bishop.
  if (kind == Kind::Pawn && rng.one_in(2)) builder.put_attacker(target, {builder.us, Kind::Bishop});
  if (rival && rng.one_in(3)) builder.put_on_line_through(*rival, rng.pick(all_steps), builder.us);
  if (rng.one_in(4)) builder.put_attacker(target, {builder.them, Kind::King});
  if (rng.one_in(5)) builder.put_on_line_through(*first, rng.pick(all_steps), builder.them);
  const bool promotes = kind == Kind::Pawn && target.rank() == own_rank(builder.us, 8);
  return builder.finish(Move{*first, target, promotes ? std::optional(rng.minor_or_major()) : std::nullopt});
}

// Blocked pawns from edge to edge: dead, or very nearly.
std::optional<Situation> situation::pawn_wall(Rng& rng) {
  PositionBuilder builder(rng);
  const int rank = rng.pick({2, 2, 3, 3, 3});
  const bool zigzag = rng.one_in(2);
  for (int file = rng.below(2); file < 8; file += zigzag ? 1 : 2) {
    if (rng.one_in(16)) continue;
    const int height = rank + (zigzag ? file % 2 : 0);
    builder.put({file, height}, {Colour::White, Kind::Pawn});
    builder.put({file, height + 1}, {Colour::Black, Kind::Pawn});
  }
  // One more pair, mostly where a pawn can take a pawn.
  if (const Square square(rng.below(8), rank);
      rng.one_in(5) && builder.is_free(square + Direction{0, 1}) && builder.put(square, {Colour::White, Kind::Pawn}))
    builder.put(square + Direction{0, 1}, {Colour::Black, Kind::Pawn});
  for (const Colour colour : colours) {
    const auto at_home = [&] { return Square{rng.below(8), own_rank(colour, rng.between(1, 2))}; };
    builder.put(at_home(), {colour, Kind::King});
    if (!rng.one_in(3)) continue;
    const Square square = at_home();
    builder.put(square, {colour, rng.one_in(3) ? rng.any_but_king() : Kind::Bishop});
  }
  // A capture en passant may be the only way through.
  for (int tries = rng.pick({0, 4}); tries > 0; --tries) {
    const int file = rng.below(8);
    const Move capture{builder.at(file + rng.sign(), 5), builder.at(file, 6)};
    if (capture.from.is_on_board() && builder.position.board.holds(capture.from, {builder.us, Kind::Pawn}) &&
        builder.position.board.holds(builder.at(file, 5), {builder.them, Kind::Pawn}) && builder.is_free(capture.to))
      builder.position.en_passant_target = capture.to;
  }
  return builder.finish_with(0);
}

}  // namespace arbiter
