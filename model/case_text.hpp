// Steps and cases as the request lines of docs/protocol.md. The readers throw BadInput or NotationError.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

// "e2e4 e7e5"
std::string to_uci_list(std::span<const Move> moves);
// "e2e4", "white", or nothing.
std::string argument_text(const Step& step);
// "play e2e4", "canmate white", "validate FEN".
std::string to_line(const Step& step);
// The stored form of a case: request lines, with moves joined and `chess960` where the variant changes.
std::vector<std::string> to_lines(const Case& test_case);

// Checks the form of the argument, but not whether a move is legal. `variant` is that of a position.
Step parse_step(Request request, std::string_view argument, Variant variant = Variant::Standard);
// The argument of `chess960`.
Variant parse_variant(std::string_view argument);
// Also refuses an illegal move, and an undo with nothing to take back. Throws only BadInput.
Case parse_case(const std::vector<std::string>& lines);

// Short, and made of what SAN and FEN are made of. Other text from a user's file could be taken for a command.
bool is_safe_to_send(std::string_view text);

}  // namespace arbiter
