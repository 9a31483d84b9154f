#pragma once

#include <string_view>

namespace arbiter::zoo {

// A row of a fault table. README.md explains the columns and the shorthand of witnesses.
struct FaultRow {
  std::string_view name;
  int conditions = 0;
  std::string_view articles;
  std::string_view description;
  std::string_view witness;
};

}  // namespace arbiter::zoo
