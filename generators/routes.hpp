// What the plots that test an engine's state have in common.
#pragma once

#include "generators/script.hpp"

namespace arbiter {

// Mostly around a special move or a right, where state is easily lost.
Situation stateful_situation(Dice& dice);

bool play_key_or_lively(CaseScript& script, std::optional<Move> key);

}  // namespace arbiter
