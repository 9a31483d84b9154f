// What is special about a wrong answer's position and move. Two faults can give one id, and this mostly parts them.
#pragma once

#include <optional>
#include <string>

#include "model/case.hpp"

namespace arbiter {

// Words such as " moves check pin", for the last step of the case. Empty if it is in no game.
std::string circumstances_of(const Case& test_case, std::optional<Move> move_at_issue);

}  // namespace arbiter
