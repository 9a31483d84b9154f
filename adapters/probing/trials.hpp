// Trial questions, to learn whether a way of asking an engine works. They never judge the engine: an answer need
// only be near the truth, in one position of several, so that a faulty engine is still driven and its faults reported.
#pragma once

#include "adapters/dialects/profiled_engine.hpp"

namespace arbiter {

inline constexpr std::string_view before_mate = "7k/8/6K1/8/8/8/8/R7 w - - 0 60";        // a1a8
inline constexpr std::string_view before_stalemate = "7k/8/6K1/8/8/8/8/5Q2 w - - 0 60";  // f1f7

// Quiet positions that differ much from the initial one and from each other, in their moves and in their counts.
const std::vector<Position>& trial_positions();

// "e2e4 e7e5" as steps after a FEN.
Case trial_case(std::string_view fen, std::string_view moves = {});

// Catches EngineFailed.
Exchange put_case(ProfiledEngine& engine, const Case& test_case);
// The answer to a question after these steps. If the engine fails, it is started again and a refusal says why.
Answer try_question(ProfiledEngine& engine, Case steps, const Step& question);

// The share of the legal moves that a reply lists, from 0 to 1.
double share_listed(const Answer& answer, const Position& position);
bool is_near(const Answer& answer, std::uint64_t truth);

// Does the engine's way of asking for this request bring sensible answers? If not, what happened.
std::optional<std::string> why_request_fails(ProfiledEngine& engine, Request request);
// The same for the moves, the counts and the board.
std::optional<std::string> why_profile_fails(ProfiledEngine& engine);

// Each tries the commands in order, and adds what works to the engine's profile.
void learn_perft(ProfiledEngine& engine, const std::vector<std::string>& commands);
void learn_board(ProfiledEngine& engine, const std::vector<std::string>& commands);

}  // namespace arbiter
