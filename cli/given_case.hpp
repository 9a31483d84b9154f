// The case of `--case`, which is sent as typed or not at all.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

struct GivenCase {
  Case test_case;
  std::vector<std::string> remarks;  // On each FEN that is sent in another spelling.
};

// Steps are separated by ';'. Throws BadInput, with the step and the reason, if one may not be put to an engine.
GivenCase read_given_case(std::string_view text);

}  // namespace arbiter
