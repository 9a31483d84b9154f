// Recorded games, lists of positions and perft suites, as cases to put to an engine.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "games/record_reader.hpp"
#include "model/case.hpp"

namespace arbiter {

// Streams the file in constant memory. One bad record never stops the rest. A case is a set-up, with `AskAll` there and
// after each legal move, and then a suite's perft depths. It has no steps if the record has no position. Moves past the
// end of the game are kept, and so are positions that no game can reach. Whatever else the file holds is `dropped`.
class GameCases {
 public:
  // "-" is standard input. Throws BadInput if the file cannot be read as text.
  explicit GameCases(const std::filesystem::path& path) : GameCases(open_records(path)) {}
  explicit GameCases(TextStream stream);

  // Nothing at the end. Throws BadInput if the file holds no record at all.
  std::optional<SourcedCase> next();

 private:
  std::shared_ptr<std::uint64_t> skipped_lines_ = std::make_shared<std::uint64_t>();  // Since the last case.
  RecordReader reader_;
};

}  // namespace arbiter
