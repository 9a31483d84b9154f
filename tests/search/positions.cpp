#include "tests/search/positions.hpp"

#include <algorithm>
#include <arbiter/notation.hpp>
#include <fstream>
#include <tuple>

#include "search/perft.hpp"

namespace arbiter::test {
namespace {

void place(Position& position, Square square, Piece piece) {
  if (!square.is_on_board() || position.board.is_occupied(square)) return;
  if (piece.kind != Kind::Pawn || (square.rank() != 0 && square.rank() != 7)) position.board.put(square, piece);
}

void grant_castling(Position& position, Dice& dice) {
  for (const Colour colour : colours) {
    const Square king = position.board.king(colour);
    for (int file = 0; file < 8 && king.rank() == own_rank(colour, 1); ++file) {
      if (!position.board.holds({file, king.rank()}, {colour, Kind::Rook}) || dice.one_in(4)) continue;
      if (king.file() == 0 || king.file() == 7) continue;
      position.castling.grant(colour, file > king.file() ? Wing::Kingside : Wing::Queenside, file);
      position.variant = Variant::Chess960;
    }
  }
}

void grant_en_passant(Position& position, Dice& dice) {
  const Colour last = opponent(position.to_move);
  for (int file = 0; file < 8; ++file) {
    const Square target(file, own_rank(last, 3));
    if (position.board.holds({file, own_rank(last, 4)}, {last, Kind::Pawn}) && !position.board.is_occupied(target) &&
        !position.board.is_occupied({file, own_rank(last, 2)}) && dice.one_in(2))
      position.en_passant_target = target;
  }
}

// Tries again until there is a king each and the waiting one is safe.
Position settled(Dice& dice, const auto& arrange) {
  for (;;) {
    Position position;
    position.to_move = dice.colour();
    arrange(position);
    const auto has_king = [&](Colour colour) { return position.board.count({colour, Kind::King}) == 1; };
    if (!std::ranges::all_of(colours, has_king)) continue;
    if (is_attacked(position.board, position.board.king(opponent(position.to_move)), position.to_move)) continue;
    grant_castling(position, dice);
    grant_en_passant(position, dice);
    return position;
  }
}

Kind mostly_bishop(Dice& dice) { return dice.percent(70) ? Kind::Bishop : dice.officer(); }

Position transformed(const Position& position, const auto& move_square, bool swap_colours) {
  const auto recolour = [&](Colour colour) { return swap_colours ? opponent(colour) : colour; };
  Position result;
  for (const Square square : squares) {
    if (const auto piece = position.board.at(square))
      result.board.put(move_square(square), {recolour(piece->colour), piece->kind});
  }
  result.to_move = recolour(position.to_move);
  if (position.en_passant_target) result.en_passant_target = move_square(*position.en_passant_target);
  return result;
}

}  // namespace

Position walled_position(Dice& dice) {
  return settled(dice, [&](Position& position) {
    const int low = dice.between(1, 5);
    const bool spaced = dice.one_in(2);
    int rank = low;
    for (int file = spaced ? dice.below(2) : 0; file < 8; file += spaced ? 2 : 1) {
      if (!spaced) rank += rank == 1 || (rank < 5 && dice.one_in(2)) ? 1 : -1;
      if (!dice.one_in(25))
        place(position, {file, rank - (dice.one_in(8) ? dice.between(1, 2) : 0)}, {Colour::White, Kind::Pawn});
      if (!dice.one_in(25)) place(position, {file, rank + 1 + (dice.one_in(8) ? 1 : 0)}, {Colour::Black, Kind::Pawn});
    }
    const auto behind_wall = [&](Colour colour) {
      if (dice.one_in(6)) return dice.square();
      return Square(dice.below(8), colour == Colour::White ? dice.between(0, low) : dice.between(low + 1, 7));
    };
    for (const Colour colour : colours) {
      place(position, behind_wall(colour), {colour, Kind::King});
      for (int n = dice.below(3); n > 0; --n) place(position, behind_wall(colour), {colour, mostly_bishop(dice)});
      for (int n = dice.below(3); n > 0; --n) place(position, behind_wall(colour), {colour, Kind::Pawn});
    }
  });
}

Position cramped_position(Dice& dice) {
  return settled(dice, [&](Position& position) {
    for (const Colour colour : colours) {
      const Square king(dice.one_in(2) ? dice.pick({0, 7}) : dice.below(8), dice.pick({0, 0, 1, 3, 4, 6, 7, 7}));
      place(position, king, {colour, Kind::King});
      for (int n = dice.between(0, 7); n > 0; --n) {
        const Square near = king + Direction{dice.between(-2, 2), dice.between(-2, 2)};
        if (dice.one_in(4)) {
          place(position, near, {dice.colour(), dice.one_in(3) ? Kind::Rook : mostly_bishop(dice)});
        } else {
          place(position, near, {Colour::White, Kind::Pawn});
          place(position, near + Direction{0, 1}, {Colour::Black, Kind::Pawn});
        }
      }
    }
  });
}

Position caged_position(Dice& dice) {
  // A pawn's move weighs more, since it usually leads to a promotion.
  const auto freedom = [](Position position) {
    int total = 0;
    position.en_passant_target.reset();
    for (const Colour colour : colours) {
      position.to_move = colour;
      const std::vector<Move> moves = fast_legal_moves(position);
      for (const Move move : moves) total += position.board.holds(move.from, {colour, Kind::Pawn}) ? 4 : 1;
      if (moves.empty()) total += 8;
    }
    return total;
  };
  Position position = cramped_position(dice);
  int least = freedom(position);
  for (int attempt = 0; attempt < 300; ++attempt) {
    const Position other = altered(position, dice);
    if (const int found = freedom(other); found <= least) std::tie(position, least) = std::tie(other, found);
  }
  return position;
}

Position small_position(Dice& dice) {
  return settled(dice, [&](Position& position) {
    const Square corner(dice.pick({0, 7}), dice.pick({0, 7}));
    const auto near = [&] { return corner + Direction{dice.between(-3, 3), dice.between(-3, 3)}; };
    for (const Colour colour : colours) place(position, near(), {colour, Kind::King});
    for (int n = 0; n < 3; ++n) place(position, near(), {dice.colour(), dice.any_but_king()});
  });
}

Position altered(const Position& position, Dice& dice) {
  return settled(dice, [&](Position& result) {
    result.board = position.board;
    Square square = dice.square();
    if (dice.one_in(3)) {
      place(result, square, {dice.colour(), dice.one_in(2) ? Kind::Pawn : mostly_bishop(dice)});
      return;
    }
    while (!result.board.is_occupied(square)) square = dice.square();
    const Piece piece = result.board.piece_on(square);
    result.board.clear(square);
    if (dice.one_in(5)) {
      place(result, square, {dice.colour(), dice.any_but_king()});
      return;
    }
    place(result, dice.one_in(3) ? dice.square() : square + Direction{dice.between(-1, 1), dice.between(-1, 1)}, piece);
  });
}

Position advanced(Position position, int plies, Dice& dice) {
  for (; plies > 0 && has_legal_move(position); --plies) position = play(position, dice.pick(legal_moves(position)));
  return position;
}

Position mirrored(const Position& position) {
  return transformed(position, [](Square square) { return Square(7 - square.file(), square.rank()); }, false);
}

Position colour_swapped(const Position& position) {
  return transformed(position, [](Square square) { return Square(square.file(), 7 - square.rank()); }, true);
}

std::vector<LabelledPosition> read_labelled(const std::string& path, int stride) {
  std::vector<LabelledPosition> all;
  std::ifstream file(path);
  int seen = 0;
  for (std::string line; std::getline(file, line);) {
    if (line.empty() || line[0] == '#' || seen++ % stride != 0) continue;
    std::string fen = line.substr(3);
    if (std::ranges::count(fen, ' ') == 1) fen += " - -";  // One public line stops after the side to move.
    all.push_back({parse_fen(fen), {line[0] == 'W', line[1] == 'B'}});
  }
  return all;
}

}  // namespace arbiter::test
