// Makes a mate or a stalemate look as if there were a way out.
#pragma once

#include <arbiter/position.hpp>

#include "generators/rng.hpp"

namespace arbiter {

// Adds pieces that a careless test for a legal move takes to have one. The game still ends in the same way.
Position with_false_escapes(Position end, Rng& rng);

}  // namespace arbiter
