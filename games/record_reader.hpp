// The games or positions of one file, one at a time and in constant memory. The format is detected from the content.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <optional>
#include <string>

#include "games/record.hpp"
#include "games/text_cursor.hpp"

namespace arbiter {

// "-" is standard input.
TextStream open_records(const std::filesystem::path& path);

class RecordReader {
 public:
  // Throws BadInput if the stream is not text.
  explicit RecordReader(TextStream stream, const Language& language = english, SkippedLine on_skipped = {});

  // Nothing at the end. Throws BadInput if the stream fails, or ends without a single record.
  std::optional<GameRecord> next();
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  TextCursor cursor_;
  Language language_;
  SkippedLine on_skipped_;
  bool lists_positions_ = false;
  bool found_any_ = false;
};

}  // namespace arbiter
