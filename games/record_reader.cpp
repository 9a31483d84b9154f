#include "games/record_reader.hpp"

#include <iostream>
#include <utility>

#include "games/pgn_reader.hpp"
#include "games/pgn_words.hpp"
#include "games/position_reader.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::size_t bytes_to_tell_the_format = 65'536;

// The first line that shows a format decides. For a list of positions, returns how many lines stand before it.
std::optional<std::size_t> lines_before_list(std::string_view start, const Language& language) {
  std::size_t before = 0;
  std::optional<std::size_t> id_line;
  for (const std::string& whole : split(start, '\n')) {
    const std::string_view line = trim(whole);
    if (!holds_nothing(line)) {
      const std::string_view uncommented = line.substr(0, line.find('{'));
      if (line.starts_with('{') || (line.starts_with('[') && tag_pair_at(line))) return std::nullopt;
      if (holds_a_position(uncommented)) return id_line.value_or(before);
      if (starts_like_movetext(line, language)) return std::nullopt;
      id_line = line.starts_with("id ") || line.starts_with("id\t") ? std::optional(before) : std::nullopt;
    }
    ++before;
  }
  return std::nullopt;
}

}  // namespace

TextStream open_records(const std::filesystem::path& path) {
  return path == "-" ? TextStream(std::cin, "standard input") : TextStream(path);
}

RecordReader::RecordReader(TextStream stream, const Language& language, SkippedLine on_skipped)
    : name_(stream.name()), cursor_(std::move(stream)), language_(language), on_skipped_(std::move(on_skipped)) {
  while (!cursor_.at_end() && holds_nothing(cursor_.line_ahead(bytes_to_tell_the_format)) &&
         cursor_.line_ahead(bytes_to_tell_the_format).size() < bytes_to_tell_the_format)
    cursor_.skip_line();
  const std::string_view start = cursor_.ahead(bytes_to_tell_the_format);
  if (start.substr(0, 256).find('\0') != std::string_view::npos)
    throw BadInput(name() + ": is not a text file; export the games as PGN");

  const std::optional<std::size_t> title_lines = lines_before_list(start, language_);
  lists_positions_ = title_lines.has_value();
  for (std::size_t i = 0; i < title_lines.value_or(0); ++i, cursor_.skip_line())
    if (const std::string_view line = cursor_.line_ahead(bytes_to_tell_the_format); on_skipped_ && !holds_nothing(line))
      on_skipped_(cursor_.line(), line);
}

std::optional<GameRecord> RecordReader::next() {
  std::optional<GameRecord> record =
      lists_positions_ ? read_listed_position(cursor_) : read_pgn_game(cursor_, language_, on_skipped_);
  if (!record && !found_any_) throw BadInput(name() + ": holds no PGN game and no FEN or EPD position");
  found_any_ = true;
  return record;
}

}  // namespace arbiter
