#include "support/text.hpp"

#include <fmt/format.h>
#include <unicode/utf8.h>

#include <algorithm>
#include <charconv>

namespace arbiter {
namespace {

// The length of the character at the start of `text`, or 0 if it is not valid UTF-8 or could steer a terminal.
std::size_t safe_character_length(std::string_view text) {
  const auto* const bytes = reinterpret_cast<const std::uint8_t*>(text.data());
  std::size_t length = 0;
  UChar32 code = 0;  // Negative if the bytes are not UTF-8.
  U8_NEXT(bytes, length, text.size(), code);
  const bool is_control = code < 0x20 || (code >= 0x7f && code < 0xa0);
  const bool breaks_or_reorders_line = (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
  const bool is_illegal_in_xml = code == 0xfffe || code == 0xffff;
  return is_control || breaks_or_reorders_line || is_illegal_in_xml ? 0 : length;
}

}  // namespace

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_white_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_white_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string> split_words(std::string_view text) {
  std::vector<std::string> words;
  for (std::size_t end = 0; end < text.size(); ++end) {
    const std::size_t start = end;
    while (end < text.size() && !is_white_space(text[end])) ++end;
    if (end > start) words.emplace_back(text.substr(start, end - start));
  }
  return words;
}

std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts;
  for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  // Several times as quick as fmt::join, and every list of moves from an engine in process comes this way.
  std::string text;
  for (std::size_t i = 0; i < parts.size(); ++i) (i == 0 ? text : text += separator) += parts[i];
  return text;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (c >= 'A' && c <= 'Z') c = static_cast<char>(c - 'A' + 'a');
  return lower;
}

bool contains(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (auto at = text.find(from); !from.empty() && at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::optional<std::uint64_t> parse_count(std::string_view text) {
  std::uint64_t count = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] =
      std::from_chars(text.data(), end, count);  // NOLINT(bugprone-suspicious-stringview-data-usage)
  if (error != std::errc() || stop != end) return std::nullopt;
  return count;
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t digits = text.size(); digits > 3; digits -= 3) text.insert(digits - 3, 1, ',');
  return text;
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string safe;
  for (std::size_t i = 0; i < text.size();) {
    if (i >= limit) return safe + "...";
    if (const std::size_t length = safe_character_length(text.substr(i))) {
      safe += text.substr(i, length);
      i += length;
      continue;
    }
    const auto byte = static_cast<unsigned char>(text[i++]);
    safe += byte == '\t' ? " " : fmt::format("\\x{:02x}", byte);
  }
  return safe;
}

}  // namespace arbiter
