// Positions that no game reaches, but that board editors produce. An engine may refuse one or clean it, so the oracle
// has no answers there.
#pragma once

#include <arbiter/position.hpp>
#include <cstdint>
#include <optional>
#include <string_view>

namespace arbiter {

// A well-formed FEN of standard chess, in six fields, that is not that of a plausible position.
bool is_unreachable_fen(std::string_view fen);

// Without the castling rights and the en passant square that its board rules out. Nothing if a king is missing, a pawn
// stands on an end rank, or the waiting player is in check.
std::optional<Position> cleaned_position(std::string_view fen);

// Do all programs agree on the moves here, apart from those that a stale right would give?
bool may_play_from(const Position& cleaned);

// What is wrong with the rights or the check of an unreachable position. In each group the plainest comes first.
enum class Flaw : std::uint8_t {
  CastlingRook,
  CastlingKing,
  EnPassantPawn,
  EnPassantRank,
  EnPassantPath,
  EnPassantCheck,
  ManyChecks,
  SteppingChecks,
  DoubleCheck,
};

struct FlawInfo {
  std::string_view name;    // For the id of a finding.
  std::string_view phrase;  // "no pawn has just crossed the en passant square"
  Flaw plainest;            // Of its group.
};
const FlawInfo& info_of(Flaw flaw);

// Nothing if the trouble lies elsewhere, such as in the kings, the material or the counters.
std::optional<Flaw> flaw_of(std::string_view unreachable_fen);

}  // namespace arbiter
