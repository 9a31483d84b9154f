// Random choices among the legal moves.
#pragma once

#include <arbiter/game.hpp>
#include <arbiter/position.hpp>
#include <optional>

#include "generators/rng.hpp"
#include "model/move_kinds.hpp"

namespace arbiter {

// How likely a move is to be chosen. 0 rules it out.
using MoveWeight = int (*)(const Position&, Move);
namespace move_weight {
inline int any(const Position& /*position*/, Move /*move*/) { return 1; }
// Favours the moves that engines get wrong, and those that only look like them.
int favour_special(const Position& position, Move move);
inline int reversible(const Position& position, Move move) { return is_reversible(position, move) ? 1 : 0; }
}  // namespace move_weight

std::optional<Move> random_move(const Position& position, Rng& rng, MoveWeight weight_of = move_weight::favour_special);

// Numbers that depend on the move, and not on where it stands in a list.
inline Rng rng_of_move(std::uint64_t salt, Move move) {
  const auto promotion = static_cast<std::size_t>(move.promotion.value_or(Kind::Pawn));
  return Rng(salt + move.from.index() * 512 + move.to.index() * 8 + promotion);
}

// One of `quiet_moves`, without listing them all.
std::optional<Move> random_quiet_move(const Game& game, Rng& rng);

}  // namespace arbiter
