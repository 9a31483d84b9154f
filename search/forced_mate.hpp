// Short forced mates, against the best defence. Draws that must be claimed play no part.
#pragma once

#include <arbiter/position.hpp>
#include <cstdint>
#include <optional>
#include <vector>

namespace arbiter {

enum class Defences : std::uint8_t { All, NoUnderpromotions };

std::vector<Move> mating_moves(const Position& position);

// Can `winner` mate by its `moves`-th move, whoever is to move? Empty if that takes too long to tell.
std::optional<bool> forces_mate(const Position& position, Colour winner, int moves, Defences defences = Defences::All);

}  // namespace arbiter
