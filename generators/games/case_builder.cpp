#include "generators/games/case_builder.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "model/fairness.hpp"
#include "model/plausibility.hpp"
#include "model/retraction.hpp"

namespace arbiter {
namespace {

// Engines keep their state up to date move by move, and it is the unusual moves that they forget.
int interest_of(const Retraction& retraction, const Position& position) {
  const Square king = position.board.king(position.to_move);
  if (retraction.way == Retraction::Way::Castling || retraction.way == Retraction::Way::EnPassant) return 30;
  if (retraction.move.promotion) return 10;
  // It may have uncovered a check or a pin.
  if (share_line(retraction.move.from, king) && !share_line(retraction.move.to, king)) return 5;
  return position.board.piece_on(retraction.move.to).kind == Kind::Pawn ? 3 : 1;
}

// Promotions if there are any, else moves back to where a piece can have been promoted.
void keep_ways_to_promotion(std::vector<Retraction>& all, const Position& position) {
  const auto promotes = [](const Retraction& one) { return one.move.promotion.has_value(); };
  const auto leads_back = [&](const Retraction& one) {
    return one.move.from.rank() == own_rank(position.to_move, 1) &&
           position.board.piece_on(one.move.to).kind != Kind::King;
  };
  if (std::ranges::any_of(all, promotes))
    std::erase_if(all, std::not_fn(promotes));
  else if (std::ranges::any_of(all, leads_back))
    std::erase_if(all, std::not_fn(leads_back));
}

std::optional<Situation> one_ply_earlier(const Position& position, Rng& rng, bool seeks_promotion) {
  std::vector<Retraction> all = retractions(position);
  if (seeks_promotion) keep_ways_to_promotion(all, position);
  if (all.empty()) return std::nullopt;
  const int tries = is_in_check(position) ? 24 : 4;
  for (int i = 0; i < tries; ++i) {
    Retraction choice = rng.pick(all);
    for (int more = rng.below(8); more > 0; --more)
      if (const Retraction other = rng.pick(all); interest_of(other, position) > interest_of(choice, position))
        choice = other;
    if (choice.way == Retraction::Way::Capture && !choice.move.promotion && rng.one_in(2)) continue;
    const std::optional<Position> before = take_back(position, choice, rng.any_but_king());
    if (!before || is_dead_by_material(*before)) continue;
    if (std::optional<Situation> earlier = situation_if_plausible(*before, choice.move)) return earlier;
  }
  return std::nullopt;
}

// With one more enemy piece, which can just have stepped out of the line of a check.
std::optional<Situation> before_discovery(const Position& position, Rng& rng) {
  const Square king = position.board.king(position.to_move);
  const std::vector<Square> checkers = attackers(position.board, king, opponent(position.to_move));
  if (checkers.size() != 1 || position.en_passant_target || !share_line(king, checkers.front())) return std::nullopt;
  const int distance = king_steps_apart(king, checkers.front());
  const int steps = rng.between(1, distance);
  const Square gap = king + steps * step_towards(king, checkers.front());
  PositionBuilder builder(position, rng);
  const auto mover = steps < distance ? builder.put_attacker(gap, {builder.them, rng.minor_or_major()}) : std::nullopt;
  if (!mover || !is_valid(builder.position)) return std::nullopt;
  const std::optional<Position> before = take_back(builder.position, {{gap, *mover}}, Kind::Pawn);
  return before ? situation_if_plausible(*before, Move{gap, *mover}) : std::nullopt;
}

Position with_random_counters(Position position, int plies_to_come, Rng& rng) {
  constexpr int claim = fifty_move_clock;
  constexpr int end = seventy_five_move_clock;
  const int roll = rng.below(100);
  // 100 and 150, their halves (half-moves taken for moves), and 64 and 128 (overflow).
  const int edge = rng.pick({claim, claim, claim, claim, end, end, end, 128, claim / 2, end / 2, 64});
  const int clock = roll < 45   ? 0
                    : roll < 70 ? rng.between(1, 40)
                    : roll < 76 ? rng.between(41, end - 1)
                                : edge - plies_to_come + rng.pick({-2, -1, -1, 0, 0, 0, 1});
  position.halfmove_clock = std::clamp(clock, 0, end - std::min(plies_to_come, end));
  constexpr std::array round_numbers{100, 128, 256, 256, 512, 1000, 1024, 2048, 4096, 6000, 8000};
  const bool is_round = rng.one_in(8);
  position.move_number = is_round ? rng.pick(round_numbers) : position.halfmove_clock / 2 + rng.between(1, 90);
  if (is_round) position.move_number -= rng.below(3);
  return *made_plausible(position);
}

}  // namespace

CaseBuilder arrive_at(const Position& position, Rng& rng, int plies_before, int plies_after) {
  Position start = position;
  std::vector<Move> moves;
  for (int i = 0; i < plies_before; ++i) {
    std::optional<Situation> earlier = i == 0 && rng.one_in(2) ? before_discovery(start, rng) : std::nullopt;
    if (!earlier) earlier = one_ply_earlier(start, rng, plies_before >= 3);
    if (!earlier) break;
    start = earlier->position;
    moves.insert(moves.begin(), *earlier->focus_move);
  }
  const int plies = static_cast<int>(moves.size());
  CaseBuilder builder(with_random_counters(start, plies + plies_after, rng), rng);
  // Perft from here passes through the position by the engine's own make and unmake.
  if ((plies == 1 || plies == 2) && rng.one_in(plies == 1 ? 8 : 16)) builder.ask_perft(plies + 1);
  for (const Move move : moves) {
    // The check mark of the last move in SAN depends on the position that it brings about.
    if (move == moves.back() && is_in_check(position) && may_play_on(builder.game().history()))
      builder.add(Step::san(move));
    if (!builder.play(move)) break;
  }
  return builder;
}

CaseBuilder::CaseBuilder(const Position& start, Rng& random) : rng(random) {
  case_.steps.reserve(12);
  set_up(start);
}

bool CaseBuilder::play_legal(std::optional<Move> move) {
  if (!move || !may_play_on(game_.history())) return false;
  add(Step::play(*move));
  return true;
}

bool CaseBuilder::pass() {
  const bool may_pass = is_fair_step(game_, Step::null());
  if (may_pass) add(Step::null());
  return may_pass;
}

void CaseBuilder::ask_if_fair(const Step& question) {
  if (is_fair_step(game_, question)) add(question);
}

bool CaseBuilder::undo(std::size_t plies) {
  for (; plies > 0 && game_.can_undo(); --plies) add(Step::undo());
  return plies == 0;
}

void CaseBuilder::ask_about_draws() {
  using enum Request;
  for (const Request request : {Threefold, Fivefold, Claimable, Drawn, Outcome}) ask(request);
  if (position().halfmove_clock < fifty_move_clock - 2) return;
  for (const Request request : {Fifty, SeventyFive}) ask(request);
}

void CaseBuilder::add(const Step& step) {
  apply_step(game_, step);
  case_.steps.push_back(step);
}

Case CaseBuilder::ask_all_and_finish() {
  ask_all();
  return finish();
}

}  // namespace arbiter
