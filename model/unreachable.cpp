#include "model/unreachable.hpp"

#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/notation.hpp>

#include "model/plausibility.hpp"
#include "support/text.hpp"

namespace arbiter {

bool is_unreachable_fen(std::string_view fen) try {
  if (split_words(fen).size() != 6) return false;
  const Position cleaned = parse_fen(fen, Variant::Standard);
  return to_fen(cleaned) != fen || made_plausible(cleaned) != cleaned;
} catch (const NotationError& error) {
  return error.is_illegal_position();
}

std::optional<Position> cleaned_position(std::string_view fen) try {
  return parse_fen(fen, Variant::Standard);
} catch (const NotationError&) {
  return std::nullopt;
}

bool may_play_from(const Position& cleaned) {
  return cleaned.halfmove_clock + 1 < fifty_move_clock && !is_dead_by_material(cleaned) && made_plausible(cleaned);
}

}  // namespace arbiter
