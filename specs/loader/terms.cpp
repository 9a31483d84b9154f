#include "specs/loader/terms.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <arbiter/internal/letters.hpp>

#include "specs/loader/clauses.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::string_view decimal_digits = "0123456789";

bool is_one_of(char c, std::string_view letters) { return letters.find(c) != std::string_view::npos; }

std::string with_all_replaced(const std::string& text, std::string_view from, std::string_view to) {
  std::string result;
  std::size_t start = 0;
  for (std::size_t at = text.find(from); at != std::string::npos; at = text.find(from, start)) {
    result.append(text, start, at - start).append(to);
    start = at + from.size();
  }
  return result.append(text, start);
}

std::string main_line_of(const YamlNode& node) {
  const std::string& text = node.text();
  std::string kept;
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    const char c = text[i];
    if (c == '{') {
      i = text.find('}', i);
      if (i == std::string::npos) node.fail("a comment in the moves opens with '{' and is not closed");
    } else if (c == ';') {
      i = text.find('\n', i);
      // YAML has folded the lines, so the comment would swallow the moves of the next ones.
      if (i == std::string::npos) node.fail("a ';' comment needs a line of its own under 'moves: |'; or use {...}");
    } else if (c == '(') {
      ++depth;
    } else if (c == ')' && --depth < 0) {
      node.fail("a ')' in the moves closes no variation");
    }
    kept += depth > 0 || is_one_of(c, "{;(),") ? ' ' : c;
  }
  if (depth > 0) node.fail("a variation in the moves opens with '(' and is not closed");
  return with_all_replaced(with_all_replaced(kept, "\u2026", "..."), "\u00a0", " ");
}

std::string_view without_move_number(std::string_view word) {
  const std::size_t digits = std::min(word.find_first_not_of(decimal_digits), word.size());
  if (word == "0000" || (digits < word.size() && word[digits] != '.')) return word;
  return word.substr(std::min(word.find_first_not_of('.', digits), word.size()));
}

bool is_annotation(std::string_view word) {
  for (const std::string_view mark : {"1-0", "0-1", "1/2-1/2", "\u00bd-\u00bd", "*", "ep", "+-", "-+", "+/-", "-/+"})
    if (word == mark) return true;
  return word.starts_with('$') || word.starts_with("e.p") || word.find_first_not_of("!?+#=") == std::string_view::npos;
}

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

[[noreturn]] void refuse_move(const MoveWord& word, const Position& position, const NotationError& error) {
  const std::string clause = error.article().empty() ? "" : fmt::format(" (Article {})", error.article());
  word.node->fail(fmt::format("move {}{} {}: {}{}", position.move_number,
                              position.to_move == Colour::White ? "." : "...", printable(word.text, 30), error.what(),
                              clause));
}

}  // namespace

std::vector<MoveWord> move_words(const YamlNode& node) {
  std::vector<MoveWord> words;
  const auto add_words_of = [&](const YamlNode& scalar) {
    for (const std::string& word : split_words(main_line_of(scalar)))
      if (const std::string_view move = without_move_number(word); !is_annotation(move))
        words.push_back({std::string(move.substr(0, move.find('$'))), &scalar});
  };
  if (node.is_scalar()) {
    add_words_of(node);
  } else {
    std::ranges::for_each(node.items(), add_words_of);
  }
  return words;
}

Move legal_move_from(const MoveWord& word, const Position& position, const Language& language) {
  try {
    return parse_recorded_move(position, word.text, language);
  } catch (const NotationError& error) {
    refuse_move(word, position, error);
  }
}

Move attempted_move_from(const MoveWord& word, const Position& position, const Language& language) {
  if (const auto move = parse_uci(word.text)) return *move;
  try {
    return parse_attempted_move(position, in_english(word.text, language));
  } catch (const NotationError& error) {
    refuse_move(word, position, error);
  }
}

bool names_no_piece(std::string_view text, const Position& position, const Language& language) {
  if (parse_uci(text) || !read_written_move(text, language)) return false;
  try {
    parse_attempted_move(position, in_english(text, language));
    return false;
  } catch (const NotationError& error) {
    return error.code() != NotationError::Code::AmbiguousMove;  // An ambiguous move has too many pieces, not none.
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
  const std::vector<std::string> words = split_words(with_all_replaced(lower_case(text), ",", " "));
  for (const std::string& word : words)
    if (!parse_square(word)) node.fail(fmt::format("'{}' is not a square", word));
  return join(words, " ");
}

std::string in_plain_san(std::string_view text) {
  constexpr std::array figurines{"♔♚", "♕♛", "♖♜", "♗♝", "♘♞", "♙♟"};
  constexpr std::array letters{"K", "Q", "R", "B", "N", ""};
  std::string san = with_all_replaced(with_all_replaced(std::string(text), " ", ""), "++", "#");
  for (std::size_t i = 0; i < letters.size(); ++i) {
    const std::string_view pair = figurines.at(i);
    for (const std::string_view figurine : {pair.substr(0, 3), pair.substr(3)})
      san = with_all_replaced(san, figurine, letters.at(i));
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

std::string move_set(const std::vector<Move>& moves) {
  std::vector<std::string> words(moves.size());
  std::ranges::transform(moves, words.begin(), to_uci);
  return word_set(std::move(words));
}

}  // namespace arbiter
