#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

namespace arbiter::zoo {

// The parts between separators, without the empty ones.
inline std::vector<std::string> words_of(std::string_view text, char separator = ' ') {
  std::vector<std::string> words;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    if (end > 0) words.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

inline std::string joined(const std::vector<std::string>& words, char separator = ' ') {
  std::string text;
  for (const std::string& word : words) {
    if (!text.empty()) text += separator;
    text += word;
  }
  return text;
}

}  // namespace arbiter::zoo
