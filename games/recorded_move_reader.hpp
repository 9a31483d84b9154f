// Reads the moves of one record, which may write its pieces with small letters.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <string>

#include "games/record.hpp"

namespace arbiter {

class RecordedMoveReader {
 public:
  RecordedMoveReader(const GameRecord& record, const Language& language);

  // Throws NotationError, as `parse_recorded_move` does.
  Move read(const Position& position, const std::string& text);
  // The first move whose small letter was taken for a piece. Empty if there was none.
  [[nodiscard]] const std::string& first_small_letter() const { return first_small_letter_; }

 private:
  [[nodiscard]] bool means_bishop(const Position& position, const std::string& text) const;

  Language language_;
  bool has_capitals_ = false;
  bool has_small_letters_ = false;  // Other than b, which is also a file.
  std::string first_small_letter_;
};

}  // namespace arbiter
