// Writes a finding as a scenario, for the engine's author to keep as a regression test.
#pragma once

#include <string>

#include "model/result.hpp"

namespace arbiter {

// A whole scenario file, with every step of the finding's case and the oracle's answer to each question. Its id is
// the finding's under "found/", so that it never clashes with a built-in one. `can_mate` answers the `canmate`
// questions.
std::string to_scenario_file(const Finding& finding, const MateTest& can_mate = can_mate_by_material);

// "en-passant-exposes-king.yaml"
std::string scenario_file_name(const Finding& finding);

}  // namespace arbiter
