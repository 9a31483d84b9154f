// The game as it stands while the stages of a scenario are followed.
#pragma once

#include <arbiter/rulings.hpp>
#include <optional>
#include <stdexcept>

#include "model/case.hpp"
#include "specs/loader/scenario.hpp"

namespace arbiter {

// A stage asks for what the game does not allow.
struct CannotFollow : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Until the first event, moves obey Article 3 alone: they may run past the end of the game, and be taken back.
// From then on an arbiter rules on everything.
class ScenarioState {
 public:
  ScenarioState(const GameSetting& setting, MateTest can_mate);

  void follow(const Stage& stage);
  void set_up(const Position& position);
  void undo(int half_moves);
  void play(Move move);
  void happen(const ScenarioEvent& event);

  [[nodiscard]] const Position& position() const { return ruled_ ? ruled_->position() : game_.position(); }
  [[nodiscard]] History history() const { return ruled_ ? ruled_->history() : game_.history(); }
  // False after a fault that nobody noticed has left an illegal position on the board.
  [[nodiscard]] bool has_legal_position() const { return is_valid(position()); }

  [[nodiscard]] RuledGame ruled_game() const;
  [[nodiscard]] const std::optional<Ruling>& last_ruling() const { return last_ruling_; }
  [[nodiscard]] const Regulations& regulations() const { return regulations_; }
  [[nodiscard]] const MateTest& mate_test() const { return can_mate_; }

 private:
  Regulations regulations_;
  MateTest can_mate_;
  Game game_;
  std::optional<RuledGame> ruled_;
  std::optional<Ruling> last_ruling_;
};

}  // namespace arbiter
