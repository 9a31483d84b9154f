// Games in which the fifty-move rule decides between a draw and a win.
#include <arbiter/internal/draw_limits.hpp>

#include "generators/random_move.hpp"
#include "generators/searches/search_generators.hpp"

namespace arbiter {
namespace {

// The player who is ahead has a pawn, and so could stop the clock if it got one more move.
std::optional<Game> behind_at(int clock, Rng& rng) {
  std::optional<Game> game = bare_game(rng);
  if (game) game = with_lead(game, opponent(game->position().to_move), rng, 2);
  return game ? with_start_clock(*game, clock) : std::nullopt;
}

std::optional<Game> ahead_at(int clock, const std::optional<Game>& start, Rng& rng) {
  const std::optional<Game> game = start ? with_lead(game_of(start->start()), start->start().to_move, rng) : start;
  return game ? with_start_clock(*game, clock) : std::nullopt;
}

bool resets_clock(const Position& position, Move move) { return play(position, move).halfmove_clock == 0; }

}  // namespace

std::optional<Case> search_generator::fiftieth_move(Rng& rng) {
  const int clock = rng.pick({99, 99, 99, 99, 100, 100, 101, 110, 127, 128, 129, 149});
  std::optional<Game> game = rng.one_in(3) ? ahead_at(clock, bare_game(rng), rng) : behind_at(clock, rng);
  return experiment(by_some_route(game, rng), SearchRule::Clock, rng);
}

std::optional<Case> search_generator::before_fiftieth_move(Rng& rng) {
  const std::optional<Game> game = behind_at(rng.pick({49, 60, 80, 97, 98, 98, 98}), rng);
  return experiment(by_some_route(game, rng), SearchRule::Clock, rng);
}

// The notable move is the only one that could stop the clock. Castling and its like do not.
std::optional<Case> search_generator::last_chance_to_reset(Rng& rng) {
  const std::optional<Game> notable = notable_move(rng);
  const std::optional<Game> game = ahead_at(last_half_move, notable, rng);
  if (!game) return std::nullopt;
  const auto is_another_reset = [&](Move move) {
    return resets_clock(game->position(), move) && move.from != notable->moves().front().from;
  };
  if (std::ranges::any_of(legal_moves(game->position()), is_another_reset)) return std::nullopt;
  return experiment(game, SearchRule::Clock, rng);
}

// An engine that lets a check go on, in case it is mate, then meets a reply that stops the clock.
std::optional<Case> search_generator::check_at_fiftieth_move(Rng& rng) {
  const std::optional<Situation> base = small_situation(situation::few_moves, rng);
  if (!base || !is_in_check(base->position) || base->position.en_passant_target) return std::nullopt;
  const std::vector<Move> replies = legal_moves(base->position);
  if (replies.empty() || !std::ranges::all_of(replies, [&](Move move) { return resets_clock(base->position, move); }))
    return std::nullopt;
  std::optional<Game> game = game_of(base->position);
  if (game) game = with_lead(with_quiet_moves_before(*game, 1, rng), opponent(base->position.to_move), rng);
  if (game) game = with_start_clock(*game, last_half_move);
  if (!game) return std::nullopt;
  game->undo();
  const bool draws = search_expectation(game->history()).outcome == SearchExpectation::Outcome::Draw;
  return draws ? experiment(game, SearchRule::Clock, rng) : std::nullopt;
}

// A notable move is made just before the fiftieth, and either stops the clock or does not.
std::optional<Case> search_generator::after_reset(Rng& rng) {
  std::optional<Game> game = notable_move(rng);
  if (!game) return std::nullopt;
  const bool by_leader = rng.percent(70);
  const Colour mover = game->start().to_move;
  game = with_lead(game, by_leader ? mover : opponent(mover), rng, 1);
  if (game && game->start().en_passant_target) game = with_move_before(*game, retractions(game->start()).front());
  if (!game) return std::nullopt;
  if (!by_leader) {
    const std::optional<Move> quiet = random_quiet_move(*game, rng);
    if (!quiet) return std::nullopt;
    game->play(*quiet);
  }
  const int clock = last_half_move - static_cast<int>(game->moves().size()) + rng.pick({0, 0, 0, 0, -1, 2});
  game = with_start_clock(*game, clock);
  return experiment(rng.one_in(4) ? by_some_route(game, rng) : game, SearchRule::Clock, rng);
}

// A miscount by one at a notable move shows only when the clock gets to the limit.
std::optional<Case> search_generator::long_after_a_move(Rng& rng) {
  std::optional<Game> game = notable_move(rng);
  if (game && game->start().en_passant_target) game = with_move_before(*game, retractions(game->start()).front());
  if (!game) return std::nullopt;
  const int clock = last_half_move - rng.below(2);
  const bool is_ahead_now = (clock - game->position().halfmove_clock) % 2 == 1;
  game = with_lead(game, is_ahead_now ? game->position().to_move : opponent(game->position().to_move), rng, 2);
  while (game && game->position().halfmove_clock < clock) {
    const std::optional<Move> quiet = random_quiet_move(*game, rng);
    if (!quiet) return std::nullopt;
    game->play_unchecked(*quiet);
  }
  return experiment(game, SearchRule::Clock, rng);
}

}  // namespace arbiter
