// Recorded games, lists of positions and perft suites, as cases to put to an engine.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "games/record_reader.hpp"
#include "games/replay.hpp"
#include "model/case.hpp"

namespace arbiter {

// A perft suite's deeper counts would take an engine minutes each.
inline constexpr std::uint64_t most_perft_leaves_asked = 1'000'000;

struct SourcedCase {
  std::string source;  // "games.pgn:120"
  // A set-up, with `AskAll` there and after each legal move, then the suite's perft depths. No steps if the record
  // has no position. Moves past the end of the game are kept, and so are positions that no game can reach.
  Case test_case;
  // Why the case is less than the record: "games.pgn:131: 12. Nf6 is illegal...". Empty if it is not.
  std::string problem;
};

// Streams the file in constant memory. One bad record never stops the rest.
class GameCases {
 public:
  // "-" is standard input. Throws BadInput if the file cannot be read as text.
  explicit GameCases(const std::filesystem::path& path, const ReadingOptions& options = {});
  explicit GameCases(TextStream stream, const ReadingOptions& options = {});

  // Nothing at the end. Throws BadInput if the file holds no record at all.
  std::optional<SourcedCase> next();

 private:
  RecordReader reader_;
  ReadingOptions options_;
};

}  // namespace arbiter
