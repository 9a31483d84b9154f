// PGN in its import format, with the liberties that real files take. Only the main line is kept.
#pragma once

#include <arbiter/internal/written_move.hpp>
#include <optional>
#include <string_view>

#include "games/record.hpp"
#include "games/text_cursor.hpp"

namespace arbiter {

// The next game, or nothing at the end. What cannot be read becomes its `problem`, and the next call goes on after it.
std::optional<GameRecord> read_pgn_game(TextCursor& cursor, const Language& language, const SkippedLine& on_skipped);

// The moves of one game, as typed on a command line or after a FEN. Nothing in them is skipped.
void read_movetext(std::string_view text, GameRecord& record);

// Moves in the syntax of movetext that need not be one game, as in a scenario: a result does not end them, and each
// keeps the marks written after it.
GameRecord read_move_list(std::string_view text);

// Does this line begin a game that has no tags?
bool starts_like_movetext(std::string_view line, const Language& language);

}  // namespace arbiter
