// The lawful ways in which searches differ. An engine is held only to what it shows that it can do in plain positions.
#pragma once

#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "adapters/driver.hpp"
#include "generators/searches/search_generators.hpp"
#include "support/clock.hpp"

namespace arbiter {

inline constexpr int least_centipawns_for_mate = 9'000;

struct SearchConventions {
  int depth = experiment_depth;  // Deep enough for it to see a mate in one.
  int deepest = 1;               // The deepest search that it finishes quickly.
  int audit_depth = experiment_depth + 1;
  bool is_slow = false;      // Even a shallow search takes it long.
  bool is_too_slow = false;  // There is no time to learn the rest, or for any experiment.
  bool prunes_heavily = false;
  bool may_remember = true;   // What it has searched may outlast the start of a new game.
  bool gives_scores = false;  // In centipawns, as the player to move sees them.
  bool finds_mates = false;
  bool counts_mates = false;  // Its `mate N` is in moves.
  bool counts_being_mated = false;
  std::optional<int> centipawns_for_mate{};  // Its score for a mate in one, if it has no `mate N`.
  bool knows_repetition = false;
  bool draws_at_second = false;  // It takes a second occurrence for a draw.
  bool knows_fifty = false;
  bool damps_from_the_root = false;  // A high clock shrinks its score even where the next move stops the clock.
  std::vector<std::string> facts{};  // The same, as sentences for a report.
};

// The plain positions in which they are learnt, which also serve as controls.
namespace plain_game {
std::vector<Game> with_a_mate();  // Two endings, and then a full board.
inline constexpr Move repeating_move{Square(3, 5), Square(4, 5)};
Game before_occurrence(int occurrence);  // The player who is behind brings it about by that move.
Game behind_at(int clock);               // The player who is ahead could stop the clock with its next move.
}  // namespace plain_game

// Learns them when they are first needed. The workers of a run share one.
class SearchConventionsCache {
 public:
  // `time` is that of a timed run. Only then does the engine's speed decide what it is asked.
  SearchConventionsCache(const Clock& clock, std::optional<Clock::Duration> time) : clock_(clock), time_(time) {}

  const SearchConventions& learn(Driver& driver);
  // Null until they are learnt.
  [[nodiscard]] const SearchConventions* learnt() const;

 private:
  const Clock& clock_;
  std::optional<Clock::Duration> time_;
  mutable std::mutex mutex_;
  std::optional<SearchConventions> conventions_;
};

// A generated case with the depths that suit this engine.
Case fitted(Case test_case, const SearchConventions& conventions);

}  // namespace arbiter
