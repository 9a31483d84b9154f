// Which moves are worth asking about in a position.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "generators/rng.hpp"
#include "model/case.hpp"

namespace arbiter {

// Illegal moves that look legal, the closest to legal first.
std::vector<Move> near_misses(const Position& position, std::span<const Move> legal, Rng& rng, std::size_t most);

// Legal moves that are hard to get right or to write: special, ambiguous in SAN, capturing or checking. Then any.
std::vector<Move> tricky_moves(const Position& position, std::span<const Move> legal, Rng& rng, std::size_t most);

// The SAN of a legal move, with too little to tell it from a like move. Empty where a reader might fairly accept it.
std::optional<std::string> ambiguous_san(const Position& position, Move move, Rng& rng);

// Squares for a `touch` request. Empty where the question would not be fair.
std::vector<Square> squares_to_touch(const Position& position, std::span<const Move> legal, Rng& rng);

}  // namespace arbiter
