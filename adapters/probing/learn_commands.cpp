#include "adapters/probing/learn_commands.hpp"

#include <algorithm>
#include <utility>

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/probing/trials.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using Output = std::vector<std::string>;

// Empty if the engine dies on the command.
std::optional<Output> overheard(ProfiledEngine& engine, const Game& game, const std::string& command, int depth = 1) {
  try {
    return engine.capture_output(game, fill_in(command, game.position(), depth));
  } catch (const EngineFailed&) {
    engine.start();
    return std::nullopt;
  }
}

// The line as a pattern for the number at `count_at`. Other numbers, such as times, may be anything.
std::string total_pattern(std::string_view line, std::size_t count_at, int depth) {
  std::string pattern;
  for (std::size_t at = 0; at < count_at;) {
    const std::optional<Number> number = leading_number(line.substr(at));
    if (!number) {
      pattern += contains("{}", line.substr(at, 1)) ? '*' : line[at];
      ++at;
      continue;
    }
    const std::string before = lower_case(trim(pattern));
    const bool is_time =
        contains(before, "time") || before.ends_with('.') || line.substr(at + number->length).starts_with('.');
    const bool is_depth = std::cmp_equal(number->value, depth) && !is_time;
    pattern += is_depth && !contains(pattern, "{depth}") ? "{depth}" : "*";
    at += number->length;
  }
  const std::string_view after = line.substr(count_at + leading_number(line.substr(count_at))->length);
  // With no words before the count, those after it must tell this line from others.
  const std::string_view next_words = after.substr(0, after.find_first_of("0123456789{}"));
  if (trim(after).empty()) return pattern + "{count}";
  return pattern + "{count}" + std::string(trim(pattern).empty() ? next_words : "") + "*";
}

// Patterns for the numbers after the last move that could be the total, the nearest first.
std::vector<std::string> total_patterns(const Output& output, std::uint64_t truth, int depth) {
  std::vector<std::pair<std::uint64_t, std::string>> found;
  for (const std::string& line : output) {
    if (read_divide_line(line)) {
      found.clear();
      continue;
    }
    for (std::size_t at = 0; at < line.size() && line.size() < 200; ++at) {
      const std::optional<Number> number = leading_number(std::string_view(line).substr(at));
      if (!number) continue;
      const std::uint64_t error = std::max(number->value, truth) - std::min(number->value, truth);
      if (is_near(Count{number->value}, truth)) found.emplace_back(error, total_pattern(line, at, depth));
      at += number->length;
    }
  }
  std::ranges::stable_sort(found, {}, &std::pair<std::uint64_t, std::string>::first);
  std::vector<std::string> patterns;
  patterns.reserve(found.size());
  for (const auto& candidate : found) patterns.push_back(candidate.second);
  return patterns;
}

template <typename Parser>
Answer reply_from(Parser answer, const Output& output) {
  for (const std::string& line : output) {
    if (answer.read(line)) break;
  }
  return answer.answer();
}

struct PerftDialect {
  std::optional<ListCommand> moves;
  std::optional<PerftCommand> perft;
};

// One output suggests the patterns. Another, with a count far from the first and from the initial position's, must
// bear them out: some engines count from a position of their own, whatever they were given.
PerftDialect read_dialect(ProfiledEngine& engine, const std::string& command, const Position& first,
                          const Output& deep) {
  const Position& second = trial_positions()[1];
  const std::vector<std::string> patterns = total_patterns(deep, perft(first, 2), 2);
  const bool divides = share_listed(reply_from(ListParser({}, first), deep), first) >= 0.5;
  if (patterns.empty() && !divides) return {};
  const Output shallow = overheard(engine, Game(second), command).value_or(Output());

  PerftDialect dialect;
  for (const std::string& pattern : patterns) {
    const PerftCommand candidate{command, Pattern(pattern)};
    const Answer count = reply_from(PerftParser(candidate, 1), shallow);
    if (!dialect.perft && is_near(count, perft(second, 1))) dialect.perft = candidate;
  }
  if (!divides) return dialect;
  if (!dialect.perft) dialect.perft = PerftCommand{command};
  if (share_listed(reply_from(ListParser({}, second), shallow), second) >= 0.5) {
    std::string at_depth_1 = command;
    at_depth_1.replace(at_depth_1.find("{depth}"), 7, "1");
    dialect.moves = ListCommand{.send = at_depth_1, .end = dialect.perft->total};
  }
  return dialect;
}

// Where there is nothing to count, some engines print no total, and waiting for one would look like a hang.
void allow_for_missing_total(ProfiledEngine& engine, PerftDialect& dialect) {
  if (!dialect.moves || !dialect.perft->total) return;
  const Game mated = Game(parse_fen("R6k/8/6K1/8/8/8/8/8 b - - 0 60"));
  const std::optional<Output> output = overheard(engine, mated, dialect.perft->send);
  if (!output || is<Count>(reply_from(PerftParser(*dialect.perft, 1), *output))) return;
  if (dialect.perft->send.starts_with("go")) return;  // It may run in the background, so we need its last line.
  dialect.moves->end.reset();
  dialect.perft->total.reset();
}

std::vector<std::string> fen_in(const Output& output) {
  for (const std::string& line : output) {
    if (std::vector<std::string> fields = find_fen(line); !fields.empty()) return fields;
  }
  return {};
}

// A board is printed for debugging, so fields that are mere filler are common, and are no fault in the rules.
std::bitset<6> filler_fields(ProfiledEngine& engine, const std::string& command) {
  const auto fields_after = [&](std::string_view fen, std::string_view moves) {
    std::vector<std::string> fields =
        fen_in(overheard(engine, *game_after(trial_case(fen, moves)), command).value_or(Output()));
    fields.resize(6);
    return fields;
  };
  constexpr std::string_view fen = "r3k2r/3p4/8/4P3/8/8/8/R3K2R w KQkq - 7 23";
  const auto loaded = fields_after(fen, "");
  const auto white_moved = fields_after(fen, "a1b1");
  const auto black_moved = fields_after(fen, "a1b1 d7d5");
  const auto loaded_en_passant = fields_after("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 23", "");
  std::bitset<6> filler;
  filler[2] = loaded[2] == white_moved[2] && loaded[2] == loaded_en_passant[2];
  filler[3] = black_moved[3] == "-" && loaded_en_passant[3] == "-";
  filler[4] = loaded[4] == white_moved[4] && loaded[4] != "7";
  filler[5] = loaded[5] != "23" || white_moved[5] != "23" || black_moved[5] != "24";
  return filler;
}

// Stockfish's heirs list the checking pieces under this word, but some print a bitboard there.
bool lists_checkers(ProfiledEngine& engine, const std::string& command, const Pattern& pattern) {
  const auto checkers_in = [&](const Position& position) -> std::optional<std::string> {
    for (const std::string& line : overheard(engine, Game(position), command).value_or(Output())) {
      if (const auto captures = pattern.match(line)) return std::string(captures->rest);
    }
    return std::nullopt;
  };
  return checkers_in(trial_positions().front()) == "" &&
         checkers_in(parse_fen("4k3/8/8/8/8/8/8/r3K3 w - - 0 40")) == "a1";
}

}  // namespace

void learn_perft(ProfiledEngine& engine, const std::vector<std::string_view>& commands) {
  PerftDialect best;
  for (const std::string_view text : commands) {
    const std::string command(text);
    const Position* position = &trial_positions().front();
    std::optional<Output> deep = overheard(engine, Game(*position), command, 2);
    if (!deep) {  // It may have been the position that it died of.
      position = &trial_positions().back();
      deep = overheard(engine, Game(*position), command, 2);
    }
    PerftDialect dialect = deep ? read_dialect(engine, command, *position, *deep) : PerftDialect();
    allow_for_missing_total(engine, dialect);
    if (dialect.moves || (dialect.perft && !best.perft)) best = dialect;
    if (best.moves) break;
  }
  Profile profile = engine.profile();
  profile.moves = best.moves;
  profile.perft = best.perft;
  engine.adopt(profile);
}

void learn_board(ProfiledEngine& engine, const std::vector<std::string_view>& commands) {
  const Position& position = trial_positions()[1];
  const std::string placement = split_words(to_fen(position)).front();
  for (const std::string_view text : commands) {
    const std::string command(text);
    const std::vector<std::string> fields = fen_in(overheard(engine, Game(position), command).value_or(Output()));
    if (fields.empty() || fields.front() != placement) continue;
    Profile profile = engine.profile();
    profile.board = BoardCommand{.send = command, .ignored_fields = filler_fields(engine, command)};
    if (const Pattern checkers("Checkers:{squares}"); lists_checkers(engine, command, checkers)) {
      profile.board->checkers = checkers;
    }
    engine.adopt(profile);
    return;
  }
}

}  // namespace arbiter
