#include "games/record.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace arbiter {

const RecordedTag* GameRecord::find_tag(std::string_view name) const {
  const auto found = std::ranges::find_if(tags, [&](const RecordedTag& candidate) {
    return candidate.name.size() == name.size() && lower_case(candidate.name) == lower_case(name);
  });
  return found == tags.end() ? nullptr : &*found;
}

std::string_view GameRecord::tag(std::string_view name) const {
  const RecordedTag* found = find_tag(name);
  return found != nullptr ? trim(found->value) : std::string_view();
}

void GameRecord::report_limit(std::uint64_t at_line, const std::string& subject, std::size_t limit,
                              const std::string& unit) {
  report({at_line, subject + " over the limit of " + with_commas(limit) + unit + "."});
}

}  // namespace arbiter
