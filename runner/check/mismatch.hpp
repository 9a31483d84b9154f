// One answer that the oracle does not accept.
#pragma once

#include <optional>
#include <string>

#include "model/answer.hpp"
#include "model/fault.hpp"
#include "model/result.hpp"

namespace arbiter {

struct Mismatch {
  Fault fault;  // As the answer alone shows it. This stays the same while the case is shrunk.
  Answer expected{};
  Answer actual{};
  std::optional<Move> move{};    // The move at issue. For a castling right, from the king to the rook.
  std::string failure_detail{};  // In place of the answers, where the engine stopped answering.

  Request request = Request::Position;
  std::size_t step = 0;
  std::size_t game = 0;     // Counts the positions set up so far in the case.
  std::size_t changes = 0;  // Counts the steps before it that changed the position.
  bool inferred = false;    // See `Reply`.

  [[nodiscard]] bool is(Defect defect) const { return fault.defect == defect; }
  [[nodiscard]] bool is(Sign sign) const { return fault.info().sign == sign; }
  [[nodiscard]] bool is_about_a_move() const {
    return is(Sign::ExtraMove) || is(Sign::MissingMove) || is(Sign::RepeatedMove) || is(Sign::NoMoves);
  }
  [[nodiscard]] bool is_about_the_board() const { return is(Defect::WrongBoard) || is(Defect::WrongTurn); }
  [[nodiscard]] Severity severity() const { return is(Sign::StopsEarly) ? Severity::Note : Severity::Error; }
  // The part of the engine's state that would be off, if state is to blame.
  [[nodiscard]] StateField state_field() const;
};

// Would the first fault be enough to bring about the second, which comes later in the same case?
bool explains(const Mismatch& basic, const Mismatch& later);

// The rule that a move falls under: castling, en passant, promotion, or else that of its piece.
Topic topic_of(const Position& position, Move move);

}  // namespace arbiter
