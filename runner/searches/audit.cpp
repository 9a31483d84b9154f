// What holds for every search: its moves are legal, and what it claims of a mate is so.
#include <algorithm>

#include "runner/searches/opinion.hpp"
#include "runner/searches/search_checker.hpp"
#include "search/forced_mate.hpp"

namespace arbiter {
namespace {

// The report is cut down to the line at issue.
Mismatch mismatch_in_line(FaultKind fault, SearchReport report, const SearchLine& line, std::optional<Move> move) {
  report.lines = {line};
  return {.fault = fault, .actual = std::move(report), .move = move};
}

// None if a move is illegal.
std::optional<Position> end_of_line(Position position, std::span<const Move> moves) {
  for (const Move move : moves) {
    if (!is_legal(position, move)) return std::nullopt;
    position = play(position, move);
  }
  return position;
}

FaultKind fault_of_best_move(const Game& game, std::optional<Move> best) {
  const auto allows_it = [&](const Position& earlier) { return is_legal(earlier, *best); };
  const bool was_legal_earlier = best && std::ranges::any_of(game.history(), allows_it);
  // An engine that took the game to be over at an earlier claim has no move, or one for a position of that time.
  const std::optional<Claim> claim = latest_claimable_draw(game.history());
  if (claim && (!best || was_legal_earlier || may_claim_draw(game.history())))
    return claim == Claim::Threefold ? FaultKind::EndsAtThreefold : FaultKind::EndsAtFifty;
  if (!best) return FaultKind::SearchNoMove;
  const bool has_no_such_piece = !game.position().board.holds(best->from, game.position().to_move);
  return has_no_such_piece && was_legal_earlier ? FaultKind::SearchStopsFollowing : FaultKind::SearchIllegalMove;
}

std::optional<FaultKind> fault_of_mate_score(const Position& position, const SearchLine& line, bool counts_in_moves) {
  constexpr int longest_checked = 2;
  const int moves = std::abs(line.score->value);
  const bool wins = line.score->value > 0;
  const Colour winner = wins ? position.to_move : opponent(position.to_move);
  // A search may pass over underpromotions.
  const auto is_refuted = [&](int within) {
    return forces_mate(position, winner, within, Defences::NoUnderpromotions) == false;
  };
  // An engine that counts half-moves claims no more than this either.
  if (moves <= longest_checked && is_refuted(moves))
    return is_refuted(moves + 1) ? FaultKind::SearchFalseMate : FaultKind::SearchMateDistance;
  const std::size_t length = 2 * static_cast<std::size_t>(moves) - (wins ? 1 : 0);
  if (counts_in_moves && line.moves.size() >= length &&
      !is_checkmate(*end_of_line(position, std::span(line.moves).first(length))))
    return FaultKind::SearchMateDistance;
  return std::nullopt;
}

// Such a score need not tell the distance, so it is judged only in a search too short to have seen a long mate.
bool is_false_mate_in_centipawns(const Position& position, int depth, const SearchLine& line, int score_of_mate) {
  constexpr int longest_in_sight = 3;
  return !line.score->is_mate && line.score->value >= score_of_mate && depth <= 2 && line.moves.size() == 1 &&
         is_in_check(play(position, line.moves.front())) &&
         forces_mate(position, position.to_move, longest_in_sight, Defences::NoUnderpromotions) == false;
}

// An earlier line may be refuted later, so only the last one claims anything.
std::optional<FaultKind> fault_of_claim(const Position& position, int depth, const SearchReport& report,
                                        const SearchConventions& conventions) {
  const SearchScore score = *report.score();
  const bool is_winning = score.value >= (score.is_mate ? 1 : decisive_score);
  // A search that prunes heavily may stop right after a winning move, for many depths.
  const bool sees_the_reply = conventions.finds_mates && !conventions.prunes_heavily && depth >= conventions.depth;
  if (is_winning && conventions.gives_scores && sees_the_reply && is_stalemate(play(position, *report.best)) &&
      legal_moves(position).size() > 1)
    return FaultKind::SearchStalemateMissed;
  if (conventions.centipawns_for_mate && conventions.gives_scores &&
      is_false_mate_in_centipawns(position, depth, *report.final_line(), *conventions.centipawns_for_mate))
    return FaultKind::SearchFalseMate;
  if (!score.is_mate || score.value == 0 || !conventions.gives_scores) return std::nullopt;
  return fault_of_mate_score(position, *report.final_line(),
                             score.value > 0 ? conventions.counts_mates : conventions.counts_being_mated);
}

}  // namespace

std::optional<Mismatch> audit(const Game& game, int depth, const SearchReport& report,
                              const SearchConventions& conventions) {
  const Position& position = game.position();
  if (!report.best || !is_legal(position, *report.best))
    return Mismatch{.fault = fault_of_best_move(game, report.best), .actual = report, .move = report.best};
  for (const SearchLine& line : report.lines)
    if (!end_of_line(position, line.moves))
      return mismatch_in_line(FaultKind::SearchIllegalLine, report, line, std::nullopt);
  // Where its move ends the game, nothing is left to ponder, and no GUI reads on.
  const Position next = play(position, *report.best);
  if (report.ponder && has_legal_move(next) && !is_legal(next, *report.ponder))
    return Mismatch{.fault = FaultKind::SearchIllegalPonder, .actual = report, .move = report.best};
  if (const auto fault = report.score() ? fault_of_claim(position, depth, report, conventions) : std::nullopt)
    return mismatch_in_line(*fault, report, *report.final_line(), report.best);
  return std::nullopt;
}

}  // namespace arbiter
