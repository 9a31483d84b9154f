// Article 2.4: files, ranks and diagonals, and the steps that pieces take along them.
#pragma once

#include <arbiter/board.hpp>
#include <array>
#include <cstdlib>
#include <optional>
#include <span>

namespace arbiter {

inline constexpr std::array<Direction, 4> diagonal_steps{{{1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
inline constexpr std::array<Direction, 4> straight_steps{{{0, 1}, {1, 0}, {-1, 0}, {0, -1}}};
inline constexpr std::array<Direction, 8> all_steps{
    {{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}};
inline constexpr std::array<Direction, 8> knight_leaps{
    {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}};

constexpr bool is_line_piece(Kind kind) { return kind == Kind::Bishop || kind == Kind::Rook || kind == Kind::Queen; }

// Pawns have rules of their own.
constexpr std::span<const Direction> steps_of(Kind kind) {
  if (kind == Kind::Knight) return knight_leaps;
  if (kind == Kind::Bishop) return diagonal_steps;
  if (kind == Kind::Rook) return straight_steps;
  return all_steps;
}

constexpr bool is_on_end_rank(Square square) { return square.rank() == 0 || square.rank() == 7; }

inline int files_apart(Square a, Square b) { return std::abs(a.file() - b.file()); }
inline int ranks_apart(Square a, Square b) { return std::abs(a.rank() - b.rank()); }

inline bool share_diagonal(Square a, Square b) { return files_apart(a, b) == ranks_apart(a, b); }
inline bool share_rank_or_file(Square a, Square b) { return a.file() == b.file() || a.rank() == b.rank(); }
inline bool share_line(Square a, Square b) { return share_diagonal(a, b) || share_rank_or_file(a, b); }
inline bool are_adjoining(Square a, Square b) { return files_apart(a, b) <= 1 && ranks_apart(a, b) <= 1; }

// The squares must share a line.
constexpr Direction step_towards(Square from, Square to) {
  const auto sign = [](int number) { return number > 0 ? 1 : number < 0 ? -1 : 0; };
  return {sign(to.file() - from.file()), sign(to.rank() - from.rank())};
}

// The squares must share a line.
inline std::optional<Square> first_piece_between(const Board& board, Square from, Square to) {
  const Direction step = step_towards(from, to);
  for (Square square = from + step; square != to; square = square + step)
    if (board.is_occupied(square)) return square;
  return std::nullopt;
}

}  // namespace arbiter
