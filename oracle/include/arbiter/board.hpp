// Article 2: the board and the pieces.
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace arbiter {

enum class Colour : std::uint8_t { White, Black };
enum class Kind : std::uint8_t { Pawn, Knight, Bishop, Rook, Queen, King };

inline constexpr std::array colours{Colour::White, Colour::Black};
inline constexpr std::array kinds{Kind::Pawn, Kind::Knight, Kind::Bishop, Kind::Rook, Kind::Queen, Kind::King};

constexpr Colour opponent(Colour colour) { return colour == Colour::White ? Colour::Black : Colour::White; }

struct Piece {
  Colour colour;
  Kind kind;
  bool operator==(const Piece&) const = default;
};

// A step across the board, as White sees it.
struct Direction {
  int files;
  int ranks;
};

// Files and ranks count from 0, so a1 is (0, 0). A step may lead off the board.
class Square {
 public:
  constexpr Square() = default;
  constexpr Square(int file, int rank)
      : file_(static_cast<std::int16_t>(file)), rank_(static_cast<std::int16_t>(rank)) {}

  [[nodiscard]] constexpr int file() const { return file_; }
  [[nodiscard]] constexpr int rank() const { return rank_; }
  [[nodiscard]] constexpr std::size_t index() const { return static_cast<std::size_t>(rank_) * 8 + file_; }
  // Article 2.1: eight squares by eight, with a light one in each player's near right corner.
  [[nodiscard]] constexpr bool is_on_board() const { return file_ >= 0 && file_ < 8 && rank_ >= 0 && rank_ < 8; }
  [[nodiscard]] constexpr bool is_light() const { return (file_ + rank_) % 2 == 1; }

  constexpr Square operator+(Direction step) const { return {file_ + step.files, rank_ + step.ranks}; }
  constexpr auto operator<=>(const Square&) const = default;

 private:
  std::int16_t file_ = 0;
  std::int16_t rank_ = 0;
};

// a1, b1, ... h8.
inline constexpr std::array<Square, 64> squares = [] {
  std::array<Square, 64> all;
  for (int i = 0; i < 64; ++i) all[i] = Square(i % 8, i / 8);
  return all;
}();

// A rank as that player counts it: 1 is where the king starts, 8 where pawns promote.
constexpr int own_rank(Colour colour, int nth) { return colour == Colour::White ? nth - 1 : 8 - nth; }
constexpr int forward(Colour colour) { return colour == Colour::White ? 1 : -1; }

class Board {
 public:
  [[nodiscard]] constexpr bool is_occupied(Square square) const { return cells_[square.index()] != empty; }
  [[nodiscard]] constexpr bool holds(Square square, Piece piece) const { return cells_[square.index()] == cell(piece); }
  [[nodiscard]] constexpr bool holds(Square square, Colour colour) const {
    return is_occupied(square) && piece_on(square).colour == colour;
  }
  // The square must be occupied.
  [[nodiscard]] constexpr Piece piece_on(Square square) const {
    const auto code = static_cast<unsigned>(cells_[square.index()]) - 1;
    return {static_cast<Colour>(code % 2), static_cast<Kind>(code / 2)};
  }
  [[nodiscard]] constexpr std::optional<Piece> at(Square square) const {
    return is_occupied(square) ? std::optional(piece_on(square)) : std::nullopt;
  }
  [[nodiscard]] int count(Piece piece) const { return counts_[cell(piece)]; }
  [[nodiscard]] int count() const { return 64 - counts_[empty]; }
  // The board must have such a king.
  [[nodiscard]] Square king(Colour colour) const;

  constexpr void put(Square square, Piece piece) { set(square, cell(piece)); }
  constexpr void clear(Square square) { set(square, empty); }

  bool operator==(const Board&) const = default;

 private:
  // A square is one character, not a struct, because boards are copied, compared and searched all the time.
  using Cell = char8_t;
  static constexpr Cell empty = 0;
  static constexpr Cell cell(Piece piece) {
    return static_cast<Cell>(1 + 2 * static_cast<int>(piece.kind) + static_cast<int>(piece.colour));
  }
  constexpr void set(Square square, Cell content) {
    --counts_[cells_[square.index()]];
    ++counts_[content];
    cells_[square.index()] = content;
  }

  std::array<Cell, 64> cells_{};
  std::array<std::uint8_t, 13> counts_{64};  // How many squares are empty, and how many hold each piece.
};

std::string_view name(Colour colour);  // "white"
std::string_view name(Kind kind);      // "knight"
std::string name(Square square);       // "e4"

}  // namespace arbiter
