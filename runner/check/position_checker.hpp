// Judges the answers given in one position, within the tolerances of docs/protocol.md.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "runner/check/comparisons.hpp"
#include "runner/check/shortcut.hpp"

namespace arbiter {

enum class Outcome : std::uint8_t {
  Right,
  Wrong,
  Tolerated,  // Either answer would do here, so it shows nothing.
  Unobserved,
};

// A proof that one player or the other can still mate.
std::optional<std::vector<Move>> line_to_mate(const Position& position);

// An engine may end the game as soon as a claim could be announced, and treat it as over from then on. This looks back
// as far as the position with the number `earliest`, counted from 1.
std::optional<Claim> latest_claimable_draw(History whole, std::size_t earliest = 1);

constexpr FaultKind fault_of_ending_at(Claim claim) {
  return claim == Claim::Threefold ? FaultKind::EndsAtThreefold : FaultKind::EndsAtFifty;
}

class PositionChecker {
 public:
  PositionChecker(History game, Shortcut& shortcut);

  // For a question, or for a `play` or `null` that was refused here. What is wrong is added to `found`.
  Outcome judge(const Step& step, const Answer& answer, Mismatches& found);

  [[nodiscard]] const std::vector<Move>& legal() const { return legal_; }

 private:
  [[nodiscard]] bool is_judged(Request request) const;
  [[nodiscard]] bool agrees_with_shortcut(const Step& step, const Answer& answer);
  // These two give no list if any answer is tolerated, and an empty list if the answer is right.
  [[nodiscard]] std::optional<Mismatches> compare(const Step& step, const Answer& expected, const Answer& actual);
  [[nodiscard]] std::optional<Mismatches> compare_bool(const Step& step, bool expected, bool actual);
  [[nodiscard]] Mismatches compare_touch(const Step& step, const MoveList& expected, const MoveList& actual) const;
  [[nodiscard]] bool every_claiming_move_ends_game() const;
  [[nodiscard]] bool may_treat_position_as_dead(const Step& step, const Answer& answer) const;
  [[nodiscard]] bool acts_as_if_game_over(const Step& step, const Answer& answer) const;

  History history_;
  const Position& position_;
  Shortcut& shortcut_;
  std::vector<Move> legal_;
  RequestSet draws_;   // The automatic draws that apply, by the request that names each.
  RequestSet denied_;  // Those of them that the engine has denied so far.
  bool has_listed_a_move_ = false;
  bool has_accepted_a_move_ = false;
};

}  // namespace arbiter
