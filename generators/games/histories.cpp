// Games that end in a draw by repetition or by the halfmove clock, or nearly do.
#include "generators/games/histories.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "generators/games/case_generators.hpp"
#include "model/plausibility.hpp"

namespace arbiter {
namespace {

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

}  // namespace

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

void repeat_position(CaseBuilder& builder, int laps, int longest_lap) {
  Rng& rng = builder.rng;
  const bool same_way = rng.one_in(2);
  std::vector<Move> lap;
  for (int done = 0; done < laps; ++done) {
    if (!same_way || lap.empty())
      lap = round_trip(builder.position(), rng.between((longest_lap + 1) / 2, longest_lap), rng);
    for (std::size_t i = 0; i < lap.size(); ++i) {
      if (!builder.play_legal(lap[i])) return;
      // One ply before the end, the repetition can be claimed on an announced move. Perft must count on through it.
      if (done > 0 && i + 3 >= lap.size() && rng.one_in(24)) builder.count_nodes(2);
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
    if (same_board >= 3 || rng.one_in(same_board == 2 ? 3 : 10)) builder.ask_about_draws();
  }
  return builder.ask_all_and_finish();
}

// The clock passes fifty moves or reaches seventy-five, by every kind of move that does and does not start it again.
Case case_generator::running_clock(Rng& rng) {
  using namespace situation;
  const auto generator =
      rng.pick<PositionGenerator>({castling, rights_at_stake, promotion, pawn_steps, last_move, last_move, few_moves,
                                   few_moves, few_moves, checks, scattered, castling_960});
  const Situation start = generate(generator, rng);
  const bool from_zero = rng.one_in(24);
  const int plies = from_zero ? rng.pick({fifty_move_clock + 1, seventy_five_move_clock}) : rng.between(1, 4);
  const bool focus_first = start.focus_move && !from_zero && rng.percent(70);
  Position position = start.position;
  position.halfmove_clock = from_zero ? 0 : rng.pick({fifty_move_clock, fifty_move_clock, seventy_five_move_clock});
  if (!from_zero) position.halfmove_clock -= focus_first ? rng.pick({1, 1, 1, 2, 0}) : rng.between(0, plies);
  // Whether the fiftieth move can be announced then depends on the one move that there is.
  if (generator == few_moves && !from_zero && !rng.one_in(3)) position.halfmove_clock = fifty_move_clock - 1;
  position.move_number = rng.between(80, 200);

  CaseBuilder builder(*made_plausible(position), rng);
  builder.ask_about_draws();
  if (rng.one_in(10)) builder.count_nodes(2);
  for (int ply = 0; ply < plies; ++ply) {
    if (!(ply == 0 && focus_first && builder.play(start.focus_move)) &&
        !builder.play_random(from_zero || rng.one_in(2) ? move_weight::reversible : move_weight::favour_special))
      break;
    if (!from_zero || ply % 50 >= 48) builder.ask_about_draws();
  }
  builder.ask_all();
  if (rng.one_in(4) && builder.undo()) builder.ask_all();
  return builder.finish();
}

}  // namespace arbiter
