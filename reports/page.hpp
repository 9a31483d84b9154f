// What the HTML pages share. Each page is one file that loads nothing else.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reports/wording.hpp"

namespace arbiter {

// Stands near the start of a page, and tells it from a file of the user's own.
std::string page_signature(std::string_view kind);

// Any bytes, as the text of an element or of a quoted attribute.
std::string escaped(std::string_view text);

std::string pill(Status tone, std::string_view text);
std::string fact_list(const std::vector<Fact>& facts);
// `rows` is HTML.
std::string table(std::string_view css_class, const std::vector<std::string_view>& headings, std::string_view rows);

// Splits a list into runs of neighbours with the same key, such as the rows under one heading.
template <typename List, typename Key>
auto runs_of(const List& list, Key key) {
  std::vector<std::span<const typename List::value_type>> runs;
  for (const auto& item : list) {
    if (runs.empty() || std::invoke(key, item) != std::invoke(key, runs.back().front())) runs.emplace_back(&item, 0);
    runs.back() = {runs.back().data(), &item + 1};
  }
  return runs;
}

struct Page {
  std::string_view kind;  // "report" or "rulebook"
  std::string title;
  std::vector<std::string_view> assets;  // Style sheets and scripts of reports/assets, beyond those for all pages.
  std::string navigation;                // HTML, as are the two below.
  std::string main;
  std::string footer;
};

std::string to_document(const Page& page);

}  // namespace arbiter
