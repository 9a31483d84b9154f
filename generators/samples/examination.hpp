// All that an engine is asked about a game that a user hands over.
#pragma once

#include "model/capabilities.hpp"
#include "model/case.hpp"

namespace arbiter {

// Every question about the position and about each of its legal moves. None changes the engine's game.
std::vector<Step> every_question(const Position& position);

// Plays the game with questions after each move, and asks everything at its end. Then it tries each further move, takes
// the game back, and sets up its last position afresh.
Case examination_of(const Game& game, const Capabilities& capabilities);

}  // namespace arbiter
