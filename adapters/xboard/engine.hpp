// The Chess Engine Communication Protocol of XBoard.
#pragma once

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

std::string xboard_reminder(int count);
Recognition recognise_xboard(std::string_view line);
std::unique_ptr<ProfiledEngine> make_xboard_engine(const EngineConfig& spec, const Profile& profile);
std::optional<std::string> probe_xboard(ProfiledEngine& engine);

}  // namespace arbiter
