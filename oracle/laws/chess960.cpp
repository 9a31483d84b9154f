#include <arbiter/chess960.hpp>
#include <array>
#include <stdexcept>
#include <string>
#include <utility>

namespace arbiter {
namespace {

using BackRank = std::array<std::optional<Kind>, 8>;

// Puts the piece on the nth free file, counting from 0, and returns that file.
int place_on_free_file(BackRank& rank, int nth, Kind kind) {
  int file = 0;
  while (rank[file] || nth-- > 0) ++file;
  rank[file] = kind;
  return file;
}

}  // namespace

Position chess960_position(int number) {
  if (number < 0 || number >= chess960_positions)
    throw std::out_of_range("Chess960 positions are numbered 0 to 959, not " + std::to_string(number));
  static constexpr std::array<std::pair<int, int>, 10> knight_pairs{
      {{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}};

  BackRank rank;
  // Guideline II.2.2: one bishop on a light square, one on a dark square.
  rank[2 * (number % 4) + 1] = Kind::Bishop;
  rank[2 * (number / 4 % 4)] = Kind::Bishop;
  place_on_free_file(rank, number / 16 % 6, Kind::Queen);
  const auto [left_knight, right_knight] = knight_pairs[number / 96];
  place_on_free_file(rank, right_knight, Kind::Knight);
  place_on_free_file(rank, left_knight, Kind::Knight);
  // Guideline II.2.1: the king stands between the rooks.
  const int queenside_rook = place_on_free_file(rank, 0, Kind::Rook);
  place_on_free_file(rank, 0, Kind::King);
  const int kingside_rook = place_on_free_file(rank, 0, Kind::Rook);

  // Guideline II.2.3: Black's pieces face their like.
  Position position{.variant = Variant::Chess960};
  for (const Colour colour : colours) {
    for (int file = 0; file < 8; ++file) {
      position.board.put({file, own_rank(colour, 1)}, {colour, *rank[file]});
      position.board.put({file, own_rank(colour, 2)}, {colour, Kind::Pawn});
    }
    position.castling.grant(colour, Wing::Queenside, queenside_rook);
    position.castling.grant(colour, Wing::Kingside, kingside_rook);
  }
  return position;
}

std::optional<int> chess960_number(const Board& board) {
  for (int number = 0; number < chess960_positions; ++number)
    if (chess960_position(number).board == board) return number;
  return std::nullopt;
}

}  // namespace arbiter
