// A position under construction.
#pragma once

#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/position.hpp>
#include <bitset>
#include <optional>

#include "generators/rng.hpp"
#include "model/move_kinds.hpp"

namespace arbiter {

// A plausible position, and the move that it was built around, which need not be legal.
struct Situation {
  Position position;
  std::optional<Move> focus_move{};
};

std::optional<Situation> situation_if_plausible(const Position& position, std::optional<Move> focus_move = {});

// A piece that cannot be placed is left out: a position that is nearly the intended one is a good test too.
class PositionBuilder {
 public:
  // An empty board, with either player to move.
  explicit PositionBuilder(Rng& random, Variant variant = Variant::Standard)
      : PositionBuilder({.to_move = random.colour(), .variant = variant}, random) {}
  PositionBuilder(const Position& start, Rng& random) : rng(random), position(start) {}

  // Ranks count from 1, as the player to move sees them.
  [[nodiscard]] Square at(int file, int rank) const { return {file, own_rank(us, rank)}; }
  [[nodiscard]] bool is_free(Square square) const { return is_empty(square) && !kept_free_[square.index()]; }
  void keep_free(Square square);

  bool put(Square square, Piece piece);
  // A piece of the player to move, and one of the opponent, on the square that `at` gives.
  bool put_ours(int file, int rank, Kind kind) { return put(at(file, rank), {us, kind}); }
  bool put_theirs(int file, int rank, Kind kind) { return put(at(file, rank), {them, kind}); }
  // Each returns where the piece went.
  std::optional<Square> put_where(Piece piece, int tries, const auto& is_suitable) {
    for (; tries > 0; --tries)
      if (const Square square = rng.square(); is_free(square) && is_suitable(square) && put(square, piece))
        return square;
    return std::nullopt;
  }
  std::optional<Square> put_anywhere(Piece piece) {
    return put_where(piece, 8, [](Square) { return true; });
  }
  std::optional<Square> put_along(Square from, Direction step, Piece piece);
  std::optional<Square> put_attacker(Square target, Piece piece);
  // A king on one side of the square and an enemy line piece on the other. Either may already be there.
  void put_on_line_through(Square square, Direction step, Colour king);
  // Moves the king of this piece to where the piece is pinned, if it can.
  void pin(Square square);

  // Adds any missing king, and extra pieces that give no check. `finish` picks their number at random, usually few.
  std::optional<Situation> finish(std::optional<Move> focus_move = std::nullopt);
  std::optional<Situation> finish_with(int extra_pieces, std::optional<Move> focus_move = std::nullopt);

  Rng& rng;
  Position position;
  Colour us = position.to_move;
  Colour them = opponent(us);

 private:
  [[nodiscard]] bool is_empty(Square square) const {
    return square.is_on_board() && !position.board.is_occupied(square);
  }
  [[nodiscard]] bool has_king(Colour colour) const { return position.board.count({colour, Kind::King}) > 0; }
  bool add_king(Colour colour);
  void add_extra_piece();

  std::bitset<64> kept_free_;
};

// A bishop, rook or queen that moves this way.
Kind line_piece_for(Direction step, Rng& rng);
// A rook takes its castling right with it.
void remove_piece(Position& position, Square square);

constexpr Direction operator*(int times, Direction step) { return {times * step.files, times * step.ranks}; }
inline int king_steps_apart(Square a, Square b) { return std::max(files_apart(a, b), ranks_apart(a, b)); }

}  // namespace arbiter
