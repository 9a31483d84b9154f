// Games as PGN, and positions as the lines of a perft suite.
#pragma once

#include <arbiter/game.hpp>
#include <cstdint>
#include <string>

namespace arbiter {

// In the export format, with the empty line that ends a game. `event` must need no escaping.
std::string to_pgn(const Game& game, const std::string& event, std::uint64_t round);

// "FEN ;D1 20 ;D2 400"
std::string to_perft_line(const Position& position, int depth);

}  // namespace arbiter
