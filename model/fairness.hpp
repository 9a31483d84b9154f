// What docs/protocol.md allows us to put to an engine. Honest programs differ on everything else.
#pragma once

#include <string_view>

#include "model/case.hpp"

namespace arbiter {

// Whether an engine may be given a move here. The position must have a legal move.
bool may_play_on(History game);

// Whether `legal` may be asked about this move.
bool may_ask_if_legal(const Position& position, Move move);
// Text in the PGN standard's form that names no legal move, or more than one.
bool is_clearly_illegal_san(const Position& position, std::string_view san);
// The SAN that an illegal move would have. Empty where a reader might fairly take it for some legal move.
std::optional<std::string> illegal_san(const Position& position, Move move);
// Broken beyond any leniency. Honest readers differ on missing fields, "44" for "8", move 0 and the like.
bool must_be_refused(std::string_view fen);
// Such a FEN that describes no position at all.
bool is_malformed(std::string_view fen);

// Engines differ on what a null move does to the counters and to the earlier positions, which these requests read.
bool reads_counters_or_history(Request request);

bool is_fair_question(const Position& position, const Step& step);
// The same for any step that starts no game, with what the moves so far rule out.
bool is_fair_step(const CaseGame& game, const Step& step);

}  // namespace arbiter
