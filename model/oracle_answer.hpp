// The one right answer to a question. The checker, `serve`, the scenarios and the xboard adapter all take it from here.
#pragma once

#include "model/answer.hpp"

namespace arbiter {

// The answer is `Unobserved` where it depends on whether a player can mate, and `can_mate` leaves that undecided.
// Without that test, only the material is considered.
Answer oracle_answer(History game, const Step& question, const MateTest& can_mate);
Answer oracle_answer(History game, const Step& question);

// Why the text of a `lenient` request names no legal move, or else that move.
std::variant<Move, NotationError::Code> read_loose_move(const Position& position, std::string_view text);

// For a true-or-false request that takes nothing.
bool is_true(History game, Request request);

}  // namespace arbiter
