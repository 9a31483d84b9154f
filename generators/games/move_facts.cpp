// Cases that ask for facts about single moves and squares.
#include "generators/games/case_generators.hpp"
#include "generators/questions.hpp"

namespace arbiter {
namespace {

// Those that the move empties or fills.
std::vector<Square> squares_changed_by(const Position& position, Move move) {
  const Board after = play(position, move).board;
  std::vector<Square> changed;
  for (const Square square : squares)
    if (position.board.at(square) != after.at(square)) changed.push_back(square);
  return changed;
}

std::optional<Situation> with_king_in_line(Rng& rng) {
  using namespace situation;
  const Situation base = generate_one_of(
      {castling, castling, castling_960, en_passant, en_passant, promotion, promotion, pins, discovery}, rng);
  const std::optional<Move> move = base.focus_move ? base.focus_move : random_move(base.position, rng);
  if (!move || !is_legal(base.position, *move)) return std::nullopt;
  PositionBuilder builder(base.position, rng);
  builder.position.board.clear(base.position.board.king(builder.them));
  for (const Wing wing : wings) builder.position.castling.lose(builder.them, wing);
  const std::vector<Square> changed = squares_changed_by(base.position, *move);
  for (const Square square : changed) builder.keep_free(square);

  const Square square = rng.pick(changed);
  const Piece king{builder.them, Kind::King};
  if (rng.one_in(move->promotion == Kind::Knight ? 2 : 8))
    builder.put(square + rng.pick(knight_leaps), king);
  else if (rng.one_in(2))
    builder.put_along(square, rng.pick(all_steps), king);
  else
    builder.put_on_line_through(square, rng.pick(all_steps), builder.them);
  const std::optional<Situation> found = builder.finish_with(0, move);
  if (!found || !is_legal(found->position, *move)) return std::nullopt;
  return is_in_check(play(found->position, *move)) || rng.one_in(5) ? found : std::nullopt;
}

}  // namespace

Case case_generator::checks_by_special_move(Rng& rng) {
  const Situation start = generate(with_king_in_line, rng);
  CaseBuilder builder = arrive_at(start.position, rng, rng.below(2), 1);
  const Position position = builder.position();
  for (const Move move : legal_moves(position)) {
    if (move.from != start.focus_move->from && !is_special(position, move) && !rng.one_in(6)) continue;
    builder.add(Step::gives_check(move));
    if (!is_special(position, move) && move != start.focus_move) continue;
    builder.add(Step::san(move));
    builder.add(Step::parse(to_san(position, move)));
  }
  builder.ask_all();
  if (builder.play(start.focus_move)) builder.ask_all();
  return builder.finish();
}

Case case_generator::every_piece(Rng& rng) {
  using namespace situation;
  constexpr std::size_t most_moves_described = 12;
  constexpr int pieces_asked = 8;
  const Situation start = generate_one_of({castling, castling_960, false_castling, false_castling, en_passant,
                                           en_passant, promotion, pawn_steps, pins, pins, checks, discovery, scattered},
                                          rng);
  CaseBuilder builder = arrive_at(start.position, rng, rng.below(2));
  const Position position = builder.position();
  const std::vector<Move> legal = legal_moves(position);
  builder.ask(Request::Captures);
  for (const Square square : squares) {
    const bool is_telling = position.board.is_occupied(square) || square == position.en_passant_target;
    if (is_telling ? rng.below(position.board.count()) >= pieces_asked : !rng.one_in(24)) continue;
    builder.add(Step::from(square));
    for (const Colour colour : colours) builder.add(Step::attackers(square, colour));
  }
  std::vector<Move> described = tricky_moves(position, legal, rng, most_moves_described);
  // Other pieces make the moves that castling and en passant do.
  for (const Move move : legal)
    if (move == start.focus_move || move.to == position.en_passant_target) described.push_back(move);
  for (const Move move : described) builder.add(Step::describe(move));
  return builder.ask_all_and_finish();
}

}  // namespace arbiter
