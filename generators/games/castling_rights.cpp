// Games in which castling becomes illegal for good, or legal again.
#include <algorithm>

#include "generators/games/case_generators.hpp"

namespace arbiter {
namespace {

// How much nearer a move brings the king and the rooks to where they could once castle from.
int progress_back(const Game& game, Move move) {
  const Position& position = game.position();
  const Colour player = position.to_move;
  const Kind kind = position.board.piece_on(move.from).kind;
  const Square king = game.start().board.king(player);
  if (kind == Kind::King) return 4 * (king_steps_apart(move.from, king) - king_steps_apart(move.to, king));
  int progress = move.from.rank() == own_rank(player, 1) ? 1 : 0;  // It may be in the way.
  if (move.to.rank() == own_rank(player, 1)) progress = -1;
  for (const Wing wing : wings) {
    if (kind != Kind::Rook || !game.start().castling.has(player, wing)) continue;
    const Square home = game.start().castling.rook(player, wing);
    if (move.from == home || move.to == home) return move.to == home ? 6 : -6;
  }
  return progress;
}

// A player who has lost a right moves king and rook back, to where an engine that missed the loss would castle.
std::optional<Move> move_back(const Game& game, Rng& rng) {
  const Position& position = game.position();
  const auto is_lost = [&](Wing wing) {
    return game.start().castling.has(position.to_move, wing) && !position.castling.has(position.to_move, wing);
  };
  if (std::ranges::none_of(wings, is_lost)) return std::nullopt;
  std::vector<Move> moves = candidate_moves(position);
  rng.shuffle(moves);
  std::optional<Move> best;
  for (const Move move : moves)
    if ((!best || progress_back(game, move) > progress_back(game, *best)) && is_legal(position, move)) best = move;
  return best;
}

}  // namespace

Case case_generator::lose_rights(PositionGenerator generator, Rng& rng) {
  const Situation situation = generate(generator, rng);
  CaseBuilder builder = arrive_at(situation.position, rng, 0, 1);
  if (rng.one_in(12)) builder.ask_perft(situation.position.board.count() <= 6 ? rng.between(2, 3) : 2);
  builder.play_or_random(situation.focus_move);
  for (int plies = rng.pick({0, 1, 2, 3, 3, 4, 4, 8}); plies > 0; --plies) {
    if (rng.one_in(5)) builder.ask_all();
    if (rng.one_in(2)) builder.ask(Request::Moves);
    if (rng.one_in(8) || !builder.play_legal(move_back(builder.game(), rng)))
      builder.play_random(rng.one_in(2) ? move_weight::favour_special : move_weight::reversible);
  }
  builder.ask_all();
  // Each player's rights show only on that player's turn.
  if (rng.one_in(2) && builder.play_random(move_weight::reversible)) builder.ask_all();
  return builder.finish();
}

Case case_generator::capture_to_castle(Rng& rng) {
  // Chosen first, or the kinds that are hard to place would seldom be seen.
  const Kind captor_kind = rng.any_but_king();
  while (true) {
    const Situation attacked = generate(rng.one_in(6) ? situation::castling_960 : situation::castling, rng);
    const std::vector<Move> attacks = explain(attacked.position, *attacked.focus_move).attacks;
    if (attacks.empty() || attacked.position.board.piece_on(attacks.front().from).kind == Kind::King) continue;
    const Square attacker = attacks.front().from;
    PositionBuilder setup(attacked.position, rng);
    const std::optional<Square> captor = setup.put_attacker(attacker, {setup.us, captor_kind});
    const std::optional<Situation> start = captor ? setup.finish_with(0) : std::nullopt;
    if (!start) continue;

    CaseBuilder builder(start->position, rng);
    if (rng.one_in(3)) builder.ask(Request::Moves);
    if (!builder.play(Move{*captor, attacker})) continue;
    builder.play_random(move_weight::reversible);
    return builder.ask_all_and_finish();
  }
}

}  // namespace arbiter
