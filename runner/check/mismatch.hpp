// One reply that the oracle does not accept.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "model/result.hpp"

namespace arbiter {

enum class Slip : std::uint8_t {
  EngineFailure,
  Refused,     // A request that had to be answered.
  Senseless,   // The reply cannot be read.
  StopsEarly,  // The engine ends the game at a draw that could only be claimed.
  AcceptsFen,

  ExtraMove,
  MissingMove,
  RepeatedMove,
  NoMoves,

  Board,
  Turn,
  RightKept,
  RightLost,
  CastlingForm,
  EnPassantKept,
  EnPassantLost,
  Clock,
  MoveNumber,

  FalseYes,
  FalseNo,
  WrongCount,
  WrongText,  // From `san`, `parse` or `touch`.
};

struct Mismatch {
  Slip slip = Slip::Senseless;
  std::string kind{};  // What stays the same while a case is shrunk: "en-passant/exposes-king".
  std::string expected{};
  std::string actual{};
  std::optional<Move> move{};  // The move at issue. For a castling right, from the king to the rook.

  Request request = Request::Position;
  std::size_t step = 0;
  std::size_t game = 0;            // Counts the positions set up before it in the case.
  std::size_t position_index = 0;  // Counts the steps before it that changed the position.
  bool probed = false;

  [[nodiscard]] Severity severity() const { return slip == Slip::StopsEarly ? Severity::Note : Severity::Error; }
  [[nodiscard]] bool is_about_a_move() const { return slip >= Slip::ExtraMove && slip <= Slip::NoMoves; }
  [[nodiscard]] bool is_about_the_fen() const { return slip >= Slip::Board && slip <= Slip::MoveNumber; }
};

// Would the first fault be enough to bring about the second, which comes later in the same case?
bool explains(const Mismatch& basic, const Mismatch& later);

// The rule that a move falls under, as the first word of an id: "castling", "en-passant", "promotion", "knight".
std::string topic_of(const Position& position, Move move);

}  // namespace arbiter
