#include "games/cases.hpp"

#include <utility>
#include <vector>

#include "games/replay.hpp"
#include "search/perft.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Returns what is wrong with the stated counts, if anything. They are checked because a count that is far too low
// would let through a depth that the engine could never finish.
std::string add_perft_steps(const Position& position, const std::vector<StatedPerft>& stated, Case& test_case) {
  std::vector<std::uint64_t> counts{1};  // By depth, up to the first that is over the limit.
  std::string problem;
  for (const auto [depth, count] : stated) {
    if (depth == 0 || count > most_perft_leaves_asked) continue;
    while (std::cmp_less_equal(counts.size(), depth) && counts.back() <= most_perft_leaves_asked)
      counts.push_back(fast_perft(position, static_cast<int>(counts.size())));
    const bool is_affordable = counts.back() <= most_perft_leaves_asked || std::cmp_less(depth + 1, counts.size());
    if (is_affordable) test_case.steps.push_back(Step::perft(depth));
    if (problem.empty() && (!is_affordable || counts[depth] != count))
      problem = "The file gives " + with_commas(count) + " for perft " + std::to_string(depth) +
                ", but the Laws give " +
                (is_affordable ? with_commas(counts[depth]) : "over " + with_commas(most_perft_leaves_asked)) + ".";
  }
  return problem;
}

}  // namespace

std::optional<SourcedCase> GameCases::next() {
  const std::optional<GameRecord> record = reader_.next();
  if (!record) return std::nullopt;
  const auto [game, error, remarks] = replay_record(*record, {});
  const auto place = [&](std::uint64_t line) { return reader_.name() + ":" + std::to_string(line); };

  SourcedCase found{.source = place(record->line)};
  if (error) found.problem = place(error->line) + ": " + describe(*error);
  if (!game) return found;

  found.test_case.steps = {Step::set_up(game->start()), Step::ask_all()};
  for (const Move move : game->moves())
    found.test_case.steps.insert(found.test_case.steps.end(), {Step::play(move), Step::ask_all()});
  const std::string wrong_count = add_perft_steps(game->position(), record->perft, found.test_case);
  if (!error && !wrong_count.empty()) found.problem = found.source + ": " + wrong_count;
  return found;
}

}  // namespace arbiter
