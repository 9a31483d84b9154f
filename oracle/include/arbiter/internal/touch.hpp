// Articles 4.3 to 4.5: what a touch commits the player to.
#pragma once

#include <arbiter/position.hpp>
#include <span>
#include <string_view>
#include <vector>

namespace arbiter {

struct Obligation {
  std::vector<Move> moves;   // The legal moves that are still allowed.
  std::string_view article;  // The clause that decided: "4.5" where nothing binds.
};

// The player to move touches the pieces on these squares, in this order. Empty squares count for nothing.
Obligation obligation_after_touching(const Position& position, std::span<const Square> touched);
std::vector<Move> moves_after_touching(const Position& position, std::span<const Square> touched);
// False where the answer turns on what the player meant, so that no engine should be held to ours.
bool readings_agree_on_touching(const Position& position, std::span<const Square> touched);

// The wing on which the player to move would be trying to castle with this rook, whether or not that is legal.
std::optional<Wing> wing_of_castling_rook(const Position& position, Square rook);
// The rook that goes with a king's attempt to castle, legal or not.
std::optional<Square> rook_of_attempted_castling(const Position& position, Move move);

}  // namespace arbiter
