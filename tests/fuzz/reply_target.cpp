// What an engine prints, put line by line to every reader of replies.
#include <algorithm>

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/conversation.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/native/driver.hpp"
#include "adapters/uci/options.hpp"
#include "adapters/uci/search.hpp"
#include "adapters/xboard/results.hpp"
#include "runner/check/comparisons.hpp"
#include "support/text.hpp"
#include "tests/fuzz/targets.hpp"

namespace arbiter::fuzz {
namespace {

using Lines = std::vector<std::string>;

void require_moves_on_board(const Answer& answer) {
  if (is<Unobserved>(answer)) return;
  for (const Move move : std::get<MoveList>(answer).moves)
    require(parse_uci(to_uci(move)) == move, "a list holds moves");
}

// As the answer to `moves`, `fen` and `san` in turn.
void compare_answer(const std::string& text, const Position& position) {
  const std::vector<Move> legal = legal_moves(position);
  if (const Answer answer = parse_answer(Request::Moves, text); is<MoveList>(answer)) {
    const auto& listed = std::get<MoveList>(answer);
    require(are_same_moves(listed.moves, legal) || !compare_moves(position, legal, listed).empty(),
            "a wrong list is noticed");
  }
  if (const Answer answer = parse_answer(Request::Fen, text); is<Fen>(answer)) {
    const bool has_the_board = contains(text, split_words(to_fen(position)).front());
    require(has_the_board || !compare_fen(position, {to_fen(position)}, std::get<Fen>(answer)).empty(),
            "a wrong board is noticed");
  }
  const Move asked = legal.at(text.size() % legal.size());
  require(
      !compare_san(position, asked, {to_san(position, asked)}, {text}).empty() || parse_san(position, text) == asked,
      "wrong SAN is noticed");
}

void read_as_protocol(const Lines& lines, const Position& position) {
  for (const std::string& line : lines) {
    const std::optional<ReplyLine> read = parse_reply_line(line);
    if (!read) continue;
    require(line.find(read->text) != std::string::npos, "a reply is part of its line");
    parse_capabilities(split_words(read->text));
    compare_answer(read->text, position);
  }
}

void read_as_dialect(const Profile& dialect, const Lines& lines, const Position& position) {
  if (dialect.moves) require_moves_on_board(parsed(ListParser(*dialect.moves, position), lines).answer());
  if (dialect.perft) {
    const Answer count = parsed(PerftParser(*dialect.perft, 2), lines).answer();
    require(is<Unobserved>(count) || is<Count>(count), "a count is a number");
  }
  if (dialect.board) {
    const Answer fen = parsed(BoardParser(*dialect.board), lines).fen();
    require(is<Unobserved>(fen) || is<Fen>(parse_answer(Request::Fen, to_text(fen))), "a FEN has four fields or six");
  }
}

void read_as_uci(const Lines& lines, const Position& position) {
  const UciOptions options = parsed(UciOptions(), lines);
  require(options.most_variations() >= 1, "there is a variation");
  for (const std::string& setting : options.quiet_settings())
    require(setting.find('\n') == std::string::npos, "a setting is one command");
  require_moves_on_board(parsed(SearchParser(position), lines).moves(options.most_variations()).answer);
}

void read_as_xboard(const Lines& lines, const Position& position) {
  Announcements announcements;
  announcements.start_game(position, true);
  announcements.record_output(lines);
  for (const Request request : {Request::Checkmate, Request::Stalemate, Request::Fifty}) {
    const Answer said = announcements.answer(request, History(&position, 1)).answer;
    require(is<Unobserved>(said) || is<bool>(said), "a result is true, false or unseen");
  }
  for (const std::string& line : lines) is_refusal(line);
}

}  // namespace

void reply(std::string_view bytes) {
  const Lines lines = split(bytes, '\n');
  const Position& position = rich_positions().at(lines.size() % rich_positions().size());
  read_as_protocol(lines, position);
  read_as_uci(lines, position);
  read_as_xboard(lines, position);
  try {
    for (const Profile& dialect : built_in_profiles()) read_as_dialect(dialect, lines, position);
  } catch (const EngineFailed&) {
    require(bytes.size() > 4096, "only an endless answer is a failure");
  }
}

}  // namespace arbiter::fuzz
