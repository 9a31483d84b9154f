// Result lines as answers about mate and draws.
#pragma once

#include <string>
#include <vector>

#include "adapters/dialects/output_parsing.hpp"
#include "model/reply.hpp"

namespace arbiter {

// What an engine said of one game. No result line means "no" only where it could and had to print one.
class Announcements {
 public:
  // `knows_clock` is false if the engine could not be told the half-move clock.
  void start_game(const Position& position, bool knows_clock);
  // The position has changed, and the engine has not yet spoken of the new one.
  void move_on(History game);
  // Records what the engine printed when it could have announced a result.
  void record_output(const std::vector<std::string>& lines);

  [[nodiscard]] bool had_its_chance() const { return had_its_chance_; }
  [[nodiscard]] bool has_called_game_over() const { return !results_.empty() || called_over_before_; }
  [[nodiscard]] bool names_a_winner() const;
  [[nodiscard]] bool knows_clock() const { return was_told_clock_ || clock_has_restarted_; }

  [[nodiscard]] Reply answer(Request request, History game) const;

 private:
  [[nodiscard]] std::optional<bool> truth(Request request, History game) const;
  [[nodiscard]] std::optional<bool> meaning_of_no_result(Request request, History game) const;

  std::vector<ResultLine> results_;
  bool had_its_chance_ = false;
  bool called_over_before_ = false;
  bool was_told_clock_ = true;
  bool clock_has_restarted_ = false;
  bool past_fifty_from_the_start_ = false;
};

}  // namespace arbiter
