// Movetext in each form of the PGN standard, and ways to make it smaller.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "generators/rng.hpp"
#include "model/standard_movetext.hpp"

namespace arbiter {

// The text has this form where the moves leave room for it, and may have commoner ones too.
std::string movetext_in_form(const Position& start, std::span<const Move> moves, MovetextForm form, Rng& rng);

// With tokens taken out, or made plainer. Some are no longer movetext.
std::vector<std::string> smaller_movetexts(const Position& start, const std::string& text);

}  // namespace arbiter
