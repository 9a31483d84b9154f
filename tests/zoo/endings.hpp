// What one position shows about the end of the game.
#pragma once

#include <arbiter/engine.hpp>

#include "tests/zoo/board.hpp"

namespace arbiter::zoo {

bool is_check(const Board& board);
bool is_checkmate(const Board& board);
bool is_stalemate(const Board& board);
bool is_insufficient(const Board& board);
// Kings and blocked pawns alone, with no capture ever to come: a dead position.
bool is_locked(const Board& board);
Engine::MateAnswer can_mate(const Board& board, Colour side);

}  // namespace arbiter::zoo
