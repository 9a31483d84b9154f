// Games whose draws depend on what went before.
#include "generators/games/histories.hpp"

#include <algorithm>
#include <arbiter/internal/geometry.hpp>

#include "generators/games/case_generators.hpp"
#include "generators/random_move.hpp"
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
void open_history(CaseBuilder& steps) {
  using namespace situation;
  Rng& rng = steps.rng;
  if (rng.one_in(16)) {
    steps.set_up(initial_position());
    return;
  }
  const auto generator = rng.pick<PositionGenerator>({en_passant, en_passant, en_passant, en_passant, castling,
                                                      castling, rights_at_stake, rights_at_stake, rights_at_stake,
                                                      scattered, pawn_steps, promotion, checks, castling_960});
  const Situation start = generate(generator, rng);
  const int plies_after = rng.pick({8, 16, 60});
  steps.arrive_at(start.position, rng.pick({0, 0, 1, 1, 2}), plies_after);
  if (rng.one_in(4) && steps.play(start.focus_move)) steps.undo();
  if (rng.one_in(generator == en_passant ? 8 : 2)) steps.play(start.focus_move);
}

// What comes after a repetition must be judged afresh.
void leave_repetition(CaseBuilder& steps) {
  Rng& rng = steps.rng;
  if (rng.one_in(3)) {
    const std::vector<Move> moves = steps.game().moves();
    const std::size_t back = std::min<std::size_t>(rng.pick({1, 1, 2, 4, 5}), moves.size());
    for (std::size_t i = 0; i < back; ++i) steps.undo();
    steps.ask_about_draws();
    for (std::size_t i = moves.size() - back; i < moves.size(); ++i) steps.play(moves[i]);
    steps.ask_about_draws();
  }
  if (rng.one_in(2) && steps.play(random_move(steps.position(), rng))) {
    steps.ask_all();
    if (rng.one_in(3) && steps.undo()) steps.ask_about_draws();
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

void repeat_position(CaseBuilder& steps, int laps, int longest_lap) {
  Rng& rng = steps.rng;
  const bool same_way = rng.one_in(2);
  std::vector<Move> lap;
  for (int done = 0; done < laps; ++done) {
    if (!same_way || lap.empty())
      lap = round_trip(steps.position(), rng.between((longest_lap + 1) / 2, longest_lap), rng);
    for (std::size_t i = 0; i < lap.size(); ++i) {
      if (!steps.play(lap[i])) return;
      // One ply before the end, the repetition can be claimed on an announced move. Perft must count on through it.
      if (done > 0 && i + 3 >= lap.size() && rng.one_in(24)) steps.count_nodes(2);
      if (i + 2 >= lap.size() || (done > 0 && rng.one_in(lap.size()))) steps.ask_about_draws();
    }
    // A detour that is taken back must leave no trace in the count.
    if (rng.one_in(5) && steps.play(random_move(steps.position(), rng))) steps.undo();
  }
}

Case case_generator::repetition(Rng& rng) {
  CaseBuilder steps(rng);
  open_history(steps);
  const int laps = rng.pick({1, 2, 2, 2, 3, 3, 4, 4, 5});
  const int roll = rng.below(100);
  repeat_position(steps, laps, roll < 75 ? 1 : roll < 93 ? 3 : 40 / laps);
  steps.ask_all();
  leave_repetition(steps);
  // A new game must not remember the old one.
  if (rng.one_in(8)) {
    const Position start = steps.game().start();
    steps.set_up(start);
    steps.ask_about_draws();
    repeat_position(steps, 1, 1);
  }
  return steps.finish();
}

// A few men wander over a few squares, so that boards recur with the other player to move or with men swapped.
Case case_generator::shuffling(Rng& rng) {
  std::optional<Situation> start;
  std::vector<Square> region;
  while (!start) {
    PositionBuilder builder(rng);
    region.clear();
    const bool shared = rng.one_in(4);
    for (const Colour colour : colours) {
      if (!shared || region.empty()) {
        const int file = rng.below(7);
        const Square corner(file, rng.below(7));
        region.insert(region.end(), {corner, corner + Direction{1, 0}, corner + Direction{0, 1}});
        if (shared || rng.one_in(2)) region.push_back(corner + Direction{1, 1});
      }
      for (int men = shared ? 1 : rng.pick({1, 1, 2}); men > 0; --men) {
        const Square square = region[region.size() - 1 - rng.below(3)];
        builder.put(square, {colour, rng.pick({shared ? Kind::Rook : Kind::King, Kind::Rook, Kind::Queen})});
      }
    }
    for (const Square square : region) builder.keep_free(square);
    start = builder.finish_with(rng.between(1, 2));
  }

  CaseBuilder steps(rng);
  steps.arrive_at(start->position, 0, 30);
  for (int plies = rng.between(10, 36); plies > 0; --plies) {
    std::vector<Move> moves;
    for (const Square from : region)
      for (const Square to : region)
        if (steps.position().board.holds(from, steps.position().to_move) && !steps.position().board.is_occupied(to) &&
            is_legal(steps.position(), {from, to}))
          moves.push_back({from, to});
    if (moves.empty() || !steps.play(rng.pick(moves))) break;
    const History game = steps.game().history();
    const auto same_board = std::ranges::count(game, steps.position().board, &Position::board);
    if (same_board >= 3 || rng.one_in(same_board == 2 ? 3 : 10)) steps.ask_about_draws();
  }
  steps.ask_all();
  return steps.finish();
}

// The clock passes 100 or reaches 150, by every kind of move that does and does not start it again.
Case case_generator::running_clock(Rng& rng) {
  using namespace situation;
  const auto generator =
      rng.pick<PositionGenerator>({castling, rights_at_stake, promotion, pawn_steps, last_move, last_move, cornered,
                                   cornered, cornered, checks, scattered, castling_960});
  const Situation start = generate(generator, rng);
  const int plies = rng.one_in(24) ? rng.pick({101, 150}) : rng.between(1, 4);
  const bool key_first = start.focus_move && plies < 100 && rng.percent(70);
  Position position = start.position;
  position.halfmove_clock = plies > 100 ? 0 : rng.pick({100, 100, 150});
  if (plies < 100) position.halfmove_clock -= key_first ? rng.pick({1, 1, 1, 2, 0}) : rng.between(0, plies);
  // Whether the fiftieth move can be announced then hangs on the one move that there is.
  if (generator == cornered && plies < 100 && !rng.one_in(3)) position.halfmove_clock = 99;
  position.move_number = rng.between(80, 200);

  CaseBuilder steps(rng);
  steps.set_up(*made_plausible(position));
  steps.ask_about_draws();
  if (rng.one_in(10)) steps.count_nodes(2);
  for (int ply = 0; ply < plies; ++ply) {
    const bool keyed = ply == 0 && key_first && steps.play(start.focus_move);
    if (!keyed &&
        !steps.play(random_move(steps.position(), rng,
                                plies > 100 || rng.one_in(2) ? move_weight::reversible : move_weight::favour_special)))
      break;
    if (plies < 100 || ply % 50 >= 48) steps.ask_about_draws();
  }
  steps.ask_all();
  if (rng.one_in(4) && steps.undo()) steps.ask_all();
  return steps.finish();
}

}  // namespace arbiter
