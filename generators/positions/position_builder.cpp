#include "generators/positions/position_builder.hpp"

#include "model/plausibility.hpp"

namespace arbiter {

std::optional<Situation> situation_if_plausible(const Position& position, std::optional<Move> focus_move) {
  const std::optional<Position> plausible = made_plausible(position);
  return plausible ? std::optional(Situation{*plausible, focus_move}) : std::nullopt;
}

void PositionBuilder::keep_free(Square square) {
  if (square.is_on_board()) kept_free_.set(square.index());
}

bool PositionBuilder::put(Square square, Piece piece) {
  if (!is_free(square) || (piece.kind == Kind::Pawn && square.rank() % 7 == 0)) return false;
  if (piece.kind == Kind::King && has_king(piece.colour)) return false;
  position.board.put(square, piece);
  return true;
}

// Looks through pieces that stand next to `from`, since en passant takes two pieces off one rank.
std::optional<Square> PositionBuilder::put_along(Square from, Direction step, Piece piece) {
  const Square first = from + (is_empty(from + step) ? 1 : 2) * step;
  int room = 0;
  while (is_empty(first + room * step)) ++room;
  if (room == 0) return std::nullopt;
  const Square square = first + rng.below(room) * step;
  return put(square, piece) ? std::optional(square) : std::nullopt;
}

std::optional<Square> PositionBuilder::put_attacker(Square target, Piece piece) {
  for (int tries = 0; tries < 8; ++tries) {
    const Direction step =
        piece.kind == Kind::Pawn ? Direction{rng.sign(), -forward(piece.colour)} : rng.pick(steps_of(piece.kind));
    if (!is_line_piece(piece.kind)) {
      if (put(target + step, piece)) return target + step;
    } else if (is_empty(target + step)) {
      if (const auto square = put_along(target, step, piece)) return square;
    }
  }
  return std::nullopt;
}

void PositionBuilder::pin(Square square) {
  const Colour owner = position.board.piece_on(square).colour;
  PositionBuilder pinned = *this;
  pinned.position.board.clear(position.board.king(owner));
  pinned.put_on_line_through(square, rng.pick(all_steps), owner);
  if (is_valid(pinned.position)) position = pinned.position;
}

void PositionBuilder::put_on_line_through(Square square, Direction step, Colour king) {
  if (has_king(king)) {
    const Square king_square = position.board.king(king);
    if (king_square == square || !share_line(king_square, square)) return;
    step = step_towards(square, king_square);
  } else {
    put_along(square, step, {king, Kind::King});
  }
  // Now and then the wrong piece for the line, which must not count.
  const Kind kind = rng.one_in(10) ? rng.minor_or_major() : line_piece_for(step, rng);
  put_along(square, -1 * step, {opponent(king), kind});
}

bool PositionBuilder::add_king(Colour colour) {
  const auto is_safe = [&](Square square) { return !is_attacked(position.board, square, opponent(colour)); };
  return has_king(colour) || put_where({colour, Kind::King}, 24, is_safe);
}

void PositionBuilder::add_extra_piece() {
  using enum Kind;
  constexpr std::array choices{Pawn, Pawn, Pawn, Pawn, Knight, Knight, Bishop, Bishop, Rook, Rook, Queen};
  const Piece piece{rng.colour(), rng.pick(choices)};
  const int at_start = piece.kind == Pawn ? 8 : piece.kind == Queen ? 1 : 2;
  if (position.board.count(piece) >= at_start && !rng.one_in(6)) return;
  const Board before = position.board;
  const Square king = before.king(opponent(piece.colour));
  const std::optional<Square> square = put_anywhere(piece);
  if (!square || (piece.kind != Knight && !share_line(*square, king))) return;
  if (is_attacked(position.board, king, piece.colour) && !is_attacked(before, king, piece.colour))
    position.board = before;
}

std::optional<Situation> PositionBuilder::finish(std::optional<Move> focus_move) {
  const int roll = rng.below(100);
  if (roll < 40) return finish_with(0, focus_move);
  return finish_with(roll < 76 ? rng.between(1, 3) : roll < 95 ? rng.between(4, 10) : rng.between(11, 30), focus_move);
}

std::optional<Situation> PositionBuilder::finish_with(int extra_pieces, std::optional<Move> focus_move) {
  if (!add_king(us) || !add_king(them) || (extra_pieces > 0 && !is_valid(position))) return std::nullopt;
  for (int i = 0; i < extra_pieces; ++i) add_extra_piece();
  return situation_if_plausible(position, focus_move);
}

Kind line_piece_for(Direction step, Rng& rng) {
  if (rng.percent(40)) return Kind::Queen;
  return step.files != 0 && step.ranks != 0 ? Kind::Bishop : Kind::Rook;
}

void remove_piece(Position& position, Square square) {
  position.board.clear(square);
  for (const Colour colour : colours)
    for (const Wing wing : wings)
      if (position.castling.has(colour, wing) && position.castling.rook(colour, wing) == square)
        position.castling.lose(colour, wing);
}

}  // namespace arbiter
