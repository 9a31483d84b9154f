// What the plots that test an engine's state have in common.
#pragma once

#include "generators/games/case_builder.hpp"

namespace arbiter {

// Mostly around a special move or a right, where state is easily lost.
Situation stateful_situation(Rng& rng);

bool play_focus_move_or_random(CaseBuilder& steps, std::optional<Move> focus_move);

}  // namespace arbiter
