// Article 2: the board and the pieces.
#include <arbiter/board.hpp>
#include <arbiter/position.hpp>
#include <string_view>

namespace arbiter {

namespace {

// A sum of one byte lets the compiler compare sixteen squares at a time.
int count_cells(const std::array<std::uint8_t, 64>& cells, std::uint8_t wanted) {
  std::uint8_t count = 0;
  for (const std::uint8_t cell : cells) count += cell == wanted ? 1 : 0;
  return count;
}

}  // namespace

int Board::count(Piece piece) const { return count_cells(cells_, cell(piece)); }

int Board::count() const { return 64 - count_cells(cells_, empty); }

Square Board::king(Colour colour) const {
  const std::string_view cells(reinterpret_cast<const char*>(cells_.data()), cells_.size());
  return squares.at(cells.find(static_cast<char>(cell({colour, Kind::King}))));
}

// Articles 2.2 and 2.3: the sixteen pieces of each player, and where they start. Article 1.2: White moves first.
Position initial_position() {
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
