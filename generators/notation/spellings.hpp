// Ways to write a move other than the standard one.
#pragma once

#include <arbiter/position.hpp>
#include <string>
#include <vector>

namespace arbiter {

// As people write it, legal or not: "e2-e4", "Ng1f3", "ed5", "0-0". The square that it starts from must hold a piece.
std::vector<std::string> loose_spellings(const Position& position, Move move);

// Texts in the standard's form that name no legal move, but that a careless reader takes for this legal one.
std::vector<std::string> confusable_sans(const Position& position, Move move);

}  // namespace arbiter
