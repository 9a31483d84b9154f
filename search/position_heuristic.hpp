// A heuristic estimate of a position's distance to mate. The terms for flights and check are in move_heuristic.cpp.
#pragma once

#include <algorithm>
#include <optional>

#include "search/fast_board.hpp"

namespace arbiter::search {

// What each term adds to the distance. The winner's material decides which set of weights is used.
struct Weights {
  int base;
  int flight, check;
  int edge, corner, kings;          // Per step from the loser's king to the edge, a corner and the other king.
  int knight, bishop, rook, queen;  // Per step from the loser's king to each of the winner's pieces...
  int helper;                       // ...and to each piece of the loser that could block a flight.
  int defender, pawn;               // For each piece and pawn of the loser.
  int promotion;                    // For each move until the promotion that the mate needs.
};

// The term that rewards a piece for coming closer to the loser's king.
struct Proximity {
  int per_step = 0;
  int per_knight_move = 0;
  int nearest = 0;  // Coming closer than this gains nothing.
  int farthest = 0;

  int between(int square, int king) const {
    return (per_step * (std::max<int>(geometry.king_distance[king][square], nearest) - farthest) +
            per_knight_move * (std::max<int>(geometry.knight_distance[king][square], 2) - 6)) >>
           1;
  }
};

class PositionHeuristic {
 public:
  PositionHeuristic(const FastBoard& board, Colour winner);

  const Weights& weights() const { return *weights_; }
  int distance() const { return distance_; }
  Proximity proximity(Piece piece, int square) const;

  // The distance after a non-capturing move by the side to move.
  int after_king_step(int to) const;
  int after_push(int to) const;

 private:
  void choose_weights();
  int around_king(int king) const;
  int moves_to_promote(int pawn, int king) const;
  int moves_to_first_promotion(int king) const;

  const FastBoard& board_;
  Colour winner_;
  const Weights* weights_ = nullptr;
  Bits check_squares_ = all_squares;  // Where the winner can give check.
  std::optional<Colour> promoter_;    // Who must promote first.
  int promotion_ = 0;                 // In how many moves.
  int around_king_ = 0;
  int distance_ = 0;
};

}  // namespace arbiter::search
