// Small helpers for text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter {

constexpr bool is_white_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
std::string_view trim(std::string_view text);
std::vector<std::string> split_words(std::string_view text);
std::vector<std::string> split(std::string_view text, char separator);
std::string join(const std::vector<std::string>& parts, std::string_view separator);
std::string lower_case(std::string_view text);
bool contains(std::string_view text, std::string_view part);
// Replaces from left to right, and does not search what it has put in. An empty `from` matches nowhere.
[[nodiscard]] std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

// Decimal digits only: no sign, no overflow.
std::optional<std::uint64_t> parse_count(std::string_view text);
// "1,234,567"
std::string with_commas(std::uint64_t number);

// Valid UTF-8 on one line, safe for a terminal and for XML: anything else is spelled out, as in "\x1b".
// Text beyond `limit` bytes is cut and marked with "...".
std::string printable(std::string_view text, std::size_t limit = std::string_view::npos);

}  // namespace arbiter
