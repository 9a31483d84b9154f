#include "games/pgn_words.hpp"

#include <algorithm>
#include <arbiter/internal/letters.hpp>
#include <array>

#include "support/text.hpp"

namespace arbiter {
namespace {

using namespace std::string_view_literals;

bool is_ascii_digit(char byte) { return byte >= '0' && byte <= '9'; }
bool is_ascii_letter(char byte) { return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z'); }
bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

// The length of the first of these that the text starts with, or 0.
template <std::size_t Count>
std::size_t length_of_any(std::string_view text, const std::array<std::string_view, Count>& spellings) {
  for (const std::string_view spelling : spellings)
    if (text.starts_with(spelling)) return spelling.size();
  return 0;
}

// PGN 5: a comment may stand between any two tokens, those of a tag pair too.
std::string_view after_gap_in_tag(std::string_view text) {
  while (true) {
    text = after_blanks(text);
    const std::size_t end = text.starts_with('{')   ? text.find('}')
                            : text.starts_with(';') ? text.find('\n')
                                                    : std::string_view::npos;
    if (end == std::string_view::npos) return text;
    text.remove_prefix(end + 1);
  }
}

std::size_t tag_name_length(std::string_view text) {
  if (text.empty() || (!is_ascii_letter(text.front()) && !is_ascii_digit(text.front()))) return 0;
  const auto is_in_name = [](char byte) {
    return is_ascii_letter(byte) || is_ascii_digit(byte) || byte == '_' || byte == '-';
  };
  return static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_name) - text.begin());
}

// PGN 7: a backslash escapes a quote or a backslash. Before anything else it stands for itself.
std::string unescaped(std::string_view text) {
  std::string value;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '\\' && i + 1 < text.size() && (text[i + 1] == '"' || text[i + 1] == '\\')) ++i;
    value += text[i];
  }
  return value;
}

// The place of the quote that closes a tag's value, given the text after the opening one. Real files have bare
// quotes inside values, and a bare backslash at their end, so it is a quote with ']' after it.
std::optional<std::size_t> closing_quote(std::string_view text) {
  std::optional<std::size_t> seemingly_escaped;
  bool escaped = false;
  for (std::size_t i = 0; i < text.size() && text[i] != '\n'; ++i) {
    if (const std::string_view rest = text[i] == '"' ? after_gap_in_tag(text.substr(i + 1)) : "";
        rest.starts_with(']')) {
      if (!escaped || starts_like_a_tag(after_blanks(rest.substr(1)))) return i;
      seemingly_escaped = i;
    }
    escaped = !escaped && text[i] == '\\';
  }
  return seemingly_escaped;
}

// Word processors curl quotes, and people leave them out.
std::string_view without_quotes(std::string_view value) {
  static constexpr std::array quotes{"\""sv, "'"sv, "“"sv, "”"sv, "„"sv};
  value = trim(value);
  value.remove_prefix(length_of_any(value, quotes));
  for (const std::string_view quote : quotes)
    if (value.ends_with(quote)) return value.substr(0, value.size() - quote.size());
  return value;
}

// "Nf3N" and "e4!N" mark a novelty, but "e8N" promotes.
bool ends_in_novelty_mark(std::string_view word) {
  if (word.size() < 3 || word.back() != 'N') return false;
  const char before = word[word.size() - 2];
  const bool names_a_piece = contains(capital_letters.substr(1), word.substr(0, 1));
  return "234567!?+O"sv.find(before) != std::string_view::npos || (names_a_piece && is_ascii_digit(before));
}

}  // namespace

std::size_t blank_length(std::string_view text) {
  static constexpr std::array wide{"\u00A0"sv, "\u2002"sv, "\u2003"sv, "\u2007"sv, "\u2009"sv, "\u200A"sv, "\u200B"sv,
                                   "\u2028"sv, "\u2029"sv, "\u202F"sv, "\u3000"sv, "\u200E"sv, "\u200F"sv, "\u2060"sv};
  if (text.empty()) return 0;
  if (!is_ascii(text.front())) return length_of_any(text, wide);
  return is_white_space(text.front()) || text.front() == '\0' ? 1 : 0;
}

std::string_view after_blanks(std::string_view text) {
  while (const std::size_t length = blank_length(text)) text.remove_prefix(length);
  return text;
}

std::size_t word_length(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (is_ascii_letter(text[i]) || is_ascii_digit(text[i])) continue;
    // The result may follow a mate with no space.
    if (text[i] == '#' && i + 1 < text.size() && is_ascii_digit(text[i + 1])) return i + 1;
    const bool after_last_rank = i > 0 && (text[i - 1] == '8' || text[i - 1] == '1');
    if (after_last_rank && text[i] == '(' && i + 2 < text.size() && is_ascii_letter(text[i + 1]) && text[i + 2] == ')')
      i += 2;
    else if (blank_length(text.substr(i)) > 0 || "{}()[;$,*"sv.find(text[i]) != std::string_view::npos)
      return i;
  }
  return text.size();
}

std::size_t move_number_length(std::string_view text) {
  std::size_t digits = 0;
  while (digits < text.size() && is_ascii_digit(text[digits])) ++digits;
  // Zeros alone begin castling.
  if (text.find_first_not_of('0') >= digits && !text.starts_with("0.")) digits = 0;
  std::size_t length = digits;
  while (const std::size_t dots = length_of_any(text.substr(length), std::array{"."sv, "…"sv})) length += dots;
  const bool stands_apart = length > digits || word_length(text.substr(length)) == 0 || is_ascii_letter(text[length]);
  return stands_apart ? length : 0;
}

std::optional<ResultMarker> result_marker_at(std::string_view text) {
  if (text.starts_with('*')) return ResultMarker{"*", 1};
  if (text.empty() || is_ascii_letter(text.front())) return std::nullopt;

  static constexpr std::array halves{"1/2"sv, "½"sv, "0.5"sv, "0,5"sv};
  static constexpr std::array dashes{"-"sv, ":"sv, "–"sv, "—"sv, "−"sv, "‑"sv};
  const std::size_t half = length_of_any(text, halves);
  if (half == 0 && text.front() != '0' && text.front() != '1') return std::nullopt;
  const std::size_t first = std::max<std::size_t>(half, 1);

  std::string_view rest = after_blanks(text.substr(first));
  const std::size_t dash = length_of_any(rest, dashes);
  if (dash == 0) {
    const bool is_lone_half = half > 0 && !text.starts_with('0') && word_length(text.substr(half)) == 0;
    return is_lone_half ? std::optional(ResultMarker{"1/2-1/2", half}) : std::nullopt;
  }
  rest = after_blanks(rest.substr(dash));
  const std::size_t second = half > 0 ? length_of_any(rest, halves) : rest.starts_with(text.front() == '1' ? '0' : '1');
  if (second == 0) return std::nullopt;
  rest.remove_prefix(second);
  if (word_length(rest) > 0 && !rest.starts_with('.')) return std::nullopt;
  return ResultMarker{half > 0 ? "1/2-1/2" : text.front() == '1' ? "1-0" : "0-1", text.size() - rest.size()};
}

std::string_view without_glyphs(std::string_view word) {
  static constexpr std::array glyphs{"!"sv, "?"sv, "+"sv, "#"sv, "="sv, "-"sv, "/"sv, "~"sv, "±"sv, "∓"sv, "⩲"sv,
                                     "⩱"sv, "∞"sv, "−"sv, "–"sv, "□"sv, "⨀"sv, "⊙"sv, "○"sv, "⟳"sv, "→"sv, "↑"sv,
                                     "⇆"sv, "∆"sv, "Δ"sv, "⌓"sv, "⊕"sv, "‼"sv, "⁇"sv, "⁉"sv, "⁈"sv, "†"sv, "‡"sv};
  // Words to ignore: N for a novelty, D for a diagram, "e.p." on its own, forfeit marks, and remarks on the result.
  static constexpr auto notes =
      std::to_array<std::string_view>({"N",         "TN",        "D",         "e.p.",      "e.p",   "ep",   "e.",
                                       "p.",        "+:",        "-:",        "ch",        "check", "mate", "Mate",
                                       "checkmate", "Checkmate", "stalemate", "Stalemate", "draw",  "Draw", "drawn",
                                       "Drawn",     "resigns",   "Resigns",   "White",     "Black"});
  if (word.starts_with("--") && !word.starts_with("---") && word != "--+") return word.substr(0, 2);
  if (ends_in_novelty_mark(word)) word.remove_suffix(1);
  while (!word.empty() && !is_ascii_digit(word.back()) && !is_ascii_letter(word.back())) {
    const auto* glyph = std::ranges::find_if(glyphs, [&](std::string_view sign) { return word.ends_with(sign); });
    if (glyph == glyphs.end()) break;
    word.remove_suffix(glyph->size());
  }
  return !word.empty() && !is_ascii_digit(word.back()) && std::ranges::count(notes, word) > 0 ? "" : word;
}

bool continues_move(std::string_view move, std::string_view word) {
  const bool is_figurine = move.size() == "♔"sv.size() && move >= "♔" && move <= "♟";
  if (is_figurine || move.back() == 'x' || word.front() == 'x') return true;

  if (word.front() == '=') word.remove_prefix(1);
  if (word.empty() || word.find_first_not_of("+#!?", 1) != std::string_view::npos) return false;
  if (word.front() == 'O' || word.front() == '0') return move.front() == word.front();
  const bool is_pawn_on_last_rank =
      move.find_first_not_of("abcdefghx") == move.size() - 1 && (move.back() == '1' || move.back() == '8');
  return is_pawn_on_last_rank && word.front() >= 'A' && word.front() <= 'Z';
}

std::size_t length_to_unmatched_brace(std::string_view text) {
  int depth = 0;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '}' && depth-- == 0) return i + 1;
    if (text[i] == '{') ++depth;
    if ((text[i] == ';' && depth == 0) || (text[i] == '\n' && starts_like_a_tag(text.substr(i + 1)))) break;
  }
  return 0;
}

bool starts_like_a_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  text = after_gap_in_tag(text.substr(1));
  const std::size_t name = tag_name_length(text);
  return name > 0 && after_gap_in_tag(text.substr(name)).starts_with('"');
}

std::optional<TagPair> tag_pair_at(std::string_view text) {
  std::string_view rest = after_gap_in_tag(text.substr(1));
  const std::size_t name = tag_name_length(rest);
  // "[1. e4]" is no tag that has lost its quotes.
  if (name == 0 || (is_ascii_digit(rest.front()) && !starts_like_a_tag(text))) return std::nullopt;
  TagPair tag{.name = std::string(rest.substr(0, name))};
  rest.remove_prefix(name);

  if (const std::string_view quoted = after_gap_in_tag(rest); quoted.starts_with('"')) {
    if (const auto end = closing_quote(quoted.substr(1))) {
      tag.value = unescaped(quoted.substr(1, *end));
      tag.length = text.size() - after_gap_in_tag(quoted.substr(*end + 2)).size() + 1;
      return tag;
    }
  }
  const std::size_t end = std::min(rest.find_first_of("]\n"), rest.size());
  tag.value = without_quotes(rest.substr(0, end));
  tag.length = text.size() - rest.size() + end + (rest.substr(end).starts_with(']') ? 1 : 0);
  return tag;
}

}  // namespace arbiter
