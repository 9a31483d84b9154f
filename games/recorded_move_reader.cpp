#include "games/recorded_move_reader.hpp"

#include <arbiter/internal/letters.hpp>
#include <arbiter/internal/phrases.hpp>
#include <arbiter/notation.hpp>

#include "support/text.hpp"

namespace arbiter {
namespace {

bool starts_with_small_piece_letter(const std::string& text) {
  return contains("nrqk", text.substr(0, 1)) && read_written_move(capitalised(text));
}

}  // namespace

RecordedMoveReader::RecordedMoveReader(const GameRecord& record, const Language& language) : language_(language) {
  for (const RecordedMove& move : record.moves) {
    has_capitals_ = has_capitals_ || capital_letters.find(move.text.front()) != std::string_view::npos;
    has_small_letters_ = has_small_letters_ || (!has_capitals_ && starts_with_small_piece_letter(move.text));
  }
}

bool RecordedMoveReader::means_bishop(const Position& position, const std::string& text) const {
  if (has_capitals_ || !text.starts_with('b') || text.size() < 3 || parse_uci(text)) return false;
  const std::optional<Move> of_bishop = try_parse_san(position, capitalised(text));
  const std::optional<Move> of_pawn = try_parse_san(position, text);
  // With nothing else to go by, "bxc3" is a pawn's capture, legal or not.
  if (!has_small_letters_) return of_bishop && !of_pawn && text[1] != 'x';
  if (!of_bishop || !of_pawn || text[1] == 'b') return of_bishop.has_value();
  throw NotationError("In a score with small letters it could be " + to_san(position, *of_pawn) + " or " +
                          to_san(position, *of_bishop) + ".",
                      "C.2", NotationError::Code::AmbiguousMove);
}

Move RecordedMoveReader::read(const Position& position, const std::string& text) {
  if (language_.code != english.code || (!starts_with_small_piece_letter(text) && !means_bishop(position, text)))
    return parse_recorded_move(position, text, language_);
  if (first_small_letter_.empty()) first_small_letter_ = text;
  return parse_recorded_move(position, capitalised(text), language_);
}

}  // namespace arbiter
