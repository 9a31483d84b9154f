// Article 5.2.2, as far as the pieces alone can tell. The Laws list no material: these cases follow from Article 3.
#include <arbiter/game.hpp>

namespace arbiter {
namespace {

// What a player has besides the king.
struct Forces {
  int pawns = 0;
  int knights = 0;
  int light_bishops = 0;
  int dark_bishops = 0;
  int rooks = 0;
  int queens = 0;
};

Forces forces_of(const Board& board, Colour player) {
  Forces forces{.pawns = board.count({player, Kind::Pawn}),
                .knights = board.count({player, Kind::Knight}),
                .rooks = board.count({player, Kind::Rook}),
                .queens = board.count({player, Kind::Queen})};
  if (board.count({player, Kind::Bishop}) == 0) return forces;
  for (const Square square : squares)
    if (board.holds(square, {player, Kind::Bishop})) ++(square.is_light() ? forces.light_bishops : forces.dark_bishops);
  return forces;
}

bool lacks_mating_material(const Board& board, Colour player) {
  for (const Kind kind : {Kind::Pawn, Kind::Rook, Kind::Queen})
    if (board.count({player, kind}) > 0) return false;
  const Forces own = forces_of(board, player);
  const Forces other = forces_of(board, opponent(player));
  const int bishops = own.light_bishops + own.dark_bishops;

  // A king gives no check.
  if (own.knights + bishops == 0) return true;
  // A lone knight mates only a king hemmed in by its own pieces, and a queen placed there could take the knight.
  if (own.knights == 1 && bishops == 0)
    return other.pawns + other.knights + other.light_bishops + other.dark_bishops + other.rooks == 0;
  // Bishops of one colour need the king's squares of the other colour filled, and a rook or queen placed there
  // could stop the check.
  const bool one_colour = own.light_bishops + other.light_bishops == 0 || own.dark_bishops + other.dark_bishops == 0;
  return own.knights == 0 && one_colour && other.pawns + other.knights == 0;
}

}  // namespace

CanMate can_mate_by_material(const Position& position, Colour player) {
  if (position.to_move != player && is_checkmate(position)) return CanMate::Yes;
  return lacks_mating_material(position.board, player) ? CanMate::No : CanMate::Undecided;
}

bool is_dead_by_material(const Position& position) {
  return lacks_mating_material(position.board, Colour::White) && lacks_mating_material(position.board, Colour::Black);
}

}  // namespace arbiter
