// The Chess Engine Communication Protocol of XBoard.
#pragma once

#include <memory>

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

std::unique_ptr<ProfiledEngine> make_xboard_engine(const EngineLaunch& invocation, const Profile& profile);

}  // namespace arbiter
