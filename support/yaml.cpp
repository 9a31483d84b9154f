#include "support/yaml.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "support/errors.hpp"
#include "support/text.hpp"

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

bool YamlNode::has_same_content(const YamlNode& other) const {
  return kind_ == other.kind_ && key_ == other.key_ && text_ == other.text_ &&
         std::ranges::equal(children_, other.children_, &YamlNode::has_same_content);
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

}  // namespace arbiter
