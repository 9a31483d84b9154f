#include "games/replay.hpp"

#include <algorithm>
#include <arbiter/oracle.hpp>
#include <array>

#include "games/movetext.hpp"
#include "games/position_reader.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

enum class TaggedVariant : std::uint8_t { Unstated, Chess960, Other };

TaggedVariant tagged_variant(std::string_view tag) {
  // Servers put the time control or the kind of start here too.
  static constexpr auto orthodox = std::to_array<std::string_view>(
      {"",          "standard", "standardchess", "normal", "chess",     "orthodox", "classic",
       "classical", "regular",  "fromposition",  "setup",  "custom",    "odds",     "oddschess",
       "thematic",  "rapid",    "blitz",         "bullet", "lightning", "untimed",  "correspondence"});
  static constexpr auto shuffled = std::to_array<std::string_view>(
      {"chess960", "960", "fischerandom", "fischerrandom", "fischerandomchess", "fischerrandomchess", "fischer", "frc",
       "dfrc", "wildfr", "freestyle", "freestylechess", "chess9lx", "doublechess960"});
  std::string word = lower_case(tag);
  std::erase_if(word, [](char byte) { return std::string_view(" -_/?").find(byte) != std::string_view::npos; });
  if (std::ranges::count(orthodox, word) > 0) return TaggedVariant::Unstated;
  return std::ranges::count(shuffled, word) > 0 ? TaggedVariant::Chess960 : TaggedVariant::Other;
}

// `parse_fen` drops what the board rules out. The reader should know.
void remark_on_dropped_fields(const std::string& fen, const Position& position, std::vector<std::string>& remarks) {
  const std::vector<std::string> written = split_words(fen);
  const std::vector<std::string> read = split_words(to_fen(position));
  if (written[2] != "-" && (read[2] == "-" || read[2].size() < written[2].size()))
    remarks.push_back("The castling rights '" + written[2] + "' are read as '" + read[2] +
                      "': a king or rook is not in place.");
  if (written[3] != read[3])
    remarks.push_back("The en passant square " + written[3] + " is ignored: no pawn can just have crossed it.");
}

void set_up_start(const GameRecord& record, const ReadingOptions& options, ReplayedGame& game) {
  const TaggedVariant tagged = tagged_variant(record.tag("Variant"));
  if (tagged == TaggedVariant::Other) {
    game.error = {
        .line = record.find_tag("Variant")->line,
        .cause = "The variant '" + printable(record.tag("Variant"), 40) + "' is not played under the FIDE Laws."};
    return;
  }
  const auto variant =
      tagged == TaggedVariant::Chess960 || options.chess960 ? std::optional(Variant::Chess960) : std::nullopt;
  const std::string_view written = record.tag("FEN");
  if (written.empty() || written == "?") {
    if (record.is_position) return;
    game.positions.push_back(initial_position());
    game.positions.back().variant = variant.value_or(Variant::Standard);
    return;
  }
  try {
    const std::string fen = complete_fen(written);
    game.positions.push_back(parse_fen(fen, variant));
    remark_on_dropped_fields(fen, game.positions.back(), game.remarks);
  } catch (const NotationError& error) {
    game.error = {
        .kind = error.is_illegal_position() ? RecordError::Kind::IllegalPosition : RecordError::Kind::Unreadable,
        .line = record.find_tag("FEN")->line,
        .cause = printable(error.what()) + ".",
        .article = error.article()};
  }
}

// Only what fits the position is suggested.
std::string suggest_a_language(const Position& position, std::string_view text, const Language& used) {
  std::vector<std::string> codes;
  for (const Language& language : languages()) {
    if (language.code == used.code || !read_written_move(text, language)) continue;
    try {
      parse_recorded_move(position, text, language);
      codes.emplace_back(language.code);
    } catch (const NotationError&) {
      continue;
    }
  }
  return codes.empty() ? "" : " For other piece letters, name the language: --language " + join(codes, ", ") + ".";
}

RecordError error_in_move(const Position& position, const RecordedMove& move, const Language& language,
                          const NotationError& refusal) {
  RecordError error{.kind = RecordError::Kind::IllegalMove,
                    .line = move.line,
                    .cause = printable(refusal.what()),
                    .article = refusal.article(),
                    .move = numbered_move(position, printable(move.text, 40))};
  if (!read_written_move(move.text, language)) {
    error.kind = RecordError::Kind::Unreadable;
    error.cause += "." + suggest_a_language(position, move.text, language);
  } else if (refusal.article() == "C.10") {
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
void remark_on_numbering(const GameRecord& record, ReplayedGame& game) {
  std::optional<std::int64_t> offset;
  for (std::size_t ply = 0; ply < std::min(record.moves.size(), game.positions.size()); ++ply) {
    const RecordedMove& move = record.moves[ply];
    if (move.number == 0) continue;
    const std::int64_t counted = game.positions[ply].move_number;
    if (!offset) offset = move.number - counted;
    if (move.number == counted + *offset) continue;
    game.remarks.push_back(printable(move.text, 40) + " is numbered " + std::to_string(move.number) + " where " +
                           std::to_string(counted + *offset) + " is due: a move may be missing or repeated.");
    return;
  }
}

}  // namespace

ReplayedGame replay_record(const GameRecord& record, const ReadingOptions& options) {
  ReplayedGame game;
  set_up_start(record, options, game);
  if (!game.positions.empty()) {
    game.positions.reserve(record.moves.size() + 1);
    game.moves.reserve(record.moves.size());
    for (const RecordedMove& written : record.moves) {
      try {
        game.moves.push_back(parse_recorded_move(game.positions.back(), written.text, options.language));
      } catch (const NotationError& refusal) {
        game.error = error_in_move(game.positions.back(), written, options.language, refusal);
        break;
      }
      game.positions.push_back(play(game.positions.back(), game.moves.back()));
    }
  }
  remark_on_numbering(record, game);
  if (record.problem && !game.error)
    game.error = {
        .line = record.problem->line, .cause = record.problem->cause, .article = std::string(record.problem->article)};
  if (game.positions.empty() && !game.error)
    game.error = {.line = record.line, .cause = "The FEN is empty.", .article = "PGN.16.1"};
  return game;
}

std::string citation(std::string_view article) {
  if (article.empty()) return "";
  return article.starts_with("PGN.") ? " (PGN " + std::string(article.substr(4)) + ")"
                                     : " (Article " + std::string(article) + ")";
}

std::string describe(const RecordError& error) {
  std::string what;
  switch (error.kind) {
    case RecordError::Kind::IllegalMove: what = error.move + " is illegal"; break;
    case RecordError::Kind::AmbiguousMove: what = error.move + " does not say which piece moves"; break;
    case RecordError::Kind::IllegalPosition: what = "The position is illegal"; break;
    case RecordError::Kind::Unreadable:
      what = error.move.empty() ? "Cannot be read" : error.move + " cannot be read";
      break;
  }
  return what + citation(error.article) + ". " + error.cause;
}

}  // namespace arbiter
