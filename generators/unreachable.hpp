// The cases of `--unreachable`: positions that no game reaches, but that board editors produce.
#pragma once

#include <cstdint>

#include "model/case.hpp"

namespace arbiter {

inline constexpr std::uint64_t unreachable_cases = 400;

// Depends on its arguments alone.
SourcedCase unreachable_case(std::uint64_t seed, std::uint64_t index);

}  // namespace arbiter
