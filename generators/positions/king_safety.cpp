// Positions with pins, checks, checkmates and stalemates.
#include <algorithm>

#include "generators/positions/situations.hpp"
#include "generators/random_move.hpp"

namespace arbiter {
namespace {

Square place_king(PositionBuilder& builder, Colour colour) {
  Rng& rng = builder.rng;
  const auto often_an_edge = [&] { return rng.one_in(4) ? rng.pick({0, 7}) : rng.below(8); };
  const Square square{often_an_edge(), often_an_edge()};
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
  const Move move{builder.at(file, 7), builder.at(file + rng.between(-1, 1), 8), rng.minor_or_major()};
  if (!move.to.is_on_board()) return std::nullopt;
  builder.put(move.from, {builder.us, Kind::Pawn});
  if (move.to.file() != file) builder.put(move.to, {builder.them, rng.minor_or_major()});
  builder.keep_free(move.to);
  if (!builder.put(move.to + rng.pick(steps_of(*move.promotion)), {builder.them, Kind::King})) return std::nullopt;
  builder.put_on_line_through(move.from, {}, builder.them);
  return builder.finish(move);
}

// A pin, or something just short of one: two pieces in the way, an enemy in the way, or the wrong piece behind.
void add_pin(PositionBuilder& builder, Square king, Direction step) {
  Rng& rng = builder.rng;
  if (!(king + 2 * step).is_on_board()) return;
  auto shield = builder.put_along(king, step, {rng.one_in(12) ? builder.them : builder.us, rng.any_but_king()});
  if (!shield) return;
  if (builder.position.board.piece_on(*shield).kind == Kind::Pawn && rng.one_in(2)) {
    const Piece victim{builder.them, rng.any_but_king()};
    builder.put(*shield + Direction{rng.sign(), forward(builder.us)}, victim);
  }
  if (rng.one_in(8)) shield = builder.put_along(*shield, step, rng.piece_but_king()).value_or(*shield);
  const Kind kind = rng.one_in(10) ? rng.minor_or_major() : line_piece_for(step, rng);
  const auto pinner = builder.put_along(*shield, step, {builder.them, kind});
  if (pinner && rng.one_in(8)) builder.put_along(*pinner, step, {builder.them, line_piece_for(step, rng)});
}

// A piece that could capture the checker or step between, were it free to.
void add_defender(PositionBuilder& builder, Square king, Square checker) {
  Rng& rng = builder.rng;
  Square target = checker;
  if (share_line(king, checker) && rng.one_in(2))
    target = king + rng.between(1, king_steps_apart(king, checker)) * step_towards(king, checker);
  const Piece piece{builder.us, rng.any_but_king()};
  std::optional<Square> defender = target + Direction{0, -forward(builder.us) * rng.between(1, 2)};
  if (piece.kind != Kind::Pawn || target == checker || !builder.put(*defender, piece))
    defender = builder.put_attacker(target, piece);
  if (defender && rng.one_in(2)) builder.put_on_line_through(*defender, {}, builder.us);
}

// Takes legal moves away from one player, a piece at a time, while the focus move stays as legal or illegal as it was.
class MoveRemover {
 public:
  // That player is the one to move, either before or after the focus move.
  MoveRemover(const Situation& start, bool after_focus_move, Rng& rng)
      : position_(start.position), focus_move_(start.focus_move), after_focus_move_(after_focus_move), rng_(rng) {}

  std::optional<Situation> run() {
    // Sometimes one move is left: almost mate must not pass for mate.
    const std::size_t spare = rng_.one_in(5) ? 1 : 0;
    std::vector<Move> moves = moves_left();
    for (int tries = 0; tries < 40; ++tries) {
      if (moves.size() <= spare) return situation_if_plausible(position_, focus_move_);
      const Position changed = without(rng_.pick(moves));
      if (!keeps_focus_move_and_checks(changed)) continue;
      position_ = changed;
      moves = moves_left();
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Position on_turn(const Position& position) const {
    return after_focus_move_ ? play(position, *focus_move_) : position;
  }

  [[nodiscard]] std::vector<Move> moves_left() const {
    std::vector<Move> moves = legal_moves(on_turn(position_));
    if (focus_move_ && !after_focus_move_)
      std::erase_if(moves, [&](Move move) { return move.from == focus_move_->from && move.to == focus_move_->to; });
    return moves;
  }

  Position without(Move move) {
    PositionBuilder builder(position_, rng_);
    const Position turn = on_turn(position_);
    const Colour defender = turn.to_move;
    const Colour attacker = opponent(defender);
    const Kind kind = turn.board.piece_on(move.from).kind;
    if (castling_wing(turn, move)) {
      builder.position.castling.lose(defender, *castling_wing(turn, move));
    } else if (kind == Kind::King) {
      // In check, the king's own pieces may take its squares.
      if (!is_in_check(turn) || !rng_.one_in(4) || !builder.put(move.to, {defender, rng_.any_but_king()})) {
        const std::optional<Square> guard = builder.put_attacker(move.to, {attacker, rng_.any_but_king()});
        // A pinned piece still guards a square (Article 3.1.3).
        if (guard && turn.board.is_occupied(move.to) && rng_.one_in(2)) builder.pin(*guard);
      }
    } else if (kind == Kind::Pawn && move.from.file() == move.to.file()) {
      builder.put(move.from + Direction{0, forward(defender)}, {attacker, rng_.any_but_king()});
    } else if (share_line(turn.board.king(defender), move.from) && rng_.one_in(2)) {
      builder.put_on_line_through(move.from, {}, defender);
    } else if (is_line_piece(kind) && rng_.one_in(turn.castling.any() ? 2 : 4)) {
      // Blocked by its own pieces.
      const Square next = move.from + step_towards(move.from, move.to);
      builder.put(next, {defender, next.rank() % 7 == 0 ? Kind::Bishop : Kind::Pawn});
    } else {
      remove_piece(builder.position, move.from);
    }
    return builder.position;
  }

  [[nodiscard]] bool keeps_focus_move_and_checks(const Position& changed) const {
    if (changed == position_ || !is_valid(changed)) return false;
    if (focus_move_ && why_illegal(changed, *focus_move_) != why_illegal(position_, *focus_move_)) return false;
    return checks_in(changed) == checks_in(position_) &&
           (!after_focus_move_ || checks_in(on_turn(changed)) == checks_in(on_turn(position_)));
  }

  Position position_;
  std::optional<Move> focus_move_;
  bool after_focus_move_;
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
  const auto blocker = builder.put_along(king, step, {builder.us, rng.pick(kinds)});
  if (!blocker || !builder.put_along(*blocker, step, {builder.us, line_piece_for(step, rng)})) return std::nullopt;
  std::optional<Situation> situation = builder.finish();
  if (!situation) return std::nullopt;
  std::size_t most_checks = 0;
  std::vector<Move> moves = candidate_moves(situation->position);
  rng.shuffle(moves);
  for (const Move move : moves) {
    if (move.from != blocker || !is_legal(situation->position, move)) continue;
    const std::size_t checks = checks_in(play(situation->position, move));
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
    if (std::optional<Situation> found = situation_if_plausible(after)) return found;
  }
  return std::nullopt;
}

std::optional<Situation> situation::few_moves(Rng& rng) {
  std::optional<Situation> base = rng.pick<PositionGenerator>(
      {en_passant, en_passant, en_passant, promotion, promotion, pawn_steps, pawn_block, pawn_block, checks, checks,
       checks, pins, pins, castling, castling_960, close_castling_960, scattered})(rng);
  if (!base || base->position.board.count() > 10) return std::nullopt;
  // One defender that can move, among others that only seem able to.
  const MoveWeight by_a_defender = [](const Position& position, Move move) {
    return position.board.piece_on(move.from).kind == Kind::King ? 0 : 1;
  };
  if (!base->focus_move && rng.one_in(2)) base->focus_move = random_move(base->position, rng, by_a_defender);
  return MoveRemover(*base, false, rng).run();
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
    if (is_in_check(play(base->position, *base->focus_move)) == mates) return MoveRemover(*base, true, rng).run();
  }
  return std::nullopt;
}

}  // namespace arbiter
