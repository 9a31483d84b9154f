// From a scenario to the cases that are put to an engine.
#pragma once

#include <vector>

#include "model/case.hpp"
#include "specs/loader/scenario.hpp"

namespace arbiter {

// The scenario as written, then with colours swapped, then both mirrored where castling plays no part.
// Each expectation that the protocol can ask is a question, and an `AskAll` follows those of each stage.
// A case stops where an event changes the board. It may run past the end of the game, and may hold positions that no
// game could reach: the runner leaves out what an engine may not be asked.
std::vector<Case> cases_of(const Scenario& scenario);

}  // namespace arbiter
