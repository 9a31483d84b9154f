#include "support/yaml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cctype>
#include <numeric>
#include <utility>

#include "support/errors.hpp"
#include "support/text.hpp"
#include "support/text_file.hpp"

namespace arbiter {
namespace {

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t j = 1; j < row.size(); ++j) {
      const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
      diagonal = row[j];
      row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
    }
  }
  return row.back();
}

std::string suggest_word(std::string_view word, const std::vector<std::string_view>& choices) {
  const std::string typed = lower_case(word.substr(0, 64));
  const auto distance = [&](std::string_view choice) { return edit_distance(typed, choice); };
  const auto nearest = std::ranges::min_element(choices, {}, distance);
  if (nearest != choices.end() && distance(*nearest) <= std::min<std::size_t>(2, typed.size() / 2))
    return fmt::format("did you mean '{}'?", *nearest);
  return fmt::format("expected one of: {}", fmt::join(choices, ", "));
}

// Would any YAML reader take this text, unquoted, for a string and nothing else?
bool is_safe_unquoted(std::string_view text) {
  const auto is_safe = [](unsigned char c) {
    return std::isalnum(c) != 0 || std::string_view(" ._/+=-()';").find(static_cast<char>(c)) != std::string_view::npos;
  };
  if (text.empty() || std::isalnum(static_cast<unsigned char>(text.front())) == 0 || text.back() == ' ') return false;
  if (!std::ranges::all_of(text, is_safe)) return false;
  const bool starts_as_number = std::isdigit(static_cast<unsigned char>(text.front())) != 0;
  if (starts_as_number && text.find_first_of("/ ") == std::string_view::npos) return false;
  const std::string word = lower_case(text);
  for (const std::string_view special : {"null", "true", "false", "yes", "no", "on", "off", "y", "n"})
    if (word == special) return false;
  return true;
}

// The length of the printable character beyond ASCII that starts the text, or 0.
std::size_t printable_utf8_length(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0xc2) return 0;
  const std::string_view character = text.substr(0, lead < 0xe0 ? 2 : lead < 0xf0 ? 3 : 4);
  return printable(character) == character ? character.size() : 0;
}

// The code of the UTF-8 character of two or three bytes that starts the text, or 0.
unsigned leading_code_point(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const std::string_view character = text.substr(0, lead < 0xe0 ? 2 : 3);
  if (lead < 0xc2 || lead >= 0xf0 || decode_text(character) != character) return 0;
  unsigned code = lead & 0x1fU;
  for (const char byte : character.substr(1)) code = code << 6U | (static_cast<unsigned char>(byte) & 0x3fU);
  return code;
}

}  // namespace

std::string YamlNode::place() const { return fmt::format("{}:{}", printable(*file_), line_); }

void YamlNode::fail(std::string_view cause) const {
  throw BadInput(fmt::format("{}: {}", place(), printable(cause, 1000)));
}

void YamlNode::fail_kind(std::string_view wanted) const {
  const std::string found = is_empty()  ? "nothing"
                            : is_list() ? "a list"
                            : is_map()  ? "keys and values"
                                        : fmt::format("'{}'", printable(text_, 60));
  if (key_.empty()) fail(fmt::format("expected {}, but found {}", wanted, found));
  fail(fmt::format("expected {} for '{}', but found {}", wanted, key_, found));
}

const std::string& YamlNode::text() const {
  if (!is_scalar()) fail_kind("a single value");
  return text_;
}

bool YamlNode::boolean() const {
  const std::string word = lower_case(text_);
  if (word != "true" && word != "false") fail_kind("true or false");
  return word == "true";
}

std::uint64_t YamlNode::count(std::uint64_t least, std::uint64_t most) const {
  const std::optional<std::uint64_t> number = parse_count(text_);
  if (number && *number >= least && *number <= most) return *number;
  if (most != std::numeric_limits<std::uint64_t>::max())
    fail_kind(fmt::format("a whole number from {} to {}", least, most));
  fail_kind(least == 0 ? "a whole number" : fmt::format("a whole number from {} up", least));
}

std::size_t YamlNode::one_of(const std::vector<std::string_view>& choices) const {
  const auto found = std::ranges::find(choices, text());
  if (found == choices.end())
    fail(fmt::format("'{}' cannot be '{}'; {}", key_, printable(text_, 60), suggest_word(text_, choices)));
  return static_cast<std::size_t>(found - choices.begin());
}

const std::vector<YamlNode>& YamlNode::items() const {
  if (!is_list() && !is_empty()) fail_kind("a list");
  return children_;
}

std::vector<std::string> YamlNode::texts() const {
  if (is_scalar()) return {text_};
  std::vector<std::string> all;
  for (const YamlNode& item : items()) all.push_back(item.text());
  return all;
}

const std::vector<YamlNode>& YamlNode::entries() const {
  if (!is_map()) fail_kind("keys and values");
  return children_;
}

const YamlNode* YamlNode::optional(std::string_view key) const {
  const auto found = std::ranges::find(entries(), key, &YamlNode::key_);
  return found == children_.end() ? nullptr : &*found;
}

const YamlNode& YamlNode::required(std::string_view key) const {
  const YamlNode* value = optional(key);
  if (value == nullptr) fail(fmt::format("missing key '{}'", key));
  return *value;
}

void YamlNode::allow_keys(const std::vector<std::string_view>& keys) const {
  for (const YamlNode& entry : entries())
    if (std::ranges::find(keys, entry.key_) == keys.end())
      entry.fail(fmt::format("unknown key '{}'; {}", printable(entry.key_, 60), suggest_word(entry.key_, keys)));
}

int YamlNode::require_format(int newest) const {
  if (is_empty()) fail(fmt::format("the file is empty; it should start with 'format: {}'", newest));
  const YamlNode* format = is_map() ? optional("format") : nullptr;
  if (format == nullptr) fail(fmt::format("missing key 'format'; the file should start with 'format: {}'", newest));
  const std::uint64_t number = format->count(1);
  if (std::cmp_greater(number, newest))
    format->fail(fmt::format("format {} is newer than this arbiter reads (up to {}); upgrade arbiter", number, newest));
  return static_cast<int>(number);
}

std::string yaml_scalar(std::string_view text) {
  if (is_safe_unquoted(text)) return std::string(text);
  std::string quoted = "\"";
  while (!text.empty()) {
    const auto byte = static_cast<unsigned char>(text.front());
    const std::size_t wide = printable_utf8_length(text);
    if (text.starts_with("\u00a0")) {
      quoted += "\\xa0";  // Written out, it would be read as a space.
    } else if (wide > 0) {
      quoted += text.substr(0, wide);
    } else if (const unsigned code = leading_code_point(text); code != 0) {
      quoted += fmt::format("\\u{:04x}", code);
      text.remove_prefix(code < 0x800 ? 1 : 2);
    } else if (byte == '"' || byte == '\\') {
      quoted += {'\\', text.front()};
    } else if (byte >= 0x20 && byte < 0x7f) {
      quoted += text.front();
    } else {
      quoted += fmt::format("\\x{:02x}", byte);
    }
    text.remove_prefix(std::max<std::size_t>(wide, 1));
  }
  return quoted + '"';
}

}  // namespace arbiter
