#include "specs/loader/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <arbiter/internal/letters.hpp>
#include <span>

#include "games/pgn_reader.hpp"
#include "games/prose.hpp"
#include "model/case_text.hpp"
#include "model/movetext.hpp"
#include "specs/loader/clauses.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// `parse_attempted_move` reads English letters only.
std::string in_english(std::string_view text, const Language& language) {
  const auto move = read_written_move(text, language);
  if (language.code == english.code || !move || move->is_pass || move->castling) return std::string(text);
  const auto letter = [](std::optional<Kind> kind) { return kind ? std::string(1, capital_letter(*kind)) : ""; };
  const auto sign = [](char first, std::optional<int> n) {
    return n ? std::string(1, static_cast<char>(first + *n)) : "";
  };
  return letter(move->kind) + sign('a', move->from_file) + sign('1', move->from_rank) + sign('a', move->to_file) +
         sign('1', move->to_rank) + letter(move->promotion);
}

// What `read` returns. If the oracle refuses the move, this fails at its node.
Move move_or_fail(const MoveWord& word, const Position& position, const auto& read) {
  try {
    return read();
  } catch (const NotationError& error) {
    word.node->fail(fmt::format("move {}: {}{}", numbered_move(position, printable(word.text, 30)), error.what(),
                                cited_in_brackets(error.article())));
  }
}

}  // namespace

std::vector<MoveWord> move_words(const YamlNode& node) {
  std::vector<MoveWord> words;
  for (const YamlNode& scalar : node.is_scalar() ? std::span(&node, 1) : std::span(node.items())) {
    const GameRecord list = read_move_list(scalar.text());
    if (list.problem) scalar.fail("in the moves: " + list.problem->cause);
    for (const RecordedMove& move : list.moves) words.push_back({move.text, &scalar});
  }
  return words;
}

Move legal_move_from(const MoveWord& word, const Position& position, const Language& language) {
  return move_or_fail(word, position, [&] { return parse_recorded_move(position, word.text, language); });
}

Move attempted_move_from(const MoveWord& word, const Position& position, const Language& language) {
  if (const auto move = parse_uci(word.text)) return *move;
  return move_or_fail(word, position, [&] { return parse_attempted_move(position, in_english(word.text, language)); });
}

bool names_no_piece(std::string_view text, const Position& position) {
  if (parse_uci(text)) return false;
  try {
    parse_attempted_move(position, text);
    return false;
  } catch (const NotationError& error) {
    return error.code() == NotationError::Code::IllegalMove;
  }
}

Colour colour_from(std::string_view text, const YamlNode& node) {
  const std::string word = lower_case(text);
  if (word != "white" && word != "black") node.fail(fmt::format("expected white or black, but found '{}'", text));
  return colour_named(word);
}

std::string article_from(const YamlNode& node) {
  if (!is_article(node.text())) {
    node.fail(fmt::format("'{}' is not an article; give one bare clause, such as 3.8.2.1, C.10, II.3 or PGN.8.2.3",
                          printable(node.text(), 40)));
  }
  return node.text();
}

std::string squares_from(std::string_view text, const YamlNode& node) {
  const std::vector<std::string> words = split_words(replace_all(lower_case(text), ",", " "));
  for (const std::string& word : words)
    if (!parse_square(word)) node.fail(fmt::format("'{}' is not a square", word));
  return join(words, " ");
}

std::string in_plain_san(std::string_view text) {
  constexpr std::array white{"♙", "♘", "♗", "♖", "♕", "♔"};
  constexpr std::array black{"♟", "♞", "♝", "♜", "♛", "♚"};
  std::string san = replace_all(replace_all(text, " ", ""), "++", "#");
  for (std::size_t i = 0; i < kinds.size(); ++i) {
    const std::string_view letter = kinds[i] == Kind::Pawn ? "" : capital_letters.substr(i, 1);
    san = replace_all(replace_all(san, white[i], letter), black[i], letter);
  }
  return in_pgn_spelling(san);
}

Colour colour_named(std::string_view text) { return text == "white" ? Colour::White : Colour::Black; }

std::vector<Square> squares_named(std::string_view text) {
  std::vector<Square> named;
  for (const std::string& word : split_words(text))
    if (const auto square = parse_square(word)) named.push_back(*square);
  return named;
}

std::vector<Move> moves_named(std::string_view text) {
  std::vector<Move> moves;
  for (const std::string& word : split_words(text))
    if (const auto move = parse_uci(word)) moves.push_back(*move);
  return moves;
}

std::string word_set(std::vector<std::string> words) {
  std::ranges::sort(words);
  words.erase(std::ranges::unique(words).begin(), words.end());
  return join(words, " ");
}

std::string move_set(const std::vector<Move>& moves) { return word_set(split_words(to_uci_list(moves))); }

}  // namespace arbiter
