// The Universal Chess Interface, with the perft and board commands that engines add to it.
#pragma once

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

Recognition recognise_uci(std::string_view line);
std::unique_ptr<ProfiledEngine> make_uci_engine(const EngineConfig& spec, const Profile& profile);
std::optional<std::string> probe_uci(ProfiledEngine& engine);

}  // namespace arbiter
