// The parts that experiments on a search are built from.
#include "generators/random_move.hpp"
#include "generators/searches/search_generators.hpp"

namespace arbiter {

std::optional<Situation> small_situation(PositionGenerator generator, Rng& rng) {
  std::optional<Situation> found = generator(rng);
  const bool is_small = found && found->position.board.count() <= 10 && found->position.variant == Variant::Standard;
  return is_small ? found : std::nullopt;
}

std::optional<Game> notable_move(Rng& rng) {
  struct MoveKind {
    PositionGenerator situation;
    bool (*holds)(const Position&, Move);
  };
  static const std::vector<MoveKind> move_kinds{
      {situation::castling,
       [](const Position& position, Move move) { return castling_wing(position, move).has_value(); }},
      {situation::rights_at_stake,
       [](const Position& position, Move move) {
         return is_reversible(position, move) && play(position, move).castling != position.castling;
       }},
      {situation::rights_at_stake,
       [](const Position& position, Move move) {
         return is_capture(position, move) && play(position, move).castling != position.castling;
       }},
      {situation::en_passant, is_en_passant},
      {situation::en_passant,
       [](const Position& position, Move move) {
         return move.to == position.en_passant_target && !is_pawn_move(position, move);
       }},
      {situation::promotion, reaches_last_rank},
      {situation::pawn_steps, is_pawn_move},
      {situation::checks, is_capture}};
  if (rng.one_in(8)) return documented_move(rng);
  // Castling is what real engines get wrong most.
  const MoveKind& kind = rng.one_in(8) ? move_kinds.front() : rng.pick(move_kinds);
  for (int tries = 0; tries < 200; ++tries) {
    const std::optional<Situation> base = small_situation(kind.situation, rng);
    std::vector<Move> moves = base ? legal_moves(base->position) : std::vector<Move>();
    std::erase_if(moves, [&](Move move) { return !kind.holds(base->position, move); });
    if (moves.empty()) continue;
    if (std::optional<Game> game = game_of(base->position, std::array{rng.pick(moves)})) return game;
  }
  return std::nullopt;
}

std::optional<Game> bare_game(Rng& rng) {
  PositionBuilder builder(rng);
  if (rng.one_in(2)) builder.put_anywhere({builder.us, rng.pick({Kind::Knight, Kind::Bishop, Kind::Rook})});
  builder.put_anywhere({builder.them, Kind::Queen});
  builder.position.move_number = rng.pick({40, 80, 127, 200});
  const std::optional<Situation> found = builder.finish_with(0);
  return found ? game_of(found->position) : std::nullopt;
}

std::optional<Game> with_lead(std::optional<Game> game, Colour leader, Rng& rng, int pawns) {
  constexpr int ample_lead = 900;
  for (int tries = 0; game && tries < 40; ++tries) {
    const bool is_ahead = material_lead(game->position().board, leader) >= ample_lead;
    if (is_ahead && pawns == 0) return game;
    const Kind kind = is_ahead ? Kind::Pawn : rng.pick({Kind::Rook, Kind::Rook, Kind::Queen});
    if (std::optional<Game> more = with_piece(*game, rng.square(), {leader, kind})) {
      game = std::move(more);
      pawns -= is_ahead ? 1 : 0;
    }
  }
  return std::nullopt;
}

std::optional<Game> by_some_route(const std::optional<Game>& game, Rng& rng) {
  if (!game || rng.percent(40)) return game;
  const int clock = game->start().halfmove_clock;
  return with_quiet_moves_before(*game, rng.one_in(2) ? clock : std::min(clock, rng.between(1, 4)), rng);
}

Game with_something_to_capture(const Game& game, Rng& rng) {
  const SearchExpectation before = search_expectation(game.history());
  const Colour player = game.position().to_move;
  std::array steps = all_steps;
  rng.shuffle(steps);
  for (const Direction step : steps) {
    const Move capture{game.position().board.king(player), game.position().board.king(player) + step};
    const std::optional<Game> changed = with_piece(game, capture.to, {opponent(player), Kind::Knight});
    if (before.is_ahead || !changed || !is_legal(changed->position(), capture)) continue;
    const SearchExpectation after = search_expectation(changed->history());
    if (after.outcome == before.outcome && after.rule == before.rule) return *changed;
  }
  return game;
}

std::optional<Case> experiment(const std::optional<Game>& game, SearchRule rule, Rng& rng) {
  if (!game) return std::nullopt;
  const SearchExpectation expected = search_expectation(game->history());
  if (expected.outcome == SearchExpectation::Outcome::Open || expected.rule != rule) return std::nullopt;
  return case_of(expected.is_ahead ? *game : with_something_to_capture(*game, rng), Step::search(experiment_depth));
}

}  // namespace arbiter
