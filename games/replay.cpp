#include "games/replay.hpp"

#include <algorithm>
#include <arbiter/oracle.hpp>
#include <array>

#include "games/position_reader.hpp"
#include "games/prose.hpp"
#include "games/recorded_move_reader.hpp"
#include "model/movetext.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

enum class TaggedVariant : std::uint8_t { Unstated, Standard, Chess960, OutsideTheLaws };

TaggedVariant tagged_variant(std::string_view tag) {
  // Servers put the time control or the kind of start here too.
  static constexpr auto unstated =
      std::to_array<std::string_view>({"", "fromposition", "setup", "custom", "odds", "oddschess", "thematic", "rapid",
                                       "blitz", "bullet", "lightning", "untimed", "correspondence"});
  static constexpr auto orthodox = std::to_array<std::string_view>(
      {"standard", "standardchess", "normal", "chess", "orthodox", "classic", "classical", "regular"});
  static constexpr auto shuffled = std::to_array<std::string_view>(
      {"chess960", "960", "fischerandom", "fischerrandom", "fischerandomchess", "fischerrandomchess", "fischer", "frc",
       "dfrc", "wildfr", "freestyle", "freestylechess", "chess9lx", "doublechess960"});
  std::string word = lower_case(tag);
  std::erase_if(word, [](char byte) { return std::string_view(" -_/?").find(byte) != std::string_view::npos; });
  if (std::ranges::count(unstated, word) > 0) return TaggedVariant::Unstated;
  if (std::ranges::count(orthodox, word) > 0) return TaggedVariant::Standard;
  return std::ranges::count(shuffled, word) > 0 ? TaggedVariant::Chess960 : TaggedVariant::OutsideTheLaws;
}

// `written` is empty for the initial position.
void set_up_start(const GameRecord& record, std::string_view written, std::optional<Variant> variant,
                  ReplayedGame& replayed) {
  const TaggedVariant tagged = tagged_variant(record.tag("Variant"));
  if (tagged == TaggedVariant::OutsideTheLaws) {
    replayed.error = {record.find_tag("Variant")->line,
                      "The variant '" + printable(record.tag("Variant"), 40) + "' is not played under the FIDE Laws."};
    return;
  }
  if (!variant && tagged != TaggedVariant::Unstated)
    variant = tagged == TaggedVariant::Chess960 ? Variant::Chess960 : Variant::Standard;
  if (written.empty() || written == "?") {
    Position start = initial_position();
    start.variant = variant.value_or(Variant::Standard);
    if (!record.is_position) replayed.game.emplace(start);
    return;
  }
  try {
    const std::string fen = complete_fen(written);
    replayed.game.emplace(parse_fen(fen, variant));
    replayed.remarks = remarks_on_dropped_fields(fen, replayed.game->start());
    replayed.dropped_fields = replayed.remarks.size();
    if (variant || replayed.game->start().variant != Variant::Chess960) return;
    replayed.inferred_chess960_from = split_words(fen)[2];
    replayed.remarks.insert(replayed.remarks.begin(), remark_on_inferred_chess960(fen));
  } catch (const NotationError& error) {
    replayed.error = {record.find_tag("FEN")->line, printable(error.what()) + ".", error.article(),
                      error.is_illegal_position() ? RecordError::Kind::IllegalPosition : RecordError::Kind::Unreadable};
  }
}

// Only languages in which the text names a legal move are suggested.
std::string suggest_a_language(const Position& position, std::string_view text) {
  std::vector<std::string> codes;
  for (const Language& language : languages()) {
    if (!read_written_move(text, language)) continue;
    try {
      parse_recorded_move(position, text, language);
      codes.emplace_back(language.code);
    } catch (const NotationError&) {
      continue;
    }
  }
  return codes.empty() ? "" : " For other piece letters, name the language: --language " + join(codes, ", ") + ".";
}

RecordError error_in_move(const Position& position, const RecordedMove& move, const NotationError& refusal) {
  RecordError error{move.line, printable(refusal.what()), refusal.article(), RecordError::Kind::IllegalMove,
                    numbered_move(position, printable(move.text, 40))};
  if (refusal.code() == NotationError::Code::NotAMove) {
    error.kind = RecordError::Kind::Unreadable;
    error.cause += "." + suggest_a_language(position, move.text);
  } else if (refusal.code() == NotationError::Code::AmbiguousMove) {
    error.kind = RecordError::Kind::AmbiguousMove;
  } else if (!has_legal_move(position)) {
    const bool is_mate = is_in_check(position);
    error.cause = is_mate ? "The game has ended in checkmate." : "The game has ended in stalemate.";
    error.article = article(is_mate ? Ending::Checkmate : Ending::Stalemate);
  }
  return error;
}

// A move left out of a score shows in the numbers, and explains an illegal move further on. The score may start
// from any number.
void remark_on_numbering(const GameRecord& record, History game, std::vector<std::string>& remarks) {
  std::optional<std::int64_t> offset;
  for (std::size_t ply = 0; ply < std::min(record.moves.size(), game.size()); ++ply) {
    const RecordedMove& move = record.moves[ply];
    if (move.number == 0) continue;
    const std::int64_t due = game[ply].move_number;
    if (!offset) offset = move.number - due;
    if (move.number == due + *offset) continue;
    remarks.push_back(printable(move.text, 40) + " is numbered " + std::to_string(move.number) + " where " +
                      std::to_string(due + *offset) + " is due: a move may be missing or repeated.");
    return;
  }
}

ReplayedGame replay_from(const GameRecord& record, std::string_view fen, const ReadingOptions& options) {
  ReplayedGame replayed;
  set_up_start(record, fen, options.variant, replayed);
  if (std::optional<Game>& game = replayed.game) {
    RecordedMoveReader reader(record, options.language);
    for (const RecordedMove& written : record.moves) {
      try {
        game->play_unchecked(reader.read(game->position(), written.text));
      } catch (const NotationError& refusal) {
        replayed.error = error_in_move(game->position(), written, refusal);
        break;
      }
    }
    if (!reader.first_small_letter().empty())
      replayed.remarks.push_back("Small letters are read as pieces, as in " +
                                 printable(reader.first_small_letter(), 40) + ".");
    remark_on_numbering(record, game->history(), replayed.remarks);
  }
  std::ranges::copy(record.remarks, std::back_inserter(replayed.remarks));
  if (!replayed.error) replayed.error = record.problem;
  if (!replayed.game && !replayed.error) replayed.error = {record.line, "The FEN is empty.", "PGN.16.1"};
  return replayed;
}

}  // namespace

std::vector<std::string> remarks_on_dropped_fields(std::string_view fen, const Position& position) {
  const std::vector<std::string> written = split_words(fen);
  const std::vector<std::string> read = split_words(to_fen(position));
  std::vector<std::string> remarks;
  if (written[2] != "-" && (read[2] == "-" || read[2].size() < written[2].size()))
    remarks.push_back("The castling rights '" + written[2] + "' are read as '" + read[2] +
                      "': a king or rook is not in place.");
  if (written[3] != read[3])
    remarks.push_back("The en passant square " + written[3] + " is ignored: no pawn can just have crossed it.");
  return remarks;
}

std::string remark_on_inferred_chess960(std::string_view fen) {
  return "This is read as Chess960, since the castling rights '" + split_words(fen)[2] + "' fit only that game.";
}

ReplayedGame replay_record(const GameRecord& record, const ReadingOptions& options) {
  const std::string_view fen = record.tag("FEN");
  if (record.tag("SetUp") != "0" || fen.empty() || fen == to_fen(initial_position()))
    return replay_from(record, fen, options);
  // PGN 9.7.1: such a game starts from the initial position. But it is not accused if only the SetUp tag is wrong.
  ReplayedGame replayed = replay_from(record, "", options);
  ReplayedGame from_fen = replay_from(record, fen, options);
  const bool needs_fen = from_fen.plies() > replayed.plies();
  if (needs_fen) replayed = std::move(from_fen);
  replayed.remarks.emplace_back(needs_fen ? "The SetUp tag is 0, but the moves fit the FEN tag, which is used."
                                          : "The FEN tag is ignored, since the SetUp tag is 0 (PGN standard 9.7.1).");
  return replayed;
}

std::string describe(const RecordError& error) {
  const std::string rest = cited_in_brackets(error.article) + ". " + error.cause;
  switch (error.kind) {
    case RecordError::Kind::IllegalMove: return error.move + " is illegal" + rest;
    case RecordError::Kind::AmbiguousMove: return error.move + " does not say which piece moves" + rest;
    case RecordError::Kind::IllegalPosition: return "The position is illegal" + rest;
    case RecordError::Kind::Unreadable: break;
  }
  return (error.move.empty() ? "Cannot be read" : error.move + " cannot be read") + rest;
}

}  // namespace arbiter
