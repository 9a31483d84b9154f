// Games whose draws depend on what went before.
#include "generators/histories.hpp"

#include <algorithm>

#include "generators/candidates.hpp"
#include "generators/plausibility.hpp"
#include "generators/plots.hpp"
#include "oracle/geometry.hpp"

namespace arbiter {
namespace {

// Out and back by the same way. Empty if there is no way out.
std::vector<Move> round_trip(const Position& start, int moves_each, Dice& dice) {
  std::vector<Move> moves;
  Position position = start;
  for (int setbacks = 0; std::ssize(moves) < 2 * moves_each && setbacks < 3 + moves_each;) {
    const std::optional<std::array<Move, 2>> pair = step_out(position, dice);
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
void open_history(CaseScript& script) {
  using namespace situation;
  Dice& dice = script.dice;
  if (dice.one_in(16)) {
    script.set_up(initial_position());
    return;
  }
  const auto composer =
      dice.pick<Composer>({en_passant, en_passant, en_passant, en_passant, castling, castling, rights_at_stake,
                           rights_at_stake, rights_at_stake, scattered, pawn_steps, promotion, checks, castling_960});
  const Situation start = compose(composer, dice);
  script.arrive_at(start.position, dice.pick({0, 0, 1, 1, 2}), dice.pick({8, 16, 60}));
  if (dice.one_in(4) && script.play(start.key)) script.undo();
  if (dice.one_in(composer == en_passant ? 8 : 2)) script.play(start.key);
}

// What comes after a repetition must be judged afresh.
void leave_repetition(CaseScript& script) {
  Dice& dice = script.dice;
  if (dice.one_in(3)) {
    const std::vector<Move> moves = script.line().moves();
    const std::size_t back = std::min<std::size_t>(dice.pick({1, 1, 2, 4, 5}), moves.size());
    for (std::size_t i = 0; i < back; ++i) script.undo();
    script.ask_about_draws();
    for (std::size_t i = moves.size() - back; i < moves.size(); ++i) script.play(moves[i]);
    script.ask_about_draws();
  }
  if (dice.one_in(2) && script.play(random_move(script.position(), dice))) {
    script.examine();
    if (dice.one_in(3) && script.undo()) script.ask_about_draws();
  }
}

}  // namespace

std::optional<std::array<Move, 2>> step_out(const Position& start, Dice& dice) {
  std::array<Move, 2> moves;
  Position position = start;
  for (Move& move : moves) {
    const std::optional<Move> choice = random_move(position, dice, taste::reversible);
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

void repeat_position(CaseScript& script, int laps, int longest_lap) {
  Dice& dice = script.dice;
  const bool same_way = dice.one_in(2);
  std::vector<Move> lap;
  for (int done = 0; done < laps; ++done) {
    if (!same_way || lap.empty())
      lap = round_trip(script.position(), dice.between((longest_lap + 1) / 2, longest_lap), dice);
    for (std::size_t i = 0; i < lap.size(); ++i) {
      if (!script.play(lap[i])) return;
      // One ply before the end, the repetition can be claimed on an announced move. Perft must count on through it.
      if (done > 0 && i + 3 >= lap.size() && dice.one_in(24)) script.count_nodes(2);
      if (i + 2 >= lap.size() || (done > 0 && dice.one_in(lap.size()))) script.ask_about_draws();
    }
    // A detour that is taken back must leave no trace in the count.
    if (dice.one_in(5) && script.play(random_move(script.position(), dice))) script.undo();
  }
}

Case plot::repetition(Dice& dice) {
  CaseScript script(dice);
  open_history(script);
  const int laps = dice.pick({1, 2, 2, 2, 3, 3, 4, 4, 5});
  const int roll = dice.below(100);
  repeat_position(script, laps, roll < 75 ? 1 : roll < 93 ? 3 : 40 / laps);
  script.examine();
  leave_repetition(script);
  // A new game must not remember the old one.
  if (dice.one_in(8)) {
    const Position start = script.line().start();
    script.set_up(start);
    script.ask_about_draws();
    repeat_position(script, 1, 1);
  }
  return script.finish();
}

// A few men wander over a few squares, so that boards recur with the other player to move or with men swapped.
Case plot::shuffling(Dice& dice) {
  std::optional<Situation> start;
  std::vector<Square> yard;
  while (!start) {
    Sketch sketch(dice);
    yard.clear();
    const bool shared = dice.one_in(4);
    for (const Colour colour : colours) {
      if (!shared || yard.empty()) {
        const int file = dice.below(7);
        const Square corner(file, dice.below(7));
        yard.insert(yard.end(), {corner, corner + Direction{1, 0}, corner + Direction{0, 1}});
        if (shared || dice.one_in(2)) yard.push_back(corner + Direction{1, 1});
      }
      for (int men = shared ? 1 : dice.pick({1, 1, 2}); men > 0; --men) {
        const Square square = yard[yard.size() - 1 - dice.below(3)];
        sketch.put(square, {colour, dice.pick({shared ? Kind::Rook : Kind::King, Kind::Rook, Kind::Queen})});
      }
    }
    for (const Square square : yard) sketch.keep_free(square);
    start = sketch.finish_with(dice.between(1, 2));
  }

  CaseScript script(dice);
  script.arrive_at(start->position, 0, 30);
  for (int plies = dice.between(10, 36); plies > 0; --plies) {
    std::vector<Move> moves;
    for (const Square from : yard)
      for (const Square to : yard)
        if (script.position().board.holds(from, script.position().to_move) &&
            !script.position().board.is_occupied(to) && is_legal(script.position(), {from, to}))
          moves.push_back({from, to});
    if (moves.empty() || !script.play(dice.pick(moves))) break;
    const History game = script.line().history();
    const auto same_board = std::ranges::count(game, script.position().board, &Position::board);
    if (same_board >= 3 || dice.one_in(same_board == 2 ? 3 : 10)) script.ask_about_draws();
  }
  script.examine();
  return script.finish();
}

// The clock passes 100 or reaches 150, by every kind of move that does and does not start it again.
Case plot::running_clock(Dice& dice) {
  using namespace situation;
  const auto composer = dice.pick<Composer>({castling, rights_at_stake, promotion, pawn_steps, last_move, last_move,
                                             cornered, cornered, cornered, checks, scattered, castling_960});
  const Situation start = compose(composer, dice);
  const int plies = dice.one_in(24) ? dice.pick({101, 150}) : dice.between(1, 4);
  const bool key_first = start.key && plies < 100 && dice.percent(70);
  Position position = start.position;
  position.halfmove_clock =
      plies > 100 ? 0 : dice.pick({100, 100, 150}) - (key_first ? dice.pick({1, 1, 1, 2, 0}) : dice.between(0, plies));
  // Whether the fiftieth move can be announced then hangs on the one move that there is.
  if (composer == cornered && plies < 100 && !dice.one_in(3)) position.halfmove_clock = 99;
  position.move_number = dice.between(80, 200);

  CaseScript script(dice);
  script.set_up(*made_plausible(position));
  script.ask_about_draws();
  if (dice.one_in(10)) script.count_nodes(2);
  for (int ply = 0; ply < plies; ++ply) {
    const bool keyed = ply == 0 && key_first && script.play(start.key);
    if (!keyed && !script.play(random_move(script.position(), dice,
                                           plies > 100 || dice.one_in(2) ? taste::reversible : taste::lively)))
      break;
    if (plies < 100 || ply % 50 >= 48) script.ask_about_draws();
  }
  script.examine();
  if (dice.one_in(4) && script.undo()) script.examine();
  return script.finish();
}

}  // namespace arbiter
