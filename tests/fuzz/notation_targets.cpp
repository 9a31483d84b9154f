// FEN, moves, text decoding, and files of games and positions.
#include <algorithm>
#include <arbiter/oracle.hpp>
#include <sstream>

#include "games/judge_output.hpp"
#include "games/record_reader.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"
#include "tests/fuzz/targets.hpp"

namespace arbiter::fuzz {
namespace {

template <class Read>
auto unless_refused(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const NotationError& error) {
    require(!error.article().empty(), "a refusal names its article");
    return std::nullopt;
  }
}

void check_record(const GameRecord& record, JudgeSummary& summary) {
  const Judgement judgement = judge_record(record, {.mate_budget = 20});
  require(judgement.error || judgement.plies() == record.moves.size(), "no move is dropped without an error");
  require(judgement.ended_at_ply <= judgement.plies(), "a game ends within its legal moves");

  const JudgedRecord judged{"input", 1, record, judgement};
  summary.add(judged);
  for (const std::string& line : split(judgement_as_text(judged), '\n'))
    require(printable(line) == line, "a ruling is safe for a terminal");
  require(std::ranges::count(judgement_as_json(judged), '\n') == 1, "a JSON ruling is one line");
}

}  // namespace

void fen(std::string_view bytes) {
  for (const std::optional<Variant> variant : {std::optional<Variant>(), {Variant::Standard}, {Variant::Chess960}}) {
    const auto position = unless_refused([&] { return parse_fen(bytes, variant); });
    if (!position) continue;
    require(parse_fen(to_fen(*position), position->variant) == *position, "a FEN reads back");
    for (const Move legal : legal_moves(*position)) {
      require(parse_san(*position, to_san(*position, legal)) == legal, "SAN reads back");
      const Board after = play(*position, legal).board;
      require(!is_attacked(after, after.king(position->to_move), opponent(position->to_move)), "the king is safe");
    }
  }
}

// The first byte picks the language.
void move(std::string_view bytes) {
  if (bytes.empty()) return;
  const Language& language = languages()[static_cast<unsigned char>(bytes.front()) % languages().size()];
  bytes.remove_prefix(1);
  if (const auto uci = parse_uci(bytes)) require(parse_uci(to_uci(*uci)) == uci, "a UCI move reads back");
  for (const Position& position : rich_positions()) {
    const auto recorded = unless_refused([&] { return parse_recorded_move(position, bytes, language); });
    const auto strict = unless_refused([&] { return parse_move(position, bytes); });
    const auto attempted = unless_refused([&] { return parse_attempted_move(position, bytes); });
    require(!recorded || is_legal(position, *recorded), "a move that is read is legal");
    require(!strict || attempted == strict, "a legal move is the one attempted");
    if (attempted) require(!explain(position, *attempted).text.empty(), "every move has an explanation");
  }
}

void text(std::string_view bytes) {
  const std::string whole = decode_text(bytes);
  require(whole.find('\r') == std::string::npos, "line ends are newlines");
  // Zero bytes at the start would be taken for UTF-16.
  require(decode_text("text" + whole) == "text" + whole, "decoded text is UTF-8");

  TextDecoder decoder(bytes);
  std::string pieced;
  for (std::size_t i = 0; i < bytes.size(); ++i) pieced += decoder.decode(bytes.substr(i, 1), false);
  pieced += decoder.decode("", true);
  require(pieced == whole, "decoding does not depend on where the bytes are cut");
}

void records(std::string_view bytes) {
  std::istringstream input{std::string(bytes)};
  JudgeSummary summary;
  try {
    RecordReader reader(TextStream(input, "input"));
    while (const auto record = reader.next()) {
      check_record(*record, summary);
      require(summary.records() <= bytes.size(), "every record uses up some input");
    }
    require(!summary.text().empty(), "there is a summary");
  } catch (const BadInput&) {
    require(summary.records() == 0, "one bad record does not stop the rest");
  }
}

}  // namespace arbiter::fuzz
