// Counts, citations and lists, as judgements and reports write them.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "support/text.hpp"

namespace arbiter {

// "1 error", "1,200 errors"
inline std::string counted(std::uint64_t count, std::string_view noun) {
  return with_commas(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

// "Article 3.9.2", "Appendix C.10", "PGN standard 8.2.3"
inline std::string cited(std::string_view article) {
  if (article.empty()) return "No article";
  if (article.starts_with("PGN.")) return "PGN standard " + printable(article.substr(4));
  if (article.starts_with("I")) return "Guideline " + printable(article);
  return (article.front() >= 'A' ? "Appendix " : "Article ") + printable(article);
}

// " (Article 3.9.2)", or nothing if there is no article.
inline std::string cited_in_brackets(std::string_view article) {
  return article.empty() ? "" : " (" + cited(article) + ")";
}

// The text that `write` gives for each item, with the separator between them.
std::string join_each(const auto& items, std::string_view separator, const auto& write) {
  std::string text;
  std::string_view gap;
  for (const auto& item : items) (text += std::exchange(gap, separator)) += std::invoke(write, item);
  return text;
}

}  // namespace arbiter
