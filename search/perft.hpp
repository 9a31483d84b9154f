// Legal moves and perft counts from the fast board. The oracle must confirm them before an engine is accused.
#pragma once

#include <arbiter/position.hpp>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace arbiter {

// Which processor instructions to use. The counts are the same with each. Without BMI2, all four mean `Portable`.
enum class Instructions : std::uint8_t { Best, Portable, Bmi2WithoutPext, Bmi2 };

struct MoveCount {
  Move move;
  std::uint64_t count = 0;
};

// The same moves as `legal_moves`, in another order.
std::vector<Move> fast_legal_moves(const Position& position);

// The same number as `perft`. The hash compares whole positions, so it cannot change a count.
// Throws std::overflow_error if the count does not fit.
std::uint64_t fast_perft(const Position& position, int depth, int jobs = 1, std::size_t hash_megabytes = 0,
                         Instructions instructions = Instructions::Best);

// The count below each legal move. The depth includes that move, and is at least 1.
std::vector<MoveCount> fast_divide(const Position& position, int depth, int jobs = 1, std::size_t hash_megabytes = 0,
                                   Instructions instructions = Instructions::Best);

}  // namespace arbiter
