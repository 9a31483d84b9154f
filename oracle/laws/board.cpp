// Article 2: the board and the pieces.
#include <arbiter/board.hpp>
#include <arbiter/position.hpp>
#include <string_view>

namespace arbiter {

Square Board::king(Colour colour) const {
  return squares.at(std::u8string_view(cells_.data(), cells_.size()).find(cell({colour, Kind::King})));
}

// Articles 2.2 and 2.3: the sixteen pieces of each player, and where they start. Article 1.2: White moves first.
static constexpr Position set_up_initial_position() {
  using enum Kind;
  constexpr std::array first_rank{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook};
  Position position;
  for (const Colour colour : colours) {
    for (int file = 0; file < 8; ++file) {
      position.board.put({file, own_rank(colour, 1)}, {colour, first_rank.at(file)});
      position.board.put({file, own_rank(colour, 2)}, {colour, Pawn});
    }
    position.castling.grant(colour, Wing::Queenside, 0);
    position.castling.grant(colour, Wing::Kingside, 7);
  }
  return position;
}

Position initial_position() {
  static constexpr Position position = set_up_initial_position();
  return position;
}

std::string_view name(Colour colour) { return colour == Colour::White ? "white" : "black"; }

std::string_view name(Kind kind) {
  constexpr std::array<std::string_view, 6> names{"pawn", "knight", "bishop", "rook", "queen", "king"};
  return names.at(static_cast<std::size_t>(kind));
}

std::string name(Square square) {
  return {static_cast<char>('a' + square.file()), static_cast<char>('1' + square.rank())};
}

std::string_view name(Variant variant) { return variant == Variant::Standard ? "standard" : "chess960"; }

std::string_view name(Wing wing) { return wing == Wing::Kingside ? "kingside" : "queenside"; }

}  // namespace arbiter
