// Puts cases that hold searches or hash keys to an engine. The engine is given the whole game for each question.
#pragma once

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

// Adds one reply per step. After a last search, the engine plays on against itself for up to `half_moves`, and those
// moves and searches are added to the case. Throws EngineFailed, and keeps the replies so far.
void ask_with_searches(ProfiledEngine& engine, Case& test_case, std::vector<Reply>& replies, int half_moves);

inline bool has_searches_or_keys(const Case& test_case) {
  return test_case.holds(Request::Search) || test_case.holds(Request::Hash);
}

}  // namespace arbiter
