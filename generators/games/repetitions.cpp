// Games that repeat a position, and games that then reach one which could be taken for it.
#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "generators/games/case_generators.hpp"

namespace arbiter {
namespace {

// A move for each player that both can take back in the same order.
std::optional<std::array<Move, 2>> step_out(const Position& start, Rng& rng) {
  std::array<Move, 2> moves;
  Position position = start;
  for (Move& move : moves) {
    const std::optional<Move> choice = random_move(position, rng, move_weight::reversible);
    if (!choice) return std::nullopt;
    move = *choice;
    position = play(position, move);
  }
  for (const Move move : moves) {
    if (!is_legal(position, reversed(move)) || !is_reversible(position, reversed(move))) return std::nullopt;
    position = play(position, reversed(move));
  }
  return moves;
}

// Out and back by the same way. Empty if there is no way out.
std::vector<Move> round_trip(const Position& start, int moves_each, Rng& rng) {
  std::vector<Move> moves;
  Position position = start;
  for (int setbacks = 0; std::ssize(moves) < 2 * moves_each && setbacks < 3 + moves_each;) {
    const std::optional<std::array<Move, 2>> pair = step_out(position, rng);
    setbacks += pair ? 0 : 1;
    if (!pair) continue;
    moves.insert(moves.end(), pair->begin(), pair->end());
    position = play(play(position, pair->front()), pair->back());
  }
  for (std::size_t out = moves.size(); out > 0; out -= 2)
    for (const std::size_t ply : {out - 2, out - 1}) moves.push_back(reversed(moves[ply]));
  return moves;
}

// Starts on, just before or just after a situation whose castling or en passant rights tell positions apart.
CaseBuilder open_history(Rng& rng) {
  using namespace situation;
  if (rng.one_in(16)) return {initial_position(), rng};
  const auto generator = rng.pick<PositionGenerator>({en_passant, en_passant, en_passant, en_passant, castling,
                                                      castling, rights_at_stake, rights_at_stake, rights_at_stake,
                                                      scattered, pawn_steps, promotion, checks, castling_960});
  const Situation start = generate(generator, rng);
  const int plies_after = rng.pick({8, 16, 60});
  CaseBuilder builder = arrive_at(start.position, rng, rng.pick({0, 0, 1, 1, 2}), plies_after);
  if (rng.one_in(4) && builder.play(start.focus_move)) builder.undo();
  if (rng.one_in(generator == en_passant ? 8 : 2)) builder.play(start.focus_move);
  return builder;
}

// What comes after a repetition must be judged afresh.
void leave_repetition(CaseBuilder& builder) {
  Rng& rng = builder.rng;
  if (rng.one_in(3)) {
    const std::vector<Move> moves = builder.game().moves();
    const std::size_t back = std::min<std::size_t>(rng.pick({1, 1, 2, 4, 5}), moves.size());
    builder.undo(back);
    builder.ask_about_draws();
    for (std::size_t i = moves.size() - back; i < moves.size(); ++i) builder.play_legal(moves[i]);
    builder.ask_about_draws();
  }
  if (rng.one_in(2) && builder.play_random()) {
    builder.ask_all();
    if (rng.one_in(3) && builder.undo()) builder.ask_about_draws();
  }
}

// `moves_to_similar` is given a reversible move for each player to wait with, and returns the moves to the similar
// position. There is no case if one of them but the last cannot be played.
std::optional<Case> after_repeating(PositionBuilder& setup, const auto& moves_to_similar) {
  Rng& rng = setup.rng;
  const std::optional<Situation> start = setup.finish_with(rng.below(3));
  const auto waits = start ? step_out(start->position, rng) : std::nullopt;
  if (!waits) return std::nullopt;
  const std::vector<Move> moves = moves_to_similar(waits->front(), waits->back());
  CaseBuilder builder(start->position, rng);
  case_generator::repeat_position(builder, rng.pick({1, 1, 3}), 1);
  if (!std::ranges::all_of(std::span(moves).first(moves.size() - 1), [&](Move move) { return builder.play(move); }))
    return std::nullopt;
  builder.ask_about_draws();
  builder.play(moves.back());
  return builder.ask_all_and_finish();
}

// Two pieces change places, round the corners of a parallelogram. That repeats the position only if they are alike.
std::optional<Case> swap_two_pieces(Rng& rng) {
  PositionBuilder builder(rng);
  const Kind kind = rng.minor_or_major();
  const Direction out = rng.pick(steps_of(kind));
  const Direction across = rng.pick(steps_of(kind));
  const Square first = rng.square();
  const std::array region{first, first + out, first + out + across, first + across};
  const bool are_enemies = rng.one_in(2);
  Piece second{are_enemies ? builder.them : builder.us, kind};
  if (kind != Kind::Knight && rng.one_in(are_enemies ? 4 : 2))
    second.kind = rng.pick({Kind::Queen, Kind::Queen, Kind::King});
  if (!std::ranges::all_of(region, &Square::is_on_board)) return std::nullopt;
  if (!builder.put(first, {builder.us, kind}) || !builder.put(region.at(are_enemies ? 2 : 1), second))
    return std::nullopt;
  for (const Square square : region) builder.keep_free(square);
  return after_repeating(builder, [&](Move /*our_wait*/, Move delay_focus_move) -> std::vector<Move> {
    if (are_enemies)
      return {{region[0], region[1]}, {region[2], region[3]}, {region[1], region[2]}, {region[3], region[0]}};
    return {{region[0], region[3]}, delay_focus_move, {region[1], region[0]}, reversed(delay_focus_move),
            {region[3], region[2]}, delay_focus_move, {region[2], region[1]}, reversed(delay_focus_move)};
  });
}

// A piece that has just been promoted changes places with one like it, which repeats the position.
std::optional<Case> swap_with_promoted_piece(Rng& rng) {
  PositionBuilder setup(rng);
  const Kind kind = rng.minor_or_major();
  const Direction out = rng.pick(steps_of(kind));
  const Direction across = rng.pick(steps_of(kind));
  const Square last = setup.at(rng.below(8), 8);
  const Move promotion{setup.at(last.file(), 7), last, kind};
  const std::array region{last, last + out, last + out + across, last + across};
  if (!std::ranges::all_of(region, &Square::is_on_board) || !setup.put(region[1], {setup.us, kind}))
    return std::nullopt;
  setup.put(promotion.from, {setup.us, Kind::Pawn});
  for (const Square square : region) setup.keep_free(square);
  const std::optional<Situation> start = setup.finish_with(rng.between(1, 2));
  if (!start) return std::nullopt;

  CaseBuilder builder(start->position, rng);
  if (!builder.play(promotion) || !builder.play_random(move_weight::reversible)) return std::nullopt;
  const auto waits = step_out(builder.position(), rng);
  if (!waits) return std::nullopt;
  builder.ask(Request::Hash);
  case_generator::repeat_position(builder, rng.pick({1, 1, 3}), 1);
  const Move wait = waits->back();
  for (const Move move : {Move{region[0], region[3]},
                          wait,
                          {region[1], region[0]},
                          reversed(wait),
                          {region[3], region[2]},
                          wait,
                          {region[2], region[1]}})
    if (!builder.play(move)) return std::nullopt;
  builder.ask_about_draws();
  builder.play(reversed(wait));
  return builder.ask_all_and_finish();
}

// A piece goes round three sides of a box. The move that would repeat the position may be blocked, which bars a claim.
std::optional<Case> go_round(Rng& rng) {
  PositionBuilder builder(rng);
  const Kind kind = rng.pick({Kind::Bishop, Kind::Rook, Kind::Queen});
  const Direction out = rng.pick(steps_of(kind));
  const Direction step = rng.pick(steps_of(kind));
  const Direction across = rng.between(2, 4) * step;
  const Square home = rng.square();
  const std::array region{home, home + out, home + out + across, home + across};
  if (!std::ranges::all_of(region, &Square::is_on_board)) return std::nullopt;
  builder.put(home, {builder.them, kind});
  for (const Square square : region) builder.keep_free(square);
  if (!rng.one_in(3)) builder.put(home + step, rng.piece_but_king());
  return after_repeating(builder, [&](Move delay_focus_move, Move /*their_wait*/) -> std::vector<Move> {
    return {delay_focus_move, {region[0], region[1]}, reversed(delay_focus_move), {region[1], region[2]},
            delay_focus_move, {region[2], region[3]}, reversed(delay_focus_move), {region[3], region[0]}};
  });
}

// Two like pieces make opposite moves, which cancel in a key that is a sum or counts pieces by rank or file.
std::optional<Case> shift_two_pieces(Rng& rng) {
  PositionBuilder builder(rng);
  const Piece piece{builder.us, rng.minor_or_major()};
  const Direction step = rng.pick(steps_of(piece.kind));
  const Square first = rng.square();
  const Square second = rng.square();
  const std::array<Move, 2> shifts{{{first, first + step}, {second + step, second}}};
  for (const Move move : shifts) {
    if (!builder.is_free(move.to) || !builder.put(move.from, piece)) return std::nullopt;
    builder.keep_free(move.to);
  }
  return after_repeating(builder, [&](Move /*our_wait*/, Move delay_focus_move) -> std::vector<Move> {
    return {shifts[0], delay_focus_move, shifts[1], reversed(delay_focus_move)};
  });
}

}  // namespace

void case_generator::repeat_position(CaseBuilder& builder, int laps, int longest_lap) {
  Rng& rng = builder.rng;
  const bool same_way = rng.one_in(2);
  std::vector<Move> lap;
  for (int done = 0; done < laps; ++done) {
    if (!same_way || lap.empty())
      lap = round_trip(builder.position(), rng.between((longest_lap + 1) / 2, longest_lap), rng);
    for (std::size_t i = 0; i < lap.size(); ++i) {
      if (!builder.play_legal(lap[i])) return;
      // One ply before the end, the repetition can be claimed on an announced move. Perft must count on through it.
      if (done > 0 && i + 3 >= lap.size() && rng.one_in(24)) builder.ask_perft(2);
      if (i + 2 >= lap.size() || (done > 0 && rng.one_in(lap.size()))) builder.ask_about_draws();
    }
    // A detour that is taken back must leave no trace in the count.
    if (rng.one_in(5) && builder.play_random()) builder.undo();
  }
}

Case case_generator::repetition(Rng& rng) {
  CaseBuilder builder = open_history(rng);
  const int laps = rng.pick({1, 2, 2, 2, 3, 3, 4, 4, 5});
  const int roll = rng.below(100);
  repeat_position(builder, laps, roll < 75 ? 1 : roll < 93 ? 3 : 40 / laps);
  builder.ask_all();
  leave_repetition(builder);
  // A new game must not remember the old one.
  if (rng.one_in(8)) {
    builder.set_up(builder.game().start());
    builder.ask_about_draws();
    repeat_position(builder, 1, 1);
  }
  return builder.finish();
}

Case case_generator::near_repetition(Rng& rng) {
  return generate(rng.pick({swap_two_pieces, swap_two_pieces, swap_two_pieces, swap_with_promoted_piece, go_round,
                            shift_two_pieces}),
                  rng);
}

// A few pieces move within a few squares, so that boards recur with the other player to move or with pieces swapped.
Case case_generator::confined_moves(Rng& rng) {
  std::optional<Situation> start;
  std::vector<Square> region;
  while (!start) {
    PositionBuilder setup(rng);
    region.clear();
    const bool shared = rng.one_in(4);
    for (const Colour colour : colours) {
      if (!shared || region.empty()) {
        const Square corner{rng.below(7), rng.below(7)};
        region.insert(region.end(), {corner, corner + Direction{1, 0}, corner + Direction{0, 1}});
        if (shared || rng.one_in(2)) region.push_back(corner + Direction{1, 1});
      }
      for (int pieces = shared ? 1 : rng.pick({1, 1, 2}); pieces > 0; --pieces) {
        const Square square = region[region.size() - 1 - rng.below(3)];
        setup.put(square, {colour, rng.pick({shared ? Kind::Rook : Kind::King, Kind::Rook, Kind::Queen})});
      }
    }
    for (const Square square : region) setup.keep_free(square);
    start = setup.finish_with(rng.between(1, 2));
  }

  CaseBuilder builder = arrive_at(start->position, rng, 0, 30);
  for (int plies = rng.between(10, 36); plies > 0; --plies) {
    std::vector<Move> moves;
    for (const Square from : region)
      for (const Square to : region)
        if (!builder.position().board.is_occupied(to) && is_legal(builder.position(), {from, to}))
          moves.push_back({from, to});
    if (moves.empty() || !builder.play_legal(rng.pick(moves))) break;
    const auto same_board = std::ranges::count(builder.game().history(), builder.position().board, &Position::board);
    if (same_board >= threefold_occurrences || rng.one_in(same_board == 2 ? 3 : 10)) builder.ask_about_draws();
  }
  return builder.ask_all_and_finish();
}

}  // namespace arbiter
