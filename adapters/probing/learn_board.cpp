// Learning an unknown engine's board command from what it prints.
#include <algorithm>

#include "adapters/dialects/answers.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/probing/trials.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::vector<std::string> fen_in(const Output& output) {
  for (const std::string& line : output)
    if (std::vector<std::string> fields = find_fen(line); !fields.empty()) return fields;
  return {};
}

// A board is printed for debugging, so fields that are placeholders are common, and are no fault in the rules.
std::bitset<6> placeholder_fields(ProfiledEngine& engine, const std::string& command) {
  const auto fields_after = [&](std::string_view fen, std::string_view moves) {
    std::vector<std::string> fields = fen_in(output_of(engine, *game_after(trial_case(fen, moves)), command).lines);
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
  // A number that is read from the FEN and then counted on is meant to be right, even if it is one off.
  const std::uint64_t number = parse_count(loaded[5]).value_or(0);
  constant[5] = number < 22 || number > 24 || parse_count(black_moved[5]) != number + 1;
  return constant;
}

// Many engines list the checking pieces after "Checkers", but some print a bitboard there.
bool lists_checkers(ProfiledEngine& engine, const std::string& command, const Pattern& pattern) {
  const auto checkers_in = [&](const Position& position) -> std::optional<std::string> {
    for (const std::string& line : output_of(engine, Game(position), command).lines)
      if (const auto captures = pattern.match(line)) return std::string(captures->rest);
    return std::nullopt;
  };
  return checkers_in(trial_game(Trial::Busy, engine).position()) == "" &&
         checkers_in(parse_fen("4k3/8/8/8/8/8/8/r3K3 w - - 0 40")) == "a1";
}

bool shows_pieces(const BoardCommand& command, const Output& output, const Game& game) {
  const Answer answer = parsed(BoardParser(command), output).fen();
  const std::string fen = to_fen(game.position());
  return is<Fen>(answer) && split_words(std::get<Fen>(answer).text).front() == fen.substr(0, fen.find(' '));
}

// An engine may only echo the FEN that it was given, or turn its diagram round when Black is to move.
bool follows_a_move(ProfiledEngine& engine, const BoardCommand& command) {
  const Game game = trial_game(Trial::Opening, engine);
  return shows_pieces(command, output_of(engine, game, command.send).lines, game);
}

}  // namespace

void learn_board(ProfiledEngine& engine, const std::vector<std::string>& commands) {
  const Game game = trial_game(Trial::Sparse, engine);
  std::optional<BoardCommand> diagram;
  for (const std::string& command : commands) {
    if (engine.is_short_of_time()) break;
    const Printed output = output_of(engine, game, command);
    if (output.failure == EngineFailure::Kind::Hang) break;  // It takes any unknown command badly.
    BoardCommand board{.send = command};
    if (shows_pieces(board, output.lines, game) && follows_a_move(engine, board)) {
      // Without a FEN to give it, there is no telling which fields are placeholders.
      board.ignored_fields = engine.profile().sets_positions ? placeholder_fields(engine, command) : 0b111100;
      if (const Pattern checkers("Checkers:{squares}"); lists_checkers(engine, command, checkers))
        board.checkers = checkers;
      return engine.set(&Profile::board, board);
    }
    board.is_diagram = true;
    if (!diagram && shows_pieces(board, output.lines, game) && follows_a_move(engine, board)) diagram = board;
  }
  engine.set(&Profile::board, diagram);
}

}  // namespace arbiter
