// Which questions about a library's further calls are worth asking in a position: `from` to `writepgn`.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "generators/rng.hpp"
#include "model/capabilities.hpp"
#include "model/case.hpp"

namespace arbiter {

bool has_library_requests(const Capabilities& capabilities);

// A sample, some of which may not be fair. `next` is the move that the case goes on with.
std::vector<Step> library_questions(const Game& game, std::span<const Move> legal, std::optional<Move> next,
                                    const Capabilities& capabilities, Rng& rng);

}  // namespace arbiter
