// Moves that pieces could make if kings needed no care, and random choices among the legal ones.
#pragma once

#include <arbiter/position.hpp>
#include <optional>
#include <vector>

#include "generators/dice.hpp"

namespace arbiter {

// Includes every legal move, and castling wherever the right exists.
std::vector<Move> candidate_moves(const Position& position);

bool is_pawn_move(const Position& position, Move move);
bool is_double_step(const Position& position, Move move);
// Castling, en passant or promotion.
bool is_special(const Position& position, Move move);
// The same piece could simply go back.
bool is_reversible(const Position& position, Move move);
// Where the piece on this square would give the player's king away by leaving the line.
std::optional<Square> pinner_of(const Board& board, Square square);

// How likely a move is to be chosen. 0 rules it out.
using Taste = int (*)(const Position&, Move);
namespace taste {
int any(const Position& position, Move move);
// Favours the moves that engines get wrong, and those that only look like them.
int lively(const Position& position, Move move);
int reversible(const Position& position, Move move);
}  // namespace taste

std::optional<Move> random_move(const Position& position, Dice& dice, Taste weight_of = taste::lively);

}  // namespace arbiter
