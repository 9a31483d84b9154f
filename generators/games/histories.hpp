// Moves that repeat a position.
#pragma once

#include <array>
#include <optional>

#include "generators/games/case_builder.hpp"

namespace arbiter {

inline Move reversed(Move move) { return {move.to, move.from}; }

// A move for each player that both can take back in the same order.
std::optional<std::array<Move, 2>> step_out(const Position& start, Rng& rng);

// Leaves the current board and comes back to it, `laps` times, by ways of up to `longest_lap` moves out.
void repeat_position(CaseBuilder& builder, int laps, int longest_lap);

}  // namespace arbiter
