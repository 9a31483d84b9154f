// The games or positions of one file, one at a time and in constant memory. The content tells the format.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <optional>
#include <string>

#include "games/record.hpp"
#include "games/text_cursor.hpp"

namespace arbiter {

class RecordReader {
 public:
  // Throws BadInput if the stream is not text.
  explicit RecordReader(TextStream stream, const Language& language = english, SkippedLine on_skipped = {});

  // Nothing at the end. Throws BadInput if the stream fails, or ends without a single record.
  std::optional<GameRecord> next();
  [[nodiscard]] const std::string& name() const { return cursor_.name(); }

 private:
  TextCursor cursor_;
  Language language_;
  SkippedLine on_skipped_;
  bool lists_positions_ = false;
  bool found_any_ = false;
};

}  // namespace arbiter
