// The Laws treat both colours alike, and both wings too except in castling. So a scenario has up to three
// mirror images.
#pragma once

#include <string>
#include <vector>

#include "specs/loader/scenario.hpp"

namespace arbiter {

struct MirroredScenario {
  std::string name;  // "colours swapped", "mirrored" or "mirrored, colours swapped"
  Scenario scenario;
};

// Each has its expectations reflected with it. There are none if the scenario depends on which colour moved first,
// or if it has no position.
std::vector<MirroredScenario> mirrors_of(const Scenario& scenario);

}  // namespace arbiter
