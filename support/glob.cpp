#include "support/glob.hpp"

#include <optional>
#include <utility>

namespace arbiter {
namespace {

bool is_in_set(std::string_view set, char c) {
  for (std::size_t i = 0; i < set.size(); ++i) {
    const char first = set[i];
    if (i + 2 < set.size() && set[i + 1] == '-') i += 2;
    if (c >= first && c <= set[i]) return true;
  }
  return false;
}

// The length of the glob's first element, if that matches the character. Otherwise 0.
std::size_t match_one(std::string_view glob, char c) {
  if (glob.empty()) return 0;
  if (glob.starts_with('\\')) return glob.size() > 1 && glob[1] == c ? 2 : 0;
  if (glob.starts_with('[')) {
    const bool is_negated = glob.starts_with("[!") || glob.starts_with("[^");
    const std::size_t start = is_negated ? 2 : 1;
    if (const std::size_t end = glob.find(']', start + 1); end != std::string_view::npos)
      return is_in_set(glob.substr(start, end - start), c) != is_negated ? end + 1 : 0;
  }
  return glob[0] == '?' || glob[0] == c ? 1 : 0;
}

}  // namespace

bool matches_glob(std::string_view glob, std::string_view text) {
  // After a mismatch, only the last star need take one more character.
  std::optional<std::pair<std::string_view, std::string_view>> after_star;
  while (!text.empty()) {
    if (glob.starts_with('*')) {
      glob.remove_prefix(1);
      after_star = {glob, text};
    } else if (const std::size_t length = match_one(glob, text.front())) {
      glob.remove_prefix(length);
      text.remove_prefix(1);
    } else if (after_star) {
      after_star->second.remove_prefix(1);
      glob = after_star->first;
      text = after_star->second;
    } else {
      return false;
    }
  }
  return glob.find_first_not_of('*') == std::string_view::npos;
}

}  // namespace arbiter
