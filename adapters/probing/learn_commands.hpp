// Learning an unknown engine's perft and board commands from what it prints.
#pragma once

#include <string_view>
#include <vector>

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

// Each tries the commands in order, and adds what works to the engine's profile.
void learn_perft(ProfiledEngine& engine, const std::vector<std::string_view>& commands);
void learn_board(ProfiledEngine& engine, const std::vector<std::string_view>& commands);

}  // namespace arbiter
