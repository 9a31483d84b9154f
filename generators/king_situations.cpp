#include <algorithm>
#include <arbiter/game.hpp>

#include "generators/candidates.hpp"
#include "generators/plausibility.hpp"
#include "generators/situations.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

Square place_king(Sketch& sketch, Colour colour) {
  Dice& dice = sketch.dice;
  const int file = dice.one_in(4) ? dice.pick({0, 7}) : dice.below(8);
  const Square square(file, dice.one_in(4) ? dice.pick({0, 7}) : dice.below(8));
  sketch.put(square, {colour, Kind::King});
  return square;
}

std::size_t checks_in(const Position& position) {
  return attackers(position.board, position.board.king(position.to_move), opponent(position.to_move)).size();
}

// The other king stands on a line that the pawn leaves, and often on one of the new piece's too.
std::optional<Situation> promotion_that_uncovers(Dice& dice) {
  Sketch sketch(dice);
  const int file = dice.below(8);
  const Move move{sketch.at(file, 7), sketch.at(file + dice.between(-1, 1), 8), dice.officer()};
  if (!move.to.is_on_board()) return std::nullopt;
  sketch.put(move.from, {sketch.us, Kind::Pawn});
  if (move.to.file() != file) sketch.put(move.to, {sketch.them, dice.officer()});
  sketch.keep_free(move.to);
  const Direction step = dice.pick(steps_of(*move.promotion));
  if (!sketch.put(move.to + step, {sketch.them, Kind::King})) return std::nullopt;
  sketch.put_on_line_through(move.from, {}, sketch.them);
  return sketch.finish(move);
}

// A pin, or something just short of one: two men in the way, an enemy in the way, or the wrong piece behind.
void add_pin(Sketch& sketch, Square king, Direction step) {
  Dice& dice = sketch.dice;
  const Square edge = king + step + step;
  if (!edge.is_on_board()) return;
  auto shield = sketch.put_along(king, step, {dice.one_in(12) ? sketch.them : sketch.us, dice.any_but_king()});
  if (!shield) return;
  if (sketch.position.board.piece_on(*shield).kind == Kind::Pawn && dice.one_in(2))
    sketch.put(*shield + Direction{dice.pick({-1, 1}), forward(sketch.us)}, {sketch.them, dice.any_but_king()});
  if (dice.one_in(8)) shield = sketch.put_along(*shield, step, {dice.colour(), dice.any_but_king()}).value_or(*shield);
  const auto pinner =
      sketch.put_along(*shield, step, {sketch.them, dice.one_in(10) ? dice.officer() : line_piece_for(step, dice)});
  if (pinner && dice.one_in(8)) sketch.put_along(*pinner, step, {sketch.them, line_piece_for(step, dice)});
}

// A piece that could capture the checker or step between, were it free to.
void add_defender(Sketch& sketch, Square king, Square checker) {
  Dice& dice = sketch.dice;
  Square target = checker;
  if (share_line(king, checker) && dice.one_in(2)) {
    const int distance = dice.between(1, std::max(files_apart(king, checker), ranks_apart(king, checker)));
    const Direction step = step_towards(king, checker);
    target = king + Direction{step.files * distance, step.ranks * distance};
  }
  const Piece piece{sketch.us, dice.any_but_king()};
  std::optional<Square> defender = target + Direction{0, -forward(sketch.us) * dice.between(1, 2)};
  if (piece.kind != Kind::Pawn || target == checker || !sketch.put(*defender, piece))
    defender = sketch.put_attacker(target, piece);
  if (defender && dice.one_in(2)) sketch.put_on_line_through(*defender, {}, sketch.us);
}

// Takes legal moves away from one player, a man at a time, while the key move stays as legal or illegal as it was.
class Net {
 public:
  Net(const Situation& situation, bool after_key, Dice& dice)
      : situation_(situation), after_key_(after_key), dice_(dice) {}

  std::optional<Situation> close() {
    // Sometimes one move is left: almost mate must not pass for mate.
    const std::size_t spare = dice_.one_in(5) ? 1 : 0;
    for (int tries = 0; tries < 40; ++tries) {
      const Position hunted = hunted_in(situation_.position);
      std::vector<Move> moves = legal_moves(hunted);
      if (situation_.key && !after_key_)
        std::erase_if(moves,
                      [&](Move move) { return move.from == situation_.key->from && move.to == situation_.key->to; });
      if (moves.size() <= spare) {
        const std::optional<Position> plausible = made_plausible(situation_.position);
        return plausible ? std::optional(Situation{*plausible, situation_.key}) : std::nullopt;
      }
      const Position tighter = without(hunted, dice_.pick(moves));
      if (keeps_the_point(tighter)) situation_.position = tighter;
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Position hunted_in(const Position& position) const {
    return after_key_ ? play(position, *situation_.key) : position;
  }

  // A guard holds even when pinned (Article 3.1.3). Its king is moved to where that can be.
  void pin(Sketch& sketch, Square guard, Colour hunter) {
    Sketch pinned = sketch;
    pinned.position.board.clear(sketch.position.board.king(hunter));
    pinned.put_on_line_through(guard, dice_.pick(all_steps), hunter);
    if (is_sound(pinned.position)) sketch.position = pinned.position;
  }

  Position without(const Position& hunted, Move move) {
    Sketch sketch(situation_.position, dice_);
    const Colour prey = hunted.to_move;
    const Colour hunter = opponent(prey);
    const Kind kind = hunted.board.piece_on(move.from).kind;
    if (castling_wing(hunted, move)) {
      sketch.position.castling.lose(prey, *castling_wing(hunted, move));
    } else if (kind == Kind::King) {
      // In check, the king's own men may hem it in.
      if (!is_in_check(hunted) || !dice_.one_in(4) || !sketch.put(move.to, {prey, dice_.any_but_king()})) {
        const std::optional<Square> guard = sketch.put_attacker(move.to, {hunter, dice_.any_but_king()});
        if (guard && hunted.board.is_occupied(move.to) && dice_.one_in(2)) pin(sketch, *guard, hunter);
      }
    } else if (kind == Kind::Pawn && move.from.file() == move.to.file()) {
      sketch.put(move.from + Direction{0, forward(prey)}, {hunter, dice_.any_but_king()});
    } else if (share_line(hunted.board.king(prey), move.from) && dice_.one_in(2)) {
      sketch.put_on_line_through(move.from, {}, prey);
    } else if (is_line_piece(kind) && dice_.one_in(hunted.castling.any() ? 2 : 4)) {
      // Shut in by its own men.
      const Square next = move.from + step_towards(move.from, move.to);
      sketch.put(next, {prey, next.rank() % 7 == 0 ? Kind::Bishop : Kind::Pawn});
    } else {
      sketch.position.board.clear(move.from);
      for (const Wing wing : wings)
        if (hunted.castling.has(prey, wing) && hunted.castling.rook(prey, wing) == move.from)
          sketch.position.castling.lose(prey, wing);
    }
    return sketch.position;
  }

  [[nodiscard]] bool keeps_the_point(const Position& tighter) const {
    const Position& before = situation_.position;
    if (tighter == before || !is_sound(tighter)) return false;
    if (situation_.key && why_illegal(tighter, *situation_.key) != why_illegal(before, *situation_.key)) return false;
    return checks_in(tighter) == checks_in(before) &&
           (!after_key_ || checks_in(hunted_in(tighter)) == checks_in(hunted_in(before)));
  }

  Situation situation_;
  bool after_key_;
  Dice& dice_;
};

}  // namespace

std::optional<Situation> situation::pins(Dice& dice) {
  Sketch sketch(dice);
  const Square king = place_king(sketch, sketch.us);
  std::array steps = all_steps;
  dice.shuffle(steps);
  for (int i = dice.pick({1, 1, 2, 2, 3, 4, 6, 8}); i > 0; --i) add_pin(sketch, king, steps.at(i - 1));
  if (dice.one_in(4)) sketch.put_attacker(king, {sketch.them, dice.any_but_king()});
  return sketch.finish();
}

std::optional<Situation> situation::checks(Dice& dice) {
  Sketch sketch(dice);
  const Square king = place_king(sketch, sketch.us);
  for (int i = dice.pick({0, 1, 1, 1, 2, 2}); i > 0; --i) {
    const auto checker = sketch.put_attacker(king, {sketch.them, dice.any_but_king()});
    if (!checker) return std::nullopt;
    for (int defenders = dice.pick({0, 1, 1, 2, 2, 3}); defenders > 0; --defenders)
      add_defender(sketch, king, *checker);
    if (dice.one_in(8)) sketch.put_on_line_through(*checker, dice.pick(all_steps), sketch.them);
  }
  // Squares beside the king that are guarded, perhaps by a pinned piece, and perhaps hold something to capture.
  for (int i = dice.below(4); i > 0; --i) {
    const Square flight = king + dice.pick(all_steps);
    if (!flight.is_on_board()) continue;
    if (dice.one_in(3)) sketch.put(flight, {sketch.them, dice.any_but_king()});
    const auto guard = sketch.put_attacker(flight, {sketch.them, dice.pick(kinds)});
    if (guard && dice.one_in(5)) sketch.put_on_line_through(*guard, dice.pick(all_steps), sketch.them);
  }
  return sketch.finish();
}

// A move that uncovers a check, gives one, or both.
std::optional<Situation> situation::discovery(Dice& dice) {
  Sketch sketch(dice);
  const Square king = place_king(sketch, sketch.them);
  const Direction step = dice.pick(all_steps);
  const auto screen = sketch.put_along(king, step, {sketch.us, dice.pick(kinds)});
  if (!screen || !sketch.put_along(*screen, step, {sketch.us, line_piece_for(step, dice)})) return std::nullopt;
  std::optional<Situation> situation = sketch.finish();
  if (!situation) return std::nullopt;
  std::size_t most_checks = 0;
  std::vector<Move> moves = candidate_moves(situation->position);
  dice.shuffle(moves);
  for (const Move move : moves) {
    if (move.from != screen || !is_legal(situation->position, move)) continue;
    const std::size_t checks = attackers(play(situation->position, move).board, king, sketch.us).size();
    if (checks > most_checks) situation->key = move;
    most_checks = std::max(most_checks, checks);
  }
  return situation;
}

std::optional<Situation> situation::special_check(Dice& dice) {
  const auto composer = dice.pick<Composer>({promotion_that_uncovers, promotion_that_uncovers, en_passant, castling});
  for (int tries = 0; tries < 24; ++tries) {
    const std::optional<Situation> base = composer(dice);
    if (!base || !is_legal(base->position, *base->key)) continue;
    const Position after = play(base->position, *base->key);
    const std::size_t checks = checks_in(after);
    if (checks == 0 || (checks == 1 && composer != castling && !dice.one_in(8))) continue;
    if (const std::optional<Position> plausible = made_plausible(after)) return Situation{*plausible};
  }
  return std::nullopt;
}

std::optional<Situation> situation::cornered(Dice& dice) {
  std::optional<Situation> base = dice.pick<Composer>(
      {en_passant, en_passant, en_passant, promotion, promotion, pawn_steps, pawn_block, pawn_block, checks, checks,
       checks, pins, pins, castling, castling_960, close_castling_960, scattered})(dice);
  if (!base || base->position.board.count() > 10) return std::nullopt;
  // One defender that is free, among others that only seem to be.
  const Taste by_a_defender = [](const Position& position, Move move) {
    return position.board.piece_on(move.from).kind == Kind::King ? 0 : 1;
  };
  if (!base->key && dice.one_in(2)) base->key = random_move(base->position, dice, by_a_defender);
  return Net(*base, false, dice).close();
}

std::optional<Situation> situation::last_move(Dice& dice) {
  const auto composer = dice.pick<Composer>(
      {en_passant, promotion, castling, castling, castling_960, discovery, pawn_steps, rivals, scattered});
  const bool mates = !dice.one_in(4);
  for (int tries = 0; tries < 12; ++tries) {
    std::optional<Situation> base = composer(dice);
    if (!base || base->position.board.count() > 10) continue;
    if (!base->key) base->key = random_move(base->position, dice);
    if (!base->key || !is_legal(base->position, *base->key)) continue;
    if (is_in_check(play(base->position, *base->key)) == mates) return Net(*base, true, dice).close();
  }
  return std::nullopt;
}

}  // namespace arbiter
