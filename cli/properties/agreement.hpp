// From the outcome of a comparison to what a property sees of it.
#pragma once

#include <arbiter/rapidcheck.hpp>

#include "runner/comparison.hpp"

namespace arbiter {

// Throws if nothing could be tested about the game.
Agreement agreement_of(const Comparison::Outcome& outcome, const Game& game, const Capabilities& capabilities);

}  // namespace arbiter
