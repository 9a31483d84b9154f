// Moves taken back from a position: what could have been played last?
#pragma once

#include <arbiter/position.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace arbiter {

struct Retraction {
  enum class Way : std::uint8_t { Plain, Capture, EnPassant, Castling };

  Move move;
  Way way = Way::Plain;
};

// Candidates for the last move, which `take_back` verifies. With an en passant target, only its double step.
std::vector<Retraction> retractions(const Position& position);

// The position from which the move is legal and leads here, with the counters at 0 and 1. `captured` is the piece
// to put back, where one was taken. Whether that position is plausible in turn is not asked.
std::optional<Position> take_back(const Position& position, const Retraction& retraction, Kind captured);

}  // namespace arbiter
