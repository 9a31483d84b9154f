#include "games/record_writer.hpp"

#include <arbiter/notation.hpp>

#include "model/movetext.hpp"
#include "search/perft.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// PGN 8.2.1: lines of fewer than 80 characters.
std::string in_short_lines(const std::string& text) {
  constexpr std::size_t longest = 79;
  std::vector<std::string> lines;
  for (const std::string& word : split_words(text)) {
    if (lines.empty() || lines.back().size() + 1 + word.size() > longest)
      lines.push_back(word);
    else
      lines.back() += ' ' + word;
  }
  return join(lines, "\n");
}

}  // namespace

std::string to_pgn(const Game& game, const std::string& event, std::uint64_t round) {
  const std::string result = termination_marker(game.history());
  std::string text;
  const auto add_tag = [&](const std::string& name, const std::string& value) {
    text += '[' + name + " \"" + value + "\"]\n";
  };
  add_tag("Event", event);
  add_tag("Site", "?");
  add_tag("Date", "????.??.??");
  add_tag("Round", std::to_string(round));
  add_tag("White", "?");
  add_tag("Black", "?");
  add_tag("Result", result);
  // PGN 8.1.1: further tags come in ASCII order.
  if (game.start() != initial_position()) {
    add_tag("FEN", to_fen(game.start()));
    add_tag("SetUp", "1");
  }
  if (game.start().variant == Variant::Chess960) add_tag("Variant", "Chess960");
  return text + '\n' + in_short_lines(movetext(game.start(), game.moves()) + ' ' + result) + "\n\n";
}

std::string to_perft_line(const Position& position, int depth) {
  std::string line = to_fen(position);
  for (int ply = 1; ply <= depth; ++ply)
    line += " ;D" + std::to_string(ply) + ' ' + std::to_string(fast_perft(position, ply));
  return line;
}

}  // namespace arbiter
