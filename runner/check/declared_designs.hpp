// What a declared convention changes in the judging of an answer.
#pragma once

#include <optional>
#include <string>

#include "model/declared_conventions.hpp"
#include "runner/check/mismatch.hpp"

namespace arbiter {

// In all three, `game` is where `step` was answered. For a position that was refused, it starts from that position.
bool is_excused(const DeclaredConventions& declared, const Game& game, const Step& step, const Mismatch& mismatch);

// For an answer that would be right without the declaration.
std::optional<Mismatch> broken_promise(const DeclaredConventions& declared, const Game& game, const Step& step,
                                       const Answer& answer);

// "NAME=VALUE", where the wrong answer is one that some libraries give by design.
std::optional<std::string> convention_that_excuses(const Game& game, const Step& step, const Mismatch& mismatch);

}  // namespace arbiter
