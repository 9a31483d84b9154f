#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <iostream>

#include "support/text.hpp"
#include "tests/adapters/dialects/fake/fake.hpp"

namespace arbiter::fake {
namespace {

struct Dialect {
  const char* trait;
  const char* command;
  const char* move_line;   // The move, its count and its number.
  const char* total_line;  // The total and the depth.
};

constexpr std::array dialects{
    Dialect{"go-perft", "go perft", "{0}: {1}\n", "\nNodes searched: {0}\n"},
    Dialect{"padded", "go perft", "{0:>5}: {1}\n", "\nNodes: {0}\nTime: 2ms\nNPS: 400\n"},
    Dialect{"dperft", "dperft", "{0}: {1}\n", "\nNodes: {0}\n"},
    Dialect{"go-perft-divide", "go perft divide", "{0}: {1}\n", "info depth {1} nodes {0} time 2 nps 1\n"},
    Dialect{"go-perft-divide", "go perft", "", "info depth {1} nodes {0} time 2 nps 1\n"},
    Dialect{"splitperft", "splitperft", "{0}\t{1}\n", "\ntotal {0}\n"},
    Dialect{"numbered", "perft", "move {2} : {0} : {1}\n", "\nTest Complete : {0} nodes visited in 1ms\n"},
    Dialect{"labelled", "perft", "     move: {0}  nodes: {1}\n", "\n    Depth: {1}\n    Nodes: {0}\n     Time: 2\n"},
    Dialect{"no-total", "divide", "{0} {1}\n", ""},
    Dialect{"count-only", "perft", "", "Nodes: {0}\n"},
    Dialect{"own-position", "perft", "{0}: {1}\n", "Nodes: {0}\n"},
    Dialect{"own-words", "tally", "<{1}|{0}>\n", "that makes {0}\n"},
};

bool count_in_a_dialect(const Rules& rules, const std::string& line, Position position) {
  for (const Dialect& dialect : dialects) {
    const std::string command = std::string(dialect.command) + " ";
    if (!rules.has(dialect.trait) || !line.starts_with(command)) continue;
    const std::optional<std::uint64_t> plies = parse_count(line.substr(command.size()));
    if (!plies) continue;
    const int depth = static_cast<int>(*plies);
    if (rules.has("own-position")) position = initial_position();
    int number = 0;
    for (const Move move : rules.moves(position)) {
      const std::uint64_t count = rules.count(play(position, move), depth - 1);
      std::cout << fmt::format(fmt::runtime(dialect.move_line), to_uci(move), count, ++number);
    }
    std::cout << fmt::format(fmt::runtime(dialect.total_line), rules.count(position, depth), depth);
    return true;
  }
  return false;
}

void search(const Rules& rules, const Words& words, const Position& position, std::size_t variations) {
  std::vector<Move> moves = rules.moves(position);
  if (rules.has("searchmoves") && std::ranges::count(words, "searchmoves") > 0) {
    std::erase_if(moves, [&](Move move) { return to_uci(move) != words.back(); });
  }
  const auto mate = std::ranges::find_if(moves, [&](Move move) { return is_checkmate(play(position, move)); });
  if (rules.has("stops-at-mate") && mate != moves.end()) moves = {*mate};
  if (rules.has("thinks-for-ever-in-check") && is_in_check(position)) return;
  std::ranges::reverse(moves);  // A planted move comes last, and should be the best.
  for (std::size_t i = 0; i < std::min(variations, moves.size()); ++i) {
    std::cout << "info depth 1 multipv " << i + 1 << " score cp 5 pv " << to_uci(moves[i]) << '\n';
  }
  std::cout << "bestmove " << (moves.empty() ? "0000" : to_uci(moves.front())) << '\n';
}

Position position_from(const Words& words) {
  const auto moves = std::ranges::find(words, "moves");
  Position position = words[1] == "fen" ? parse_fen(join({words.begin() + 2, moves}, " ")) : initial_position();
  for (auto word = moves; word != words.end(); ++word) {
    if (word != moves) position = play(position, *parse_uci(*word));
  }
  return position;
}

}  // namespace

void speak_uci(const Rules& rules) {
  Position position = initial_position();
  std::size_t variations = 1;
  for (std::string line; std::getline(std::cin, line); std::cout.flush()) {
    if (rules.has("short-buffer") && line.size() > 1024) line.resize(line.rfind(' ', 1024));
    const Words words = split_words(line);
    if (words.empty() || line == "ucinewgame" || line == "stop" || count_in_a_dialect(rules, line, position)) continue;
    if (line == "uci") {
      std::cout << "id name " << (rules.has("calls-itself-stockfish") ? "Stockfish 99" : "Fake \x1b[2J\x07") << '\n';
      if (rules.has("multipv")) std::cout << "option name MultiPV type spin default 1 min 1 max 300\n";
      std::cout << "uciok\n";
    } else if (line == "isready") {
      std::cout << "readyok\n";
    } else if (line.starts_with("setoption name MultiPV")) {
      variations = std::stoul(words.back());
    } else if (words[0] == "position") {
      const bool is_put_off = rules.has("single-spaces") && line.find("  ") != std::string::npos;
      const std::size_t read = is_put_off ? 8 : rules.has("short-history") ? 200 : words.size();
      position =
          position_from({words.begin(), words.begin() + static_cast<std::ptrdiff_t>(std::min(read, words.size()))});
    } else if (words[0] == "go" && !rules.has("never-moves")) {
      search(rules, words, position, variations);
    } else if (line == "d" && rules.has("filler-counters")) {
      const Words fields = split_words(to_fen(position));
      std::cout << "FEN: " << join({fields.begin(), fields.begin() + 4}, " ") << " 0 1\n";
    } else {
      rules.complain_of(line);
    }
  }
}

}  // namespace arbiter::fake
