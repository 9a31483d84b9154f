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

void grant_castling(Position& position, Rng& rng) {
  for (const Colour colour : colours) {
    const Square king = position.board.king(colour);
    for (int file = 0; file < 8 && king.rank() == own_rank(colour, 1); ++file) {
      if (!position.board.holds({file, king.rank()}, {colour, Kind::Rook}) || rng.one_in(4)) continue;
      if (king.file() == 0 || king.file() == 7) continue;
      position.castling.grant(colour, file > king.file() ? Wing::Kingside : Wing::Queenside, file);
      position.variant = Variant::Chess960;
    }
  }
}

void grant_en_passant(Position& position, Rng& rng) {
  const Colour last = opponent(position.to_move);
  for (int file = 0; file < 8; ++file) {
    const Square target(file, own_rank(last, 3));
    if (position.board.holds({file, own_rank(last, 4)}, {last, Kind::Pawn}) && !position.board.is_occupied(target) &&
        !position.board.is_occupied({file, own_rank(last, 2)}) && rng.one_in(2))
      position.en_passant_target = target;
  }
}

// Tries again until there is a king each and the waiting one is safe.
Position settled(Rng& rng, const auto& arrange) {
  for (;;) {
    Position position;
    position.to_move = rng.colour();
    arrange(position);
    const auto has_king = [&](Colour colour) { return position.board.count({colour, Kind::King}) == 1; };
    if (!std::ranges::all_of(colours, has_king)) continue;
    if (is_attacked(position.board, position.board.king(opponent(position.to_move)), position.to_move)) continue;
    grant_castling(position, rng);
    grant_en_passant(position, rng);
    return position;
  }
}

Kind mostly_bishop(Rng& rng) { return rng.percent(70) ? Kind::Bishop : rng.minor_or_major(); }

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

Position walled_position(Rng& rng) {
  return settled(rng, [&](Position& position) {
    const int low = rng.between(1, 5);
    const bool spaced = rng.one_in(2);
    int rank = low;
    for (int file = spaced ? rng.below(2) : 0; file < 8; file += spaced ? 2 : 1) {
      if (!spaced) rank += rank == 1 || (rank < 5 && rng.one_in(2)) ? 1 : -1;
      if (!rng.one_in(25))
        place(position, {file, rank - (rng.one_in(8) ? rng.between(1, 2) : 0)}, {Colour::White, Kind::Pawn});
      if (!rng.one_in(25)) place(position, {file, rank + 1 + (rng.one_in(8) ? 1 : 0)}, {Colour::Black, Kind::Pawn});
    }
    const auto behind_wall = [&](Colour colour) {
      if (rng.one_in(6)) return rng.square();
      return Square(rng.below(8), colour == Colour::White ? rng.between(0, low) : rng.between(low + 1, 7));
    };
    for (const Colour colour : colours) {
      place(position, behind_wall(colour), {colour, Kind::King});
      for (int n = rng.below(3); n > 0; --n) place(position, behind_wall(colour), {colour, mostly_bishop(rng)});
      for (int n = rng.below(3); n > 0; --n) place(position, behind_wall(colour), {colour, Kind::Pawn});
    }
  });
}

Position cramped_position(Rng& rng) {
  return settled(rng, [&](Position& position) {
    for (const Colour colour : colours) {
      const Square king(rng.one_in(2) ? rng.pick({0, 7}) : rng.below(8), rng.pick({0, 0, 1, 3, 4, 6, 7, 7}));
      place(position, king, {colour, Kind::King});
      for (int n = rng.between(0, 7); n > 0; --n) {
        const Square near = king + Direction{rng.between(-2, 2), rng.between(-2, 2)};
        if (rng.one_in(4)) {
          place(position, near, {rng.colour(), rng.one_in(3) ? Kind::Rook : mostly_bishop(rng)});
        } else {
          place(position, near, {Colour::White, Kind::Pawn});
          place(position, near + Direction{0, 1}, {Colour::Black, Kind::Pawn});
        }
      }
    }
  });
}

Position caged_position(Rng& rng) {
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
  Position position = cramped_position(rng);
  int least = freedom(position);
  for (int attempt = 0; attempt < 300; ++attempt) {
    const Position other = altered(position, rng);
    if (const int found = freedom(other); found <= least) std::tie(position, least) = std::tie(other, found);
  }
  return position;
}

Position small_position(Rng& rng) {
  return settled(rng, [&](Position& position) {
    const Square corner(rng.pick({0, 7}), rng.pick({0, 7}));
    const auto near = [&] { return corner + Direction{rng.between(-3, 3), rng.between(-3, 3)}; };
    for (const Colour colour : colours) place(position, near(), {colour, Kind::King});
    for (int n = 0; n < 3; ++n) place(position, near(), {rng.colour(), rng.any_but_king()});
  });
}

Position altered(const Position& position, Rng& rng) {
  return settled(rng, [&](Position& result) {
    result.board = position.board;
    Square square = rng.square();
    if (rng.one_in(3)) {
      place(result, square, {rng.colour(), rng.one_in(2) ? Kind::Pawn : mostly_bishop(rng)});
      return;
    }
    while (!result.board.is_occupied(square)) square = rng.square();
    const Piece piece = result.board.piece_on(square);
    result.board.clear(square);
    if (rng.one_in(5)) {
      place(result, square, {rng.colour(), rng.any_but_king()});
      return;
    }
    place(result, rng.one_in(3) ? rng.square() : square + Direction{rng.between(-1, 1), rng.between(-1, 1)}, piece);
  });
}

Position advanced(Position position, int plies, Rng& rng) {
  for (; plies > 0 && has_legal_move(position); --plies) position = play(position, rng.pick(legal_moves(position)));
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
