// Games with a mate or a stalemate at hand, or with what only looks like one.
#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/internal/geometry.hpp>

#include "generators/positions/false_escapes.hpp"
#include "generators/searches/search_generators.hpp"
#include "model/move_kinds.hpp"
#include "search/forced_mate.hpp"

namespace arbiter {
namespace {

// The game that ends just before one of the moves that could have led here.
std::optional<Game> before_a_move_to(const Position& position, Rng& rng, const auto& is_wanted) {
  const std::optional<Game> end = game_of(position);
  std::vector<Retraction> candidates = retractions(position);
  rng.shuffle(candidates);
  for (const Retraction& retraction : candidates) {
    if (!end || !is_wanted(retraction)) continue;
    std::optional<Game> game = with_move_before(*end, retraction, rng.one_in(2) ? Kind::Queen : rng.minor_or_major());
    if (!game) continue;
    game->undo();
    return game;
  }
  return std::nullopt;
}

bool is_no_capture(const Retraction& retraction) { return retraction.way == Retraction::Way::Plain; }
bool is_any_move(const Retraction& /*retraction*/) { return true; }

// The player to move is mated near a corner by these pieces.
std::optional<Position> mate_in_a_corner(std::span<const Kind> attackers, std::optional<Kind> defender, Rng& rng) {
  for (int tries = 0; tries < 2000; ++tries) {
    PositionBuilder builder(rng);
    const Square king{rng.pick({0, 7}), rng.pick({0, 7})};
    builder.put(king, {builder.us, Kind::King});
    const Square beside = king + rng.pick(all_steps);
    if (defender && !builder.put(beside, {builder.us, *defender})) continue;
    if (defender == Kind::Pawn && !builder.put(beside + Direction{0, forward(builder.us)}, {builder.them, Kind::Pawn}))
      continue;
    if (!builder.put(king + Direction{rng.between(-2, 2), rng.between(-2, 2)}, {builder.them, Kind::King})) continue;
    builder.put_attacker(king, {builder.them, attackers.front()});
    for (const Kind kind : attackers.subspan(1)) builder.put_anywhere({builder.them, kind});
    if (is_valid(builder.position) && is_checkmate(builder.position)) return builder.position;
  }
  return std::nullopt;
}

// The king cannot take the queen beside it, whose only guard is pinned.
std::optional<Position> mate_with_pinned_guard(Rng& rng) {
  for (int tries = 0; tries < 200; ++tries) {
    PositionBuilder builder(rng);
    const int file = rng.below(8);
    builder.put_ours(file, 1, Kind::King);
    builder.put_theirs(file, 2, Kind::Queen);
    const std::optional<Square> guard = builder.put_attacker(builder.at(file, 2), {builder.them, rng.any_but_king()});
    if (!guard) continue;
    builder.put_on_line_through(*guard, rng.pick(all_steps), builder.them);
    if (is_valid(builder.position) && is_checkmate(builder.position)) return builder.position;
  }
  return std::nullopt;
}

// A position with no legal move, that passes the test.
std::optional<Position> end_of_game(Rng& rng, bool (*is_wanted)(const Position&)) {
  for (int tries = 0; tries < 100; ++tries)
    if (const std::optional<Situation> base = small_situation(situation::few_moves, rng);
        base && is_wanted(base->position) && !has_legal_move(base->position))
      return base->position;
  return std::nullopt;
}

bool has_illegal_en_passant(const Position& position) {
  return en_passant_capture_in(position) == EnPassantCapture::Illegal;
}

// Some defence only seems to be there.
std::optional<Position> mate_with_false_defence(Rng& rng) {
  switch (rng.below(8)) {
    case 0: return mate_with_pinned_guard(rng);
    case 1: return end_of_game(rng, is_in_double_check);
    case 2:
      return end_of_game(rng, [](const Position& end) { return is_in_check(end) && has_illegal_en_passant(end); });
    case 3:
    case 4: return end_of_game(rng, [](const Position& end) { return is_in_check(end); });
    default: break;
  }
  const std::optional<Game> documented = documented_mate(rng);
  return documented ? std::optional(documented->position()) : std::nullopt;
}

std::optional<Position> some_stalemate(Rng& rng) {
  if (rng.one_in(3))
    return end_of_game(rng, [](const Position& end) { return !is_in_check(end) && has_illegal_en_passant(end); });
  if (rng.one_in(2)) return end_of_game(rng, [](const Position& end) { return !is_in_check(end); });
  const std::optional<Game> documented = documented_stalemate(rng);
  return documented ? std::optional(documented->position()) : std::nullopt;
}

// A search that misses the mate shows that only if it has no other, in one move or in two. A piece more for the
// defender may see to that.
std::optional<Case> only_way_to(const Position& mate, Rng& rng) {
  for (int tries = 0; tries < 24; ++tries) {
    std::optional<Game> end = game_of(mate);
    const Square square = rng.square();
    if (end && tries > 3) end = with_piece(*end, square, {mate.to_move, rng.minor_or_major()});
    const std::optional<Game> game =
        end && is_checkmate(end->position()) ? before_a_move_to(end->position(), rng, is_any_move) : std::nullopt;
    if (!game) continue;
    const Position& root = game->position();
    const auto wins_soon = [&](Move move) { return forces_mate(play(root, move), root.to_move, 1) == true; };
    std::vector<Move> others = legal_moves(root);
    const std::vector<Move> mates = mating_moves(root);
    if (mates.size() == 1 && std::erase(others, mates.front()) == 1 && std::ranges::none_of(others, wins_soon))
      return experiment(game, has_only_minor_pieces(end->position().board) ? SearchRule::Material : SearchRule::Mate,
                        rng);
  }
  return std::nullopt;
}

// A quick test for mate has code of its own for each of these.
using MoveTest = bool (*)(const Position&, Move);
constexpr auto kinds_of_answer = std::to_array<MoveTest>({
    is_en_passant,
    is_double_step,
    [](const Position& check, Move move) { return move.promotion && is_capture(check, move); },
    [](const Position& check, Move move) { return move.promotion && !is_capture(check, move); },
    [](const Position& check, Move move) { return is_pawn_move(check, move) && !is_special(check, move); },
    [](const Position& check, Move move) { return !is_pawn_move(check, move); },
});

std::optional<Position> check_answered_only_by(MoveTest is_wanted, Rng& rng) {
  for (int tries = 0; tries < 400; ++tries) {
    const std::optional<Situation> base = small_situation(situation::few_moves, rng);
    if (!base || !is_in_check(base->position)) continue;
    const std::vector<Move> answers = legal_moves(base->position);
    if (!answers.empty() && std::ranges::all_of(answers, [&](Move move) { return is_wanted(base->position, move); }))
      return base->position;
  }
  return std::nullopt;
}

std::optional<Case> audit_of(const std::optional<Game>& game) {
  if (!game || ending(game->history())) return std::nullopt;
  return case_of(*game, Step::search(experiment_depth));
}

}  // namespace

std::optional<Case> search_generator::mate_at_fiftieth_move(Rng& rng) {
  // With no pawn to move, nothing but the mate is better than a draw.
  const std::vector<Kind> attackers{rng.pick({Kind::Rook, Kind::Queen})};
  std::optional<Position> mate = mate_in_a_corner(attackers, std::nullopt, rng);
  if (rng.one_in(3)) {
    const std::optional<Situation> base = small_situation(situation::last_move, rng);
    mate = base ? std::optional(play(base->position, *base->focus_move)) : std::nullopt;
  }
  std::optional<Game> game = mate ? before_a_move_to(*mate, rng, is_no_capture) : std::nullopt;
  if (game) game = with_start_clock(*game, fifty_move_clock - rng.pick({1, 1, 1, 1, 1, 2, -49}));
  return experiment(by_some_route(game, rng), SearchRule::Mate, rng);
}

std::optional<Case> search_generator::mate_by_minor_pieces(Rng& rng) {
  using enum Kind;
  // The attackers, and what stands beside the other king. Engines tend to leave such pawns out of their count.
  static const std::vector<std::pair<std::vector<Kind>, std::optional<Kind>>> materials{
      {{Knight}, Knight},
      {{Knight}, Bishop},
      {{Bishop}, Knight},
      {{Bishop}, Bishop},
      {{Knight, Knight}, {}},
      {{Knight, Knight}, {}},
      {{Bishop, Bishop}, {}},
      {{Bishop, Knight}, {}},
      {{Bishop, Bishop}, Bishop},
      {{Bishop, Bishop}, Bishop},
      {{Bishop, Bishop}, Knight},
      {{Bishop, Bishop}, Knight},
      {{Knight}, Pawn},
      {{Bishop}, Pawn},
      {{Bishop, Pawn, Pawn, Pawn, Pawn, Pawn, Pawn, Pawn, Pawn}, {}}};
  const auto& [attackers, defender] = rng.pick(materials);
  const std::optional<Position> mate = mate_in_a_corner(attackers, defender, rng);
  std::optional<Game> game = mate ? before_a_move_to(*mate, rng, is_any_move) : std::nullopt;
  // The material may have come about by the two moves before, which may be captures or promotions.
  for (int earlier = rng.one_in(2) ? 2 : 0; game && earlier > 0; --earlier) {
    const std::vector<Retraction> candidates = retractions(game->start());
    if (candidates.empty()) return std::nullopt;
    const Retraction retraction = rng.pick(candidates);
    // Taking one of several bishops leaves the others as they were.
    game = with_move_before(*game, retraction, rng.one_in(2) ? Bishop : rng.any_but_king());
  }
  return experiment(game, mate && has_only_minor_pieces(mate->board) ? SearchRule::Material : SearchRule::Mate, rng);
}

// One of the last moves is a promotion, which a count of material may miss.
std::optional<Case> search_generator::mate_after_promotion(Rng& rng) {
  const std::array attacker{rng.pick({Kind::Rook, Kind::Rook, Kind::Bishop, Kind::Bishop, Kind::Knight})};
  const std::optional<Position> mate =
      mate_in_a_corner(attacker, attacker[0] == Kind::Rook ? std::nullopt : std::optional(attacker[0]), rng);
  for (int tries = 0; mate && tries < 40; ++tries) {
    std::optional<Game> game = before_a_move_to(*mate, rng, is_no_capture);
    if (game) game = with_quiet_moves_before(*game, rng.between(1, 6), rng);
    for (const Retraction& retraction : game ? retractions(game->start()) : std::vector<Retraction>())
      if (const auto longer = retraction.move.promotion && is_no_capture(retraction)
                                  ? with_move_before(*game, retraction)
                                  : std::nullopt)
        return experiment(longer, attacker[0] == Kind::Rook ? SearchRule::Mate : SearchRule::Material, rng);
  }
  return std::nullopt;
}

std::optional<Case> search_generator::special_mate(Rng& rng) {
  if (rng.one_in(4)) {
    const std::optional<Situation> base = small_situation(situation::last_move, rng);
    std::optional<Game> game = base ? game_of(base->position) : std::nullopt;
    if (game && game->start().en_passant_target && rng.one_in(2))
      game = with_move_before(*game, retractions(game->start()).front());
    return experiment(game, SearchRule::Mate, rng);
  }
  const std::optional<Position> mate = mate_with_false_defence(rng);
  return mate ? only_way_to(rng.one_in(2) ? with_false_escapes(*mate, rng) : *mate, rng) : std::nullopt;
}

// A mate is a few moves off, so the search has distances to report.
std::optional<Case> search_generator::mate_in_sight(Rng& rng) {
  const std::array attackers{rng.pick({Kind::Rook, Kind::Queen})};
  const std::optional<Position> mate = mate_in_a_corner(attackers, std::nullopt, rng);
  std::optional<Game> game = mate ? game_of(*mate) : std::nullopt;
  if (game) game = with_quiet_moves_before(*game, rng.between(3, 6), rng);
  if (!game || forces_mate(game->start(), opponent(mate->to_move), 3) != true || !mating_moves(game->start()).empty())
    return std::nullopt;
  return case_of(Game(game->start()), Step::search(rng.between(deepest_audit - 2, deepest_audit)));
}

// A check that has only one kind of answer.
std::optional<Case> search_generator::almost_mate(Rng& rng) {
  const std::optional<Position> check = check_answered_only_by(rng.pick(kinds_of_answer), rng);
  const std::optional<Game> game = check ? before_a_move_to(*check, rng, is_any_move) : std::nullopt;
  if (!game || forces_mate(game->position(), game->position().to_move, 2) != false) return std::nullopt;
  // The answer may be pruned where the search ends.
  if (!rng.one_in(3)) return case_of(*game, Step::search(rng.between(1, 2)));
  return audit_of(rng.one_in(4) ? with_start_clock(*game, last_half_move) : game);
}

// Taking a piece, or the move that the position was built around, would stalemate.
std::optional<Case> search_generator::tempting_stalemate(Rng& rng) {
  std::optional<Position> end = some_stalemate(rng);
  if (!end) return std::nullopt;
  if (!end->en_passant_target && rng.percent(60)) *end = with_false_escapes(*end, rng);
  // Only a player who is ahead has something to lose by it.
  const Colour mover = opponent(end->to_move);
  for (int tries = 0; tries < 20 && material_lead(end->board, mover) < decisive_lead; ++tries) {
    const Square square = rng.square();
    const Kind kind = end->en_passant_target || rng.one_in(2) ? Kind::Knight : Kind::Pawn;
    const std::optional<Game> more = with_piece(Game(*end), square, {mover, kind});
    if (more && is_stalemate(more->position())) *end = more->position();
  }
  const auto tempts = [&](const Retraction& retraction) {
    return end->en_passant_target || !is_no_capture(retraction) || retraction.move.promotion;
  };
  std::optional<Game> game = before_a_move_to(*end, rng, tempts);
  if (!game || !mating_moves(game->position()).empty()) return std::nullopt;
  // A double step tempts only where most other moves draw by the clock.
  return audit_of(end->en_passant_target || rng.one_in(5) ? with_start_clock(*game, last_half_move) : game);
}

}  // namespace arbiter
