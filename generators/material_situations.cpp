#include <arbiter/notation.hpp>

#include "generators/candidates.hpp"
#include "generators/plausibility.hpp"
#include "generators/situations.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

void put_bishop(Sketch& sketch, Colour colour, bool light) {
  for (int tries = 0; tries < 16; ++tries)
    if (const Square square = sketch.dice.square();
        square.is_light() == light && sketch.put(square, {colour, Kind::Bishop}))
      return;
}

// Petrović's position of 1964, with 218 legal moves, turned over and with a man or two moved.
std::optional<Situation> near_the_record(Dice& dice) {
  static const Position record = parse_fen("R6R/3Q4/1Q4Q1/4Q3/2Q4Q/Q4Q2/pp1Q4/kBNN1KB1 w - - 0 1");
  Sketch sketch(dice);
  const bool mirrored = dice.one_in(2);
  for (const Square square : squares) {
    const auto piece = record.board.at(square);
    if (!piece) continue;
    const Piece turned{piece->colour == Colour::White ? sketch.us : sketch.them, piece->kind};
    if (turned.colour == sketch.us && dice.one_in(20)) continue;
    sketch.put(sketch.at(mirrored ? 7 - square.file() : square.file(), square.rank() + 1), turned);
  }
  if (dice.one_in(2)) sketch.put_anywhere({sketch.us, Kind::Queen});
  return sketch.finish_with(0);
}

// All 32 men with gaps between them, which makes the longest FEN.
std::optional<Situation> sprawl(Dice& dice) {
  Sketch sketch(dice);
  const bool light = dice.one_in(2);
  for (int file = 0; file < 8; ++file) {
    const int rank = Square(file, 2).is_light() == light ? 2 : 1;
    const int gap = dice.pick({2, 2, 4});
    sketch.put({file, rank}, {Colour::White, Kind::Pawn});
    sketch.put({file, rank + gap}, {Colour::Black, Kind::Pawn});
  }
  using enum Kind;
  for (const Colour colour : colours) {
    put_bishop(sketch, colour, !light);
    for (const Kind kind : {King, Bishop, Knight, Knight, Rook, Rook, Queen})
      for (int tries = 0; tries < 40; ++tries)
        if (const Square square = dice.square(); square.is_light() == light && sketch.put(square, {colour, kind}))
          break;
  }
  return sketch.finish_with(0);
}

// Dozens of captures and promotions, which engines keep in shorter lists of their own.
std::optional<Situation> melee(Dice& dice) {
  Sketch sketch(dice);
  using enum Kind;
  std::array victims{Queen, Rook, Rook, Bishop, Bishop, Knight, Knight};
  dice.shuffle(victims);
  if (dice.one_in(2)) {
    const int gap = dice.below(8);
    for (int file = 0; file < 8; ++file) {
      if (!dice.one_in(8)) sketch.put(sketch.at(file, 7), {sketch.us, Pawn});
      if (file != gap && !dice.one_in(8))
        sketch.put(sketch.at(file, 8), {sketch.them, victims.at(file > gap ? file - 1 : file)});
    }
    return sketch.finish_with(0);
  }
  for (int queens = dice.between(6, 9); queens > 0; --queens) sketch.put_anywhere({sketch.us, Queen});
  for (const Kind kind : victims) sketch.put_anywhere({sketch.them, kind});
  for (int file = 0; file < 8; file += dice.between(1, 3))
    sketch.put(sketch.at(file, dice.between(2, 7)), {sketch.them, Pawn});
  return sketch.finish_with(0);
}

}  // namespace

std::optional<Situation> situation::scattered(Dice& dice) {
  Sketch sketch(dice);
  // Kings go anywhere, in check too.
  if (dice.one_in(3))
    for (int i = dice.between(1, 3); i > 0; --i) sketch.put_anywhere({sketch.them, dice.any_but_king()});
  sketch.put_anywhere({sketch.us, Kind::King});
  return sketch.finish_with(dice.one_in(2) ? dice.between(1, 6) : dice.between(7, 44));
}

std::optional<Situation> situation::small_material(Dice& dice) {
  Sketch sketch(dice);
  // A count of one kind can overflow its field in a material key.
  if (dice.one_in(12)) {
    const Piece piece{dice.colour(), dice.any_but_king()};
    const int first = dice.below(8);
    for (int i = dice.pick({4, 7, 8, 8}); i > 0; --i) sketch.put({(first + i) % 8, dice.between(1, 6)}, piece);
    return sketch.finish_with(0);
  }
  const bool only_bishops = dice.one_in(4);
  bool light = dice.one_in(2);
  for (const Colour colour : colours) {
    light = light != dice.one_in(3);
    for (int i = only_bishops ? dice.pick({0, 1, 1, 2, 2, 3, 5, 9}) : dice.pick({0, 0, 1, 1, 1, 1, 1, 2, 2, 3}); i > 0;
         --i) {
      using enum Kind;
      if (only_bishops)
        put_bishop(sketch, colour, light != dice.one_in(10));
      else
        sketch.put_anywhere(
            {colour, dice.pick({Knight, Knight, Knight, Knight, Bishop, Bishop, Bishop, Pawn, Pawn, Rook, Queen})});
    }
  }
  // The last pawn but one can fall en passant.
  if (const int file = dice.between(1, 6);
      dice.one_in(10) && sketch.put(sketch.at(file, 5), {sketch.them, Kind::Pawn})) {
    sketch.put(sketch.at(file + dice.pick({-1, 1}), 5), {sketch.us, Kind::Pawn});
    sketch.position.en_passant_target = sketch.at(file, 6);
  }
  // The last pawn can promote to a piece that cannot mate.
  if (dice.one_in(8)) sketch.put(sketch.at(dice.below(8), 7), {sketch.us, Kind::Pawn});
  return sketch.finish_with(0);
}

std::optional<Situation> situation::crowd(Dice& dice) {
  if (dice.one_in(5)) return melee(dice);
  if (dice.one_in(4)) return near_the_record(dice);
  if (dice.one_in(3)) return sprawl(dice);
  Sketch sketch(dice);
  const Colour owner = dice.one_in(4) ? sketch.them : sketch.us;
  const Kind kind = dice.officer();
  // The other king hides in a corner, or it would always be in check.
  const int file = dice.pick({0, 7});
  const Square corner(file, own_rank(opponent(owner), 1));
  sketch.put(corner, {opponent(owner), Kind::King});
  for (const Direction step : all_steps)
    if (kind != Kind::Knight)
      sketch.put(corner + step, {opponent(owner), step.ranks == 0 ? dice.officer() : Kind::Pawn});
  const int most = kind == Kind::Queen ? 9 : 10;
  const int count = dice.one_in(2) ? most : dice.between(3, most - 1);
  // The last of them may be still to come.
  const bool by_promotion = owner == sketch.us && dice.one_in(4);
  for (int i = by_promotion ? 1 : 0; i < count; ++i) sketch.put_anywhere({owner, kind});
  std::optional<Move> key;
  if (const Square pawn = sketch.at(dice.between(2, 5), 7); by_promotion && sketch.put(pawn, {owner, Kind::Pawn}))
    key = Move{pawn, pawn + Direction{0, forward(owner)}, kind};
  return sketch.finish_with(dice.pick({0, 0, 2, 5}), key);
}

// Like pieces that bear on one square, which SAN must tell apart unless they are pinned or blocked.
std::optional<Situation> situation::rivals(Dice& dice) {
  Sketch sketch(dice);
  const Square target = dice.square();
  const Kind kind = dice.one_in(8) ? Kind::Pawn : dice.officer();
  if (kind == Kind::Pawn || dice.one_in(3)) sketch.put(target, {sketch.them, dice.any_but_king()});
  sketch.keep_free(target);
  const auto first = sketch.put_attacker(target, {sketch.us, kind});
  if (!first) return std::nullopt;
  std::optional<Square> rival;
  // Its mirror images in the target's rank and file share a file and a rank with it.
  const Square same_file(first->file(), 2 * target.rank() - first->rank());
  const Square same_rank(2 * target.file() - first->file(), first->rank());
  for (const Square image : {same_file, same_rank})
    if (dice.percent(45) && sketch.put(image, {sketch.us, kind})) rival = image;
  for (int i = dice.pick({0, 1, 1, 2}) + (rival ? 0 : 1); i > 0; --i)
    if (const auto square = sketch.put_attacker(target, {sketch.us, dice.one_in(6) ? dice.any_but_king() : kind}))
      rival = square;
  // In "bxc3" and "Bxc3" only the case tells pawn from bishop.
  if (kind == Kind::Pawn && dice.one_in(2)) sketch.put_attacker(target, {sketch.us, Kind::Bishop});
  if (rival && dice.one_in(3)) sketch.put_on_line_through(*rival, dice.pick(all_steps), sketch.us);
  if (dice.one_in(4)) sketch.put_attacker(target, {sketch.them, Kind::King});
  if (dice.one_in(5)) sketch.put_on_line_through(*first, dice.pick(all_steps), sketch.them);
  const bool promotes = kind == Kind::Pawn && target.rank() == own_rank(sketch.us, 8);
  return sketch.finish(Move{*first, target, promotes ? std::optional(dice.officer()) : std::nullopt});
}

// Blocked pawns from edge to edge: dead, or very nearly.
std::optional<Situation> situation::pawn_wall(Dice& dice) {
  Sketch sketch(dice);
  const int rank = dice.pick({2, 2, 3, 3, 3});
  const bool zigzag = dice.one_in(2);
  for (int file = dice.below(2); file < 8; file += zigzag ? 1 : 2) {
    if (dice.one_in(16)) continue;
    const int height = rank + (zigzag ? file % 2 : 0);
    sketch.put({file, height}, {Colour::White, Kind::Pawn});
    sketch.put({file, height + 1}, {Colour::Black, Kind::Pawn});
  }
  // One more pair, mostly where a pawn can take a pawn.
  if (const Square square(dice.below(8), rank);
      dice.one_in(5) && sketch.is_free(square + Direction{0, 1}) && sketch.put(square, {Colour::White, Kind::Pawn}))
    sketch.put(square + Direction{0, 1}, {Colour::Black, Kind::Pawn});
  for (const Colour colour : colours) {
    const auto at_home = [&] {
      const int file = dice.below(8);
      return Square(file, own_rank(colour, dice.between(1, 2)));
    };
    sketch.put(at_home(), {colour, Kind::King});
    if (!dice.one_in(3)) continue;
    const Square square = at_home();
    sketch.put(square, {colour, dice.one_in(3) ? dice.any_but_king() : Kind::Bishop});
  }
  // A capture en passant may be the only way through.
  for (int tries = dice.pick({0, 4}); tries > 0; --tries) {
    const int file = dice.below(8);
    const Move capture{sketch.at(file + dice.pick({-1, 1}), 5), sketch.at(file, 6)};
    if (capture.from.is_on_board() && sketch.position.board.holds(capture.from, {sketch.us, Kind::Pawn}) &&
        sketch.position.board.holds(sketch.at(file, 5), {sketch.them, Kind::Pawn}) && sketch.is_free(capture.to))
      sketch.position.en_passant_target = capture.to;
  }
  return sketch.finish_with(0);
}

}  // namespace arbiter
