#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "games/record_reader.hpp"

namespace arbiter {

inline std::vector<GameRecord> records_in(const std::string& bytes, const SkippedLine& on_skipped = {}) {
  std::istringstream input(bytes);
  RecordReader reader(TextStream(input, "test"), english, on_skipped);
  std::vector<GameRecord> records;
  while (auto record = reader.next()) records.push_back(std::move(*record));
  return records;
}

}  // namespace arbiter
