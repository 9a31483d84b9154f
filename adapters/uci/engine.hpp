// The Universal Chess Interface, with the perft and board commands that engines add to it.
#pragma once

#include <memory>

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

std::unique_ptr<ProfiledEngine> make_uci_engine(const EngineLaunch& invocation, const Profile& profile);

}  // namespace arbiter
