// A position under construction.
#pragma once

#include <arbiter/position.hpp>
#include <bitset>
#include <optional>

#include "generators/rng.hpp"

namespace arbiter {

// A plausible position, and the move that it was built around, which need not be legal.
struct Situation {
  Position position;
  std::optional<Move> focus_move{};
};

// Placing a piece may fail, and is then simply left out: near misses are as welcome as hits.
class PositionBuilder {
 public:
  // An empty board, with either player to move.
  explicit PositionBuilder(Rng& random);
  PositionBuilder(const Position& start, Rng& random);

  // Ranks count from 1, as the player to move sees them.
  [[nodiscard]] Square at(int file, int rank) const { return {file, own_rank(us, rank)}; }
  [[nodiscard]] bool is_free(Square square) const;
  void keep_free(Square square);

  bool put(Square square, Piece piece);
  // Each returns where the piece went.
  std::optional<Square> put_anywhere(Piece piece);
  std::optional<Square> put_along(Square from, Direction step, Piece piece);
  std::optional<Square> put_attacker(Square target, Piece piece);
  // A king on one side of the square and an enemy line piece on the other. Either may already be there.
  void put_on_line_through(Square square, Direction step, Colour king);

  // Adds what kings are missing, and bystanders that give no check. Without a number: often none, seldom many.
  std::optional<Situation> finish(std::optional<Move> focus_move = std::nullopt);
  std::optional<Situation> finish_with(int bystanders, std::optional<Move> focus_move = std::nullopt);

  Rng& rng;
  Position position;
  Colour us;
  Colour them;

 private:
  [[nodiscard]] bool has_king(Colour colour) const { return position.board.count({colour, Kind::King}) > 0; }
  bool add_king(Colour colour);
  void add_bystander();

  std::bitset<64> kept_free_;
};

// A bishop, rook or queen that moves this way.
Kind line_piece_for(Direction step, Rng& rng);

}  // namespace arbiter
