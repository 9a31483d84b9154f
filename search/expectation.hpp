// What the Laws say that a search must find, in the few positions where that is no matter of opinion.
#pragma once

#include <arbiter/internal/draw_limits.hpp>
#include <span>
#include <string_view>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

enum class SearchRule : std::uint8_t { Mate, Material, Repetition, Clock };
inline constexpr std::array search_rules{SearchRule::Mate, SearchRule::Material, SearchRule::Repetition,
                                         SearchRule::Clock};

struct SearchExpectation {
  enum class Outcome : std::uint8_t {
    Open,    // Any legal move will do.
    Mate,    // The player to move mates in one.
    Draw,    // One player is far ahead, but the other can claim a draw after this move.
    NoDraw,  // One player is far ahead, and what may look like such a draw is none.
  };

  Outcome outcome = Outcome::Open;
  SearchRule rule = SearchRule::Mate;
  std::vector<Move> moves{};     // Those that mate, that draw, or that seem to draw.
  bool is_ahead = false;         // The player to move.
  bool needs_score = false;      // The choice of a move does not tell a draw from none.
  std::vector<Move> captures{};  // They leave the player far behind, so to pick one is to give up on a draw.
};

std::string_view name(SearchExpectation::Outcome outcome);  // "open", "mate", "draw", "no-draw"

// The worth of a player's pieces, less the opponent's, in centipawns.
int material_lead(const Board& board, Colour player);
inline constexpr int decisive_lead = 500;
// The clock at which one more half-move lets a draw be claimed.
inline constexpr int last_half_move = fifty_move_clock - 1;

SearchExpectation search_expectation(History game);
// For the search in the last step. An engine may also remember the positions of the searches before it.
SearchExpectation search_expectation(std::span<const Step> steps);

}  // namespace arbiter
