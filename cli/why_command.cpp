#include <arbiter/oracle.hpp>
#include <iostream>

#include "cli/commands.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

struct WhyOptions {
  std::optional<std::string> fen;
  std::string moves;
  bool chess960 = false;
  std::string move;
};

std::vector<Position> game_so_far(const WhyOptions& options) {
  const std::optional<Variant> variant = options.chess960 ? std::optional(Variant::Chess960) : std::nullopt;
  std::vector<Position> game{parse_fen(options.fen.value_or(to_fen(initial_position())), variant)};
  for (const std::string& word : split_words(options.moves)) {
    // Move numbers may stand alone or be glued on, as in "1.e4".
    const std::size_t after_digits = word.find_first_not_of("0123456789");
    const bool numbered = after_digits != std::string::npos && word[after_digits] == '.';
    const std::size_t start = numbered ? word.find_first_not_of('.', after_digits) : 0;
    if (start == std::string::npos || word == "e.p.") continue;
    try {
      game.push_back(play(game.back(), parse_move(game.back(), word.substr(start))));
    } catch (const NotationError& error) {
      throw BadInput("--moves, half-move " + std::to_string(game.size()) + ": " + error.what());
    }
  }
  return game;
}

int say_why(const WhyOptions& options) {
  const std::vector<Position> game = game_so_far(options);
  const Position& position = game.back();
  const std::string_view text = trim(options.move);
  Move move;
  try {
    move = parse_attempted_move(position, text);
  } catch (const NotationError& error) {
    // Text that is no move, or could be two, is bad input. A move that no piece can make is an illegal one.
    if (error.code() != NotationError::Code::IllegalMove) throw;
    std::cout << printable(text, 20) << " is illegal (Article " << error.article() << ").\n"
              << printable(error.what()) << '\n';
    return exit_code::findings;
  }

  const Explanation explanation = explain(position, move);
  const bool legal = is_legal(position, move);
  std::cout << (legal ? to_san(position, move) : printable(text, 20)) << (legal ? " is legal" : " is illegal")
            << " (Article " << explanation.article << ").\n"
            << explanation.text << '\n';
  if (const auto over = ending(game))
    std::cout << "The game has already ended: " << name(*over) << " (Article " << article(*over) << ").\n";
  return legal ? exit_code::conforms : exit_code::findings;
}

}  // namespace

void add_why_command(CLI::App& app, Invocation& invocation) {
  auto options = std::make_shared<WhyOptions>();
  CLI::App* command = app.add_subcommand("why", "Say why a move is legal or not, by article");
  command->add_option("--fen", options->fen, "The position (default: the initial one)")->type_name("FEN");
  command->add_option("--moves", options->moves, "Moves to play first, in SAN or UCI")->type_name("MOVES");
  command->add_flag("--chess960", options->chess960, "Read the position and castling as Chess960");
  command->add_option("MOVE", options->move, "In SAN or UCI")->required();
  command->footer(R"(Examples:
  arbiter why Nf3
  arbiter why --moves '1.e4 Nf6 2.e5 d5' exd6
  arbiter why --fen '7k/8/8/KPp4r/8/8/8/8 w - c6 0 2' bxc6

Exits 0 if the move is legal, and 1 if it is not.)");
  command->callback([options, &invocation] { invocation.exit_code = say_why(*options); });
}

}  // namespace arbiter
