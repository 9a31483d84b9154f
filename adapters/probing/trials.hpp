// Trial questions, to learn whether a way of asking an engine works. They judge the way and never the engine: an
// answer need only be near the truth, in one position of several, so that a faulty engine is driven and then accused.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

// Quiet positions that differ much from the initial one and from each other, in their moves and in their counts.
const std::vector<Position>& trial_positions();

// "e2e4 e7e5" as steps after a FEN.
Case trial_case(std::string_view fen, std::string_view moves = {});

// The reply to the last step. After a breakdown the engine is started again, and the reply is a refusal that says why.
Answer try_case(ProfiledEngine& engine, const Case& test_case);
Answer try_question(ProfiledEngine& engine, const Position& position, const Step& question);

// The share of the legal moves that a reply lists, from 0 to 1.
double share_listed(const Answer& answer, const Position& position);
bool is_near(const Answer& answer, std::uint64_t truth);

// Does the engine's way of asking for this request bring sensible answers? If not, what happened.
std::optional<std::string> why_request_fails(ProfiledEngine& engine, Request request);
// The same for the moves, the counts and the board.
std::optional<std::string> why_profile_fails(ProfiledEngine& engine);

}  // namespace arbiter
