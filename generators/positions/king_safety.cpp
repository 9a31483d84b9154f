#include <algorithm>
#include <arbiter/game.hpp>
#include <arbiter/internal/geometry.hpp>

#include "generators/positions/situations.hpp"
#include "generators/random_move.hpp"
#include "model/plausibility.hpp"

namespace arbiter {
namespace {

Square place_king(PositionBuilder& builder, Colour colour) {
  Rng& rng = builder.rng;
  const int file = rng.one_in(4) ? rng.pick({0, 7}) : rng.below(8);
  const Square square(file, rng.one_in(4) ? rng.pick({0, 7}) : rng.below(8));
  builder.put(square, {colour, Kind::King});
  return square;
}

std::size_t checks_in(const Position& position) {
  return attackers(position.board, position.board.king(position.to_move), opponent(position.to_move)).size();
}

// The other king stands on a line that the pawn leaves, and often on one of the new piece's too.
std::optional<Situation> promotion_that_uncovers(Rng& rng) {
  PositionBuilder builder(rng);
  const int file = rng.below(8);
  const Move move{builder.at(file, 7), builder.at(file + rng.between(-1, 1), 8), rng.officer()};
  if (!move.to.is_on_board()) return std::nullopt;
  builder.put(move.from, {builder.us, Kind::Pawn});
  if (move.to.file() != file) builder.put(move.to, {builder.them, rng.officer()});
  builder.keep_free(move.to);
  const Direction step = rng.pick(steps_of(*move.promotion));
  if (!builder.put(move.to + step, {builder.them, Kind::King})) return std::nullopt;
  builder.put_on_line_through(move.from, {}, builder.them);
  return builder.finish(move);
}

// A pin, or something just short of one: two men in the way, an enemy in the way, or the wrong piece behind.
void add_pin(PositionBuilder& builder, Square king, Direction step) {
  Rng& rng = builder.rng;
  const Square edge = king + step + step;
  if (!edge.is_on_board()) return;
  auto shield = builder.put_along(king, step, {rng.one_in(12) ? builder.them : builder.us, rng.any_but_king()});
  if (!shield) return;
  if (builder.position.board.piece_on(*shield).kind == Kind::Pawn && rng.one_in(2)) {
    const Piece victim{builder.them, rng.any_but_king()};
    builder.put(*shield + Direction{rng.pick({-1, 1}), forward(builder.us)}, victim);
  }
  if (rng.one_in(8)) shield = builder.put_along(*shield, step, {rng.colour(), rng.any_but_king()}).value_or(*shield);
  const auto pinner =
      builder.put_along(*shield, step, {builder.them, rng.one_in(10) ? rng.officer() : line_piece_for(step, rng)});
  if (pinner && rng.one_in(8)) builder.put_along(*pinner, step, {builder.them, line_piece_for(step, rng)});
}

// A piece that could capture the checker or step between, were it free to.
void add_defender(PositionBuilder& builder, Square king, Square checker) {
  Rng& rng = builder.rng;
  Square target = checker;
  if (share_line(king, checker) && rng.one_in(2)) {
    const int distance = rng.between(1, std::max(files_apart(king, checker), ranks_apart(king, checker)));
    const Direction step = step_towards(king, checker);
    target = king + Direction{step.files * distance, step.ranks * distance};
  }
  const Piece piece{builder.us, rng.any_but_king()};
  std::optional<Square> defender = target + Direction{0, -forward(builder.us) * rng.between(1, 2)};
  if (piece.kind != Kind::Pawn || target == checker || !builder.put(*defender, piece))
    defender = builder.put_attacker(target, piece);
  if (defender && rng.one_in(2)) builder.put_on_line_through(*defender, {}, builder.us);
}

// Takes legal moves away from one player, a man at a time, while the key move stays as legal or illegal as it was.
class MoveRemover {
 public:
  MoveRemover(const Situation& situation, bool after_key, Rng& rng)
      : situation_(situation), after_key_(after_key), rng_(rng) {}

  std::optional<Situation> close() {
    // Sometimes one move is left: almost mate must not pass for mate.
    const std::size_t spare = rng_.one_in(5) ? 1 : 0;
    for (int tries = 0; tries < 40; ++tries) {
      const Position hunted = hunted_in(situation_.position);
      std::vector<Move> moves = legal_moves(hunted);
      if (situation_.focus_move && !after_key_)
        std::erase_if(moves, [&](Move move) {
          return move.from == situation_.focus_move->from && move.to == situation_.focus_move->to;
        });
      if (moves.size() <= spare) {
        const std::optional<Position> plausible = made_plausible(situation_.position);
        return plausible ? std::optional(Situation{*plausible, situation_.focus_move}) : std::nullopt;
      }
      const Position tighter = without(hunted, rng_.pick(moves));
      if (keeps_the_point(tighter)) situation_.position = tighter;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Position hunted_in(const Position& position) const {
    return after_key_ ? play(position, *situation_.focus_move) : position;
  }

  // A guard holds even when pinned (Article 3.1.3). Its king is moved to where that can be.
  void pin(PositionBuilder& builder, Square guard, Colour hunter) {
    PositionBuilder pinned = builder;
    pinned.position.board.clear(builder.position.board.king(hunter));
    pinned.put_on_line_through(guard, rng_.pick(all_steps), hunter);
    if (is_valid(pinned.position)) builder.position = pinned.position;
  }

  Position without(const Position& hunted, Move move) {
    PositionBuilder builder(situation_.position, rng_);
    const Colour prey = hunted.to_move;
    const Colour hunter = opponent(prey);
    const Kind kind = hunted.board.piece_on(move.from).kind;
    if (castling_wing(hunted, move)) {
      builder.position.castling.lose(prey, *castling_wing(hunted, move));
    } else if (kind == Kind::King) {
      // In check, the king's own men may hem it in.
      if (!is_in_check(hunted) || !rng_.one_in(4) || !builder.put(move.to, {prey, rng_.any_but_king()})) {
        const std::optional<Square> guard = builder.put_attacker(move.to, {hunter, rng_.any_but_king()});
        if (guard && hunted.board.is_occupied(move.to) && rng_.one_in(2)) pin(builder, *guard, hunter);
      }
    } else if (kind == Kind::Pawn && move.from.file() == move.to.file()) {
      builder.put(move.from + Direction{0, forward(prey)}, {hunter, rng_.any_but_king()});
    } else if (share_line(hunted.board.king(prey), move.from) && rng_.one_in(2)) {
      builder.put_on_line_through(move.from, {}, prey);
    } else if (is_line_piece(kind) && rng_.one_in(hunted.castling.any() ? 2 : 4)) {
      // Shut in by its own men.
      const Square next = move.from + step_towards(move.from, move.to);
      builder.put(next, {prey, next.rank() % 7 == 0 ? Kind::Bishop : Kind::Pawn});
    } else {
      builder.position.board.clear(move.from);
      for (const Wing wing : wings)
        if (hunted.castling.has(prey, wing) && hunted.castling.rook(prey, wing) == move.from)
          builder.position.castling.lose(prey, wing);
    }
    return builder.position;
  }

  [[nodiscard]] bool keeps_the_point(const Position& tighter) const {
    const Position& before = situation_.position;
    if (tighter == before || !is_valid(tighter)) return false;
    if (situation_.focus_move &&
        why_illegal(tighter, *situation_.focus_move) != why_illegal(before, *situation_.focus_move))
      return false;
    return checks_in(tighter) == checks_in(before) &&
           (!after_key_ || checks_in(hunted_in(tighter)) == checks_in(hunted_in(before)));
  }

  Situation situation_;
  bool after_key_;
  Rng& rng_;
};

}  // namespace

std::optional<Situation> situation::pins(Rng& rng) {
  PositionBuilder builder(rng);
  const Square king = place_king(builder, builder.us);
  std::array steps = all_steps;
  rng.shuffle(steps);
  for (int i = rng.pick({1, 1, 2, 2, 3, 4, 6, 8}); i > 0; --i) add_pin(builder, king, steps.at(i - 1));
  if (rng.one_in(4)) builder.put_attacker(king, {builder.them, rng.any_but_king()});
  return builder.finish();
}

std::optional<Situation> situation::checks(Rng& rng) {
  PositionBuilder builder(rng);
  const Square king = place_king(builder, builder.us);
  for (int i = rng.pick({0, 1, 1, 1, 2, 2}); i > 0; --i) {
    const auto checker = builder.put_attacker(king, {builder.them, rng.any_but_king()});
    if (!checker) return std::nullopt;
    for (int defenders = rng.pick({0, 1, 1, 2, 2, 3}); defenders > 0; --defenders)
      add_defender(builder, king, *checker);
    if (rng.one_in(8)) builder.put_on_line_through(*checker, rng.pick(all_steps), builder.them);
  }
  // Squares beside the king that are guarded, perhaps by a pinned piece, and perhaps hold something to capture.
  for (int i = rng.below(4); i > 0; --i) {
    const Square flight = king + rng.pick(all_steps);
    if (!flight.is_on_board()) continue;
    if (rng.one_in(3)) builder.put(flight, {builder.them, rng.any_but_king()});
    const auto guard = builder.put_attacker(flight, {builder.them, rng.pick(kinds)});
    if (guard && rng.one_in(5)) builder.put_on_line_through(*guard, rng.pick(all_steps), builder.them);
  }
  return builder.finish();
}

// A move that uncovers a check, gives one, or both.
std::optional<Situation> situation::discovery(Rng& rng) {
  PositionBuilder builder(rng);
  const Square king = place_king(builder, builder.them);
  const Direction step = rng.pick(all_steps);
  const auto screen = builder.put_along(king, step, {builder.us, rng.pick(kinds)});
  if (!screen || !builder.put_along(*screen, step, {builder.us, line_piece_for(step, rng)})) return std::nullopt;
  std::optional<Situation> situation = builder.finish();
  if (!situation) return std::nullopt;
  std::size_t most_checks = 0;
  std::vector<Move> moves = candidate_moves(situation->position);
  rng.shuffle(moves);
  for (const Move move : moves) {
    if (move.from != screen || !is_legal(situation->position, move)) continue;
    const std::size_t checks = attackers(play(situation->position, move).board, king, builder.us).size();
    if (checks > most_checks) situation->focus_move = move;
    most_checks = std::max(most_checks, checks);
  }
  return situation;
}

std::optional<Situation> situation::special_check(Rng& rng) {
  const auto generator =
      rng.pick<PositionGenerator>({promotion_that_uncovers, promotion_that_uncovers, en_passant, castling});
  for (int tries = 0; tries < 24; ++tries) {
    const std::optional<Situation> base = generator(rng);
    if (!base || !is_legal(base->position, *base->focus_move)) continue;
    const Position after = play(base->position, *base->focus_move);
    const std::size_t checks = checks_in(after);
    if (checks == 0 || (checks == 1 && generator != castling && !rng.one_in(8))) continue;
    if (const std::optional<Position> plausible = made_plausible(after)) return Situation{*plausible};
  }
  return std::nullopt;
}

std::optional<Situation> situation::cornered(Rng& rng) {
  std::optional<Situation> base = rng.pick<PositionGenerator>(
      {en_passant, en_passant, en_passant, promotion, promotion, pawn_steps, pawn_block, pawn_block, checks, checks,
       checks, pins, pins, castling, castling_960, close_castling_960, scattered})(rng);
  if (!base || base->position.board.count() > 10) return std::nullopt;
  // One defender that is free, among others that only seem to be.
  const MoveWeight by_a_defender = [](const Position& position, Move move) {
    return position.board.piece_on(move.from).kind == Kind::King ? 0 : 1;
  };
  if (!base->focus_move && rng.one_in(2)) base->focus_move = random_move(base->position, rng, by_a_defender);
  return MoveRemover(*base, false, rng).close();
}

std::optional<Situation> situation::last_move(Rng& rng) {
  const auto generator = rng.pick<PositionGenerator>(
      {en_passant, promotion, castling, castling, castling_960, discovery, pawn_steps, rivals, scattered});
  const bool mates = !rng.one_in(4);
  for (int tries = 0; tries < 12; ++tries) {
    std::optional<Situation> base = generator(rng);
    if (!base || base->position.board.count() > 10) continue;
    if (!base->focus_move) base->focus_move = random_move(base->position, rng);
    if (!base->focus_move || !is_legal(base->position, *base->focus_move)) continue;
    if (is_in_check(play(base->position, *base->focus_move)) == mates) return MoveRemover(*base, true, rng).close();
  }
  return std::nullopt;
}

}  // namespace arbiter
