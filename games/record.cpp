#include "games/record.hpp"

#include <algorithm>
#include <utility>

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

void GameRecord::report(RecordError found) {
  if (!problem) problem = std::move(found);
}

void GameRecord::add_move(RecordedMove move) {
  if (problem) return;
  if (moves.size() == record_limit::plies)
    report({move.line, "The game is over the limit of " + with_commas(record_limit::plies) + " half-moves."});
  else
    moves.push_back(std::move(move));
}

}  // namespace arbiter
