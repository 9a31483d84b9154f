// An engine's move list, FEN and SAN beside the oracle's, within the conventions that docs/protocol.md allows.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "runner/check/mismatch.hpp"

namespace arbiter {

using Differences = std::vector<Mismatch>;

Mismatch senseless(Request request, std::string_view text, std::string expected);

// move_comparison.cpp
// Empty unless every word has the form of a move.
std::optional<std::vector<Move>> read_move_list(std::string_view text);
bool are_same_moves(std::span<const Move> listed, std::span<const Move> legal);
// The most telling difference from the oracle's own list. A partial list is judged only by what it holds.
std::optional<Mismatch> compare_moves(const Position& position, std::vector<Move> listed, bool partial);
// The oracle takes the other view of this move.
Mismatch misjudged_move(const Position& position, Move move, std::string_view engine_says);

// fen_comparison.cpp
// In a display, KQkq name only the wing, even for an inner rook of Chess960.
Differences compare_fen(const Position& position, std::string_view fen, bool is_display = false);

// san_comparison.cpp
std::optional<Mismatch> compare_san(const Position& position, Move move, std::string_view san);
// `reading` is empty for a refusal.
std::optional<Mismatch> compare_reading(const Position& position, const std::string& san, std::optional<Move> reading);

}  // namespace arbiter
