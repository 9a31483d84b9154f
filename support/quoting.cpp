#include "support/quoting.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace arbiter {
namespace {

bool needs_no_quotes(std::string_view word, std::string_view harmless_marks) {
  return !word.empty() && std::ranges::all_of(word, [&](char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
           contains(harmless_marks, {&c, 1});
  });
}

}  // namespace

std::string posix_quote(std::string_view word) {
  if (needs_no_quotes(word, "_-+./:,@%=")) return std::string(word);
  return "'" + replace_all(word, "'", R"('\'')") + "'";
}

std::string windows_quote(std::string_view word) {
  if (needs_no_quotes(word, "_-+./:\\")) return std::string(word);
  // Backslashes are doubled only before a quote, the closing one included.
  std::string quoted = "\"";
  std::size_t backslashes = 0;
  for (const char c : word) {
    if (c == '"') quoted.append(backslashes + 1, '\\');
    backslashes = c == '\\' ? backslashes + 1 : 0;
    quoted += c;
  }
  return quoted.append(backslashes, '\\') + '"';
}

std::string command_prompt_quote(std::string_view word) {
  std::string quoted = windows_quote(word);
  // Between quotes, cmd.exe still expands %NAME%, and takes \" for the closing quote. Such a word is escaped instead.
  if (word.find_first_of("%\"") == std::string_view::npos) return quoted;
  std::string escaped;
  for (const char c : quoted) {
    if (contains("()%!^\"<>&|", {&c, 1})) escaped += '^';
    escaped += c;
  }
  return escaped;
}

}  // namespace arbiter
