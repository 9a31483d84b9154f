// One answer that the oracle does not accept.
#pragma once

#include <optional>
#include <string>

#include "model/answer.hpp"
#include "model/case.hpp"
#include "model/fault.hpp"
#include "model/result.hpp"

namespace arbiter {

struct Mismatch {
  Fault fault;  // As the answer alone shows it. This stays the same while the case is shrunk.
  Answer expected{};
  Answer actual{};
  std::optional<Move> move{};        // The move at issue. For a castling right, from the king to the rook.
  std::string failure_detail{};      // In place of the answers, where the engine stopped answering.
  std::string remark{};              // What is wrong, where the two answers do not show it.
  std::optional<Fault> in_part{};    // What a wrong part of the answer would be by itself, such as one move of a text.
  std::optional<Severity> weight{};  // Where it is not the usual one for the fault.

  Request request = Request::Position;
  std::size_t step = 0;
  std::size_t compared_step = 0;      // For a key, the step that gave the other one.
  std::size_t game_number = 0;        // From 1. Each position that the case sets up starts a game.
  std::size_t position_index = 0;     // Counts the steps before it that changed the position.
  bool inferred = false;              // The answer, or which move was refused, was deduced. Only a replay confirms it.
  bool is_opinion_of_search = false;  // Only a score showed it, or a search that gave up.
  bool is_unreachable = false;        // No game reaches the position.
  bool is_new = false;                // The answer was right in the baseline of the known findings.

  [[nodiscard]] bool is(FaultKind kind) const { return fault.kind == kind; }
  [[nodiscard]] bool is(MismatchType type) const { return fault.info().type == type; }
  [[nodiscard]] bool is_about_a_move() const {
    return is(MismatchType::ExtraMove) || is(MismatchType::MissingMove) || is(MismatchType::DuplicateMove) ||
           is(MismatchType::NoMoves);
  }
  [[nodiscard]] bool is_about_the_board() const { return is(FaultKind::WrongBoard) || is(FaultKind::WrongTurn); }
  // It goes to the triage of searches. A crash is a crash, whatever was asked.
  [[nodiscard]] bool is_in_a_search() const { return request == Request::Search && !is(MismatchType::EngineFailure); }
  [[nodiscard]] Area area() const;
  [[nodiscard]] Severity severity() const {
    if (weight) return *weight;
    if (is_in_a_search()) return is(MismatchType::SearchMove) ? Severity::Error : Severity::Note;
    return is(MismatchType::EndsGameEarly) || is(MismatchType::Key) || is_opinion_of_search ? Severity::Note
                                                                                            : Severity::Error;
  }
  // The part of the engine's state that would be off, if state is to blame.
  [[nodiscard]] StateField state_field() const;
};

// Would the first fault be enough to bring about the second, which comes later in the same case?
bool explains(const Mismatch& earlier, const Mismatch& later);

// The rule that a move falls under: castling, en passant, promotion, or else that of its piece.
Topic topic_of(const Position& position, Move move);
// The same, but `Move` for every piece.
Topic special_topic_of(const Position& position, Move move);
// That of the last special move that the steps play, or `Move` if there is none.
Topic last_special_topic_in(std::span<const Step> steps);

}  // namespace arbiter
