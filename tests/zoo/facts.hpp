// Facts about the moves and the squares of one position.
#pragma once

#include <string>
#include <vector>

#include "tests/zoo/moves.hpp"

namespace arbiter::zoo {

MoveList moves_from(const Board& board, int square);
MoveList captures_in(const Board& board);
std::vector<std::string> traits_of(const Board& board, Move move);
bool gives_check(const Board& board, Move move);
Bits attackers_of(const Board& board, int square, Colour by);
std::uint64_t hash_of(const Board& board);

}  // namespace arbiter::zoo
