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

template <class Answer>
Answer after_reading(Answer answer, const Lines& lines) {
  for (const std::string& line : lines)
    if (answer.read(line)) break;
  return answer;
}

void require_uci_moves(const Reply& list) {
  for (const std::string& word : split_words(list.text)) require(parse_uci(word).has_value(), "a list holds moves");
}

// As the answer to `moves`, `fen` and `san` in turn.
void compare_answer(const std::string& answer, const Position& position) {
  const std::vector<Move> legal = legal_moves(position);
  if (const auto listed = read_move_list(answer))
    require(are_same_moves(*listed, legal) || compare_moves(position, *listed, false), "a wrong list is noticed");
  const bool has_the_board = answer.find(split_words(to_fen(position)).front()) != std::string::npos;
  require(!compare_fen(position, answer).empty() || has_the_board || contains(answer, "*"), "a wrong board is noticed");
  const Move asked = legal.at(answer.size() % legal.size());
  require(compare_san(position, asked, answer) || parse_san(position, answer) == asked, "wrong SAN is noticed");
}

void read_as_protocol(const Lines& lines, const Position& position) {
  for (const std::string& line : lines) {
    const std::optional<Reply> read = parse_reply_line(line);
    if (!read) continue;
    require(line.find(read->text) != std::string::npos, "a reply is part of its line");
    parse_capabilities(split_words(read->text));
    compare_answer(read->text, position);
  }
}

void read_as_dialect(const Profile& dialect, const Lines& lines, const Position& position) {
  if (dialect.moves) require_uci_moves(after_reading(ListAnswer(*dialect.moves, position), lines).reply());
  if (dialect.perft) {
    const Reply count = after_reading(PerftAnswer(*dialect.perft, 2), lines).reply();
    require(count.kind == Reply::Kind::Unobserved || parse_count(count.text), "a count is a number");
  }
  if (dialect.board) {
    const std::size_t fields = split_words(after_reading(BoardAnswer(*dialect.board), lines).fen().text).size();
    require(fields == 0 || fields == 4 || fields == 6, "a FEN has four fields or six");
  }
}

void read_as_uci(const Lines& lines, const Position& position) {
  const UciOptions options = after_reading(UciOptions(), lines);
  require(options.most_variations() >= 1, "there is a variation");
  for (const std::string& setting : options.quiet_settings())
    require(setting.find('\n') == std::string::npos, "a setting is one command");
  require_uci_moves(after_reading(SearchAnswer(position), lines).moves(options.most_variations()));
}

void read_as_xboard(const Lines& lines, const Position& position) {
  Announcements announcements;
  announcements.start_game(position, true);
  announcements.record_output(lines);
  for (const Request request : {Request::Checkmate, Request::Stalemate, Request::Fifty}) {
    const std::string said = announcements.answer(request, History(&position, 1)).text;
    require(said.empty() || said == "true" || said == "false", "a result is true, false or unseen");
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
    require(bytes.size() > 4096, "only an endless answer is a breakdown");
  }
}

}  // namespace arbiter::fuzz
