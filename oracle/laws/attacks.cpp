// Articles 3.1.2, 3.1.3 and 3.9.1: attack and check.
#include <arbiter/internal/geometry.hpp>
#include <arbiter/position.hpp>

namespace arbiter {
namespace {

// Article 3.1.2: a piece attacks the squares on which its way of moving could capture.
// Article 3.1.3: it does so even when pinned, so its own king plays no part here.
// Looks outwards from the square, and stops at the first attacker that `found` accepts.
bool find_attacker(const Board& board, Square target, Colour by, const auto& found) {
  const auto stands = [&](Square square, Kind kind) {
    return square.is_on_board() && board.holds(square, {by, kind}) && found(square);
  };
  const auto first_piece_along = [&](Direction step) {
    Square square = target + step;
    while (square.is_on_board() && !board.is_occupied(square)) square = square + step;
    return square;
  };
  const auto has = [&](Kind kind) { return board.count({by, kind}) > 0; };

  // Articles 3.2 to 3.5: bishops, rooks and queens, along an open line.
  if (has(Kind::Bishop) || has(Kind::Queen)) {
    for (const Direction step : diagonal_steps) {
      const Square square = first_piece_along(step);
      if (stands(square, Kind::Bishop) || stands(square, Kind::Queen)) return true;
    }
  }
  if (has(Kind::Rook) || has(Kind::Queen)) {
    for (const Direction step : straight_steps) {
      const Square square = first_piece_along(step);
      if (stands(square, Kind::Rook) || stands(square, Kind::Queen)) return true;
    }
  }
  // Article 3.6: knights.
  if (has(Kind::Knight))
    for (const Direction leap : knight_leaps)
      if (stands(target + leap, Kind::Knight)) return true;
  // Article 3.7.3: pawns, diagonally forward only.
  if (has(Kind::Pawn))
    for (const int side : {-1, 1})
      if (stands(target + Direction{side, -forward(by)}, Kind::Pawn)) return true;
  // Article 3.8.1: the king.
  for (const Direction step : all_steps)
    if (stands(target + step, Kind::King)) return true;
  return false;
}

}  // namespace

bool is_attacked(const Board& board, Square square, Colour by) {
  return find_attacker(board, square, by, [](Square) { return true; });
}

std::vector<Square> attackers(const Board& board, Square square, Colour by) {
  std::vector<Square> all;
  find_attacker(board, square, by, [&](Square attacker) {
    all.push_back(attacker);
    return false;
  });
  return all;
}

// Article 3.9.1: a king that is attacked is in check.
bool is_in_check(const Position& position) {
  return is_attacked(position.board, position.board.king(position.to_move), opponent(position.to_move));
}

}  // namespace arbiter
