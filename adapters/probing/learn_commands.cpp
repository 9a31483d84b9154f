// Learning an unknown engine's perft and board commands from what it prints.
#include <algorithm>
#include <map>
#include <utility>

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/probing/trials.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using Output = std::vector<std::string>;

// Empty if the engine dies on the command.
std::optional<Output> output_of(ProfiledEngine& engine, const Game& game, const std::string& command,
                                int depth = 1) try {
  return engine.capture_output(game, fill_in(command, game.position(), depth));
} catch (const EngineFailed&) {
  engine.start();
  return std::nullopt;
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

// Patterns for the numbers after the last move that could be the total, by their distance from the truth.
std::multimap<std::uint64_t, std::string> total_patterns(const Output& output, std::uint64_t truth, int depth) {
  std::multimap<std::uint64_t, std::string> found;
  for (const std::string& line : output) {
    if (read_divide_line(line)) {
      found.clear();
      continue;
    }
    for (std::size_t at = 0; at < line.size() && line.size() < 200; ++at) {
      const std::optional<Number> number = leading_number(std::string_view(line).substr(at));
      if (!number) continue;
      const std::uint64_t error = std::max(number->value, truth) - std::min(number->value, truth);
      if (is_near(Count{number->value}, truth)) found.emplace(error, total_pattern(line, at, depth));
      at += number->length;
    }
  }
  return found;
}

struct PerftDialect {
  std::optional<ListCommand> moves;
  std::optional<PerftCommand> perft;
};

// One output suggests the patterns. Another, with a count far from the first and from the initial position's, must
// confirm them: some engines count from a position of their own, whatever they were given.
PerftDialect read_dialect(ProfiledEngine& engine, const std::string& command, const Position& first,
                          const Output& deep) {
  const ListCommand any_list{};
  const Position& second = trial_positions()[1];
  const auto patterns = total_patterns(deep, perft(first, 2), 2);
  const bool divides = share_listed(parsed(ListParser(any_list, first), deep).answer(), first) >= 0.5;
  if (patterns.empty() && !divides) return {};
  const Output shallow = output_of(engine, Game(second), command).value_or(Output());

  PerftDialect dialect;
  for (const auto& [error, pattern] : patterns) {
    const PerftCommand candidate{command, Pattern(pattern)};
    const Answer count = parsed(PerftParser(candidate, 1), shallow).answer();
    if (!dialect.perft && is_near(count, perft(second, 1))) dialect.perft = candidate;
  }
  if (!divides) return dialect;
  if (!dialect.perft) dialect.perft = PerftCommand{command};
  if (share_listed(parsed(ListParser(any_list, second), shallow).answer(), second) >= 0.5)
    dialect.moves = ListCommand{.send = replace_all(command, "{depth}", "1"), .end = dialect.perft->total};
  return dialect;
}

// Where there is nothing to count, some engines print no total, and waiting for one would look like a hang.
void allow_for_missing_total(ProfiledEngine& engine, PerftDialect& dialect) {
  if (!dialect.moves || !dialect.perft->total) return;
  const Game mated = Game(parse_fen("R6k/8/6K1/8/8/8/8/8 b - - 0 60"));
  const std::optional<Output> output = output_of(engine, mated, dialect.perft->send);
  if (!output || is<Count>(parsed(PerftParser(*dialect.perft, 1), *output).answer())) return;
  if (dialect.perft->send.starts_with("go")) return;  // It may run in the background, so we need its last line.
  dialect.moves->end.reset();
  dialect.perft->total.reset();
}

std::vector<std::string> fen_in(const Output& output) {
  for (const std::string& line : output)
    if (std::vector<std::string> fields = find_fen(line); !fields.empty()) return fields;
  return {};
}

// A board is printed for debugging, so fields that are placeholders are common, and are no fault in the rules.
std::bitset<6> placeholder_fields(ProfiledEngine& engine, const std::string& command) {
  const auto fields_after = [&](std::string_view fen, std::string_view moves) {
    std::vector<std::string> fields =
        fen_in(output_of(engine, *game_after(trial_case(fen, moves)), command).value_or(Output()));
    fields.resize(6);
    return fields;
  };
  constexpr std::string_view fen = "r3k2r/3p4/8/4P3/8/8/8/R3K2R w KQkq - 7 23";
  const auto loaded = fields_after(fen, "");
  const auto white_moved = fields_after(fen, "a1b1");
  const auto black_moved = fields_after(fen, "a1b1 d7d5");
  const auto loaded_en_passant = fields_after("4k3/8/8/3pP3/8/8/8/4K3 w - d6 0 23", "");
  std::bitset<6> constant;
  constant[2] = loaded[2] == white_moved[2] && loaded[2] == loaded_en_passant[2];
  constant[3] = black_moved[3] == "-" && loaded_en_passant[3] == "-";
  constant[4] = loaded[4] == white_moved[4] && loaded[4] != "7";
  constant[5] = loaded[5] != "23" || white_moved[5] != "23" || black_moved[5] != "24";
  return constant;
}

// Many engines list the checking pieces after "Checkers", but some print a bitboard there.
bool lists_checkers(ProfiledEngine& engine, const std::string& command, const Pattern& pattern) {
  const auto checkers_in = [&](const Position& position) -> std::optional<std::string> {
    for (const std::string& line : output_of(engine, Game(position), command).value_or(Output()))
      if (const auto captures = pattern.match(line)) return std::string(captures->rest);
    return std::nullopt;
  };
  return checkers_in(trial_positions().front()) == "" &&
         checkers_in(parse_fen("4k3/8/8/8/8/8/8/r3K3 w - - 0 40")) == "a1";
}

}  // namespace

void learn_perft(ProfiledEngine& engine, const std::vector<std::string>& commands) {
  PerftDialect best;
  for (const std::string& command : commands) {
    const Position* position = &trial_positions().front();
    std::optional<Output> deep = output_of(engine, Game(*position), command, 2);
    if (!deep) {  // It may have been the position that it died of.
      position = &trial_positions().back();
      deep = output_of(engine, Game(*position), command, 2);
    }
    PerftDialect dialect = deep ? read_dialect(engine, command, *position, *deep) : PerftDialect();
    allow_for_missing_total(engine, dialect);
    if (dialect.moves || (dialect.perft && !best.perft)) best = dialect;
    if (best.moves) break;
  }
  engine.set(&Profile::moves, best.moves);
  engine.set(&Profile::perft, best.perft);
}

void learn_board(ProfiledEngine& engine, const std::vector<std::string>& commands) {
  const Position& position = trial_positions()[1];
  const std::string placement = split_words(to_fen(position)).front();
  for (const std::string& command : commands) {
    const std::vector<std::string> fields = fen_in(output_of(engine, Game(position), command).value_or(Output()));
    if (fields.empty() || fields.front() != placement) continue;
    BoardCommand board{.send = command, .ignored_fields = placeholder_fields(engine, command)};
    if (const Pattern checkers("Checkers:{squares}"); lists_checkers(engine, command, checkers))
      board.checkers = checkers;
    engine.set(&Profile::board, board);
    return;
  }
}

}  // namespace arbiter
