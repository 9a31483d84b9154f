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

}  // namespace arbiter
