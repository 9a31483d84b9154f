// How far the men stand from a mate, the king's flights apart. A guess, like all that steers the search.
#pragma once

#include <algorithm>
#include <optional>

#include "search/fast_board.hpp"

namespace arbiter::search {

// What each thing adds to the distance. There is one set for each kind of force that the winner may have.
struct Weights {
  int base;
  int flight, check;
  int edge, corner, kings;          // For each step between the loser's king and these.
  int knight, bishop, rook, queen;  // The same for the winner's pieces...
  int helper;                       // ...and for a piece of the loser that could fill a flight.
  int defender, pawn;               // For each piece and pawn of the loser.
  int promotion;                    // For each move to the promotion that the plan needs.
};

// Draws a piece towards the loser's king.
struct Pull {
  int per_step = 0;
  int per_leap = 0;
  int nearest = 0;  // Coming closer than this gains nothing.
  int farthest = 0;

  int between(int square, int king) const {
    return (per_step * (std::max<int>(geometry.king_distance[king][square], nearest) - farthest) +
            per_leap * (std::max<int>(geometry.knight_distance[king][square], 2) - 6)) >>
           1;
  }
};

class Layout {
 public:
  Layout(const FastBoard& board, Colour winner);

  const Weights& weights() const { return *weights_; }
  int distance() const { return distance_; }
  Pull pull(Piece piece, int square) const;

  // The distance after a move that takes nothing, by the player whose turn it is.
  int after_king_step(int to) const;
  int after_push(int to) const;

 private:
  void choose_plan();
  int around_king(int king) const;
  int moves_to_promote(int pawn, int king) const;
  int moves_to_first_promotion(int king) const;

  const FastBoard& board_;
  Colour winner_;
  const Weights* weights_ = nullptr;
  Bits shade_ = all_squares;        // Where the winner can give check.
  std::optional<Colour> promoter_;  // Who must promote first.
  int promotion_ = 0;               // In how many moves.
  int around_king_ = 0;
  int distance_ = 0;
};

}  // namespace arbiter::search
