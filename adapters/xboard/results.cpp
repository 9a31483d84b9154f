#include "adapters/xboard/results.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>

#include "model/oracle_answer.hpp"

namespace arbiter {

void Announcements::start_game(const Position& position, bool knows_clock) {
  *this = {};
  was_told_clock_ = knows_clock || position.halfmove_clock == 0;
  past_fifty_from_the_start_ = position.halfmove_clock >= fifty_move_clock;
}

void Announcements::move_on(History game) {
  called_over_before_ = has_called_game_over();
  results_.clear();
  had_its_chance_ = false;
  // Recomputed each time, since the move that reset the half-move clock may have been taken back.
  clock_has_restarted_ = game.back().halfmove_clock < std::ssize(game);
}

void Announcements::record_output(const std::vector<std::string>& lines) {
  had_its_chance_ = true;
  for (const std::string& line : lines)
    if (const std::optional<ResultLine> result = read_result_line(line)) results_.push_back(*result);
}

bool Announcements::names_a_winner() const {
  return std::ranges::any_of(results_, [](const ResultLine& result) {
    return result.score == ResultLine::Score::WhiteMates || result.score == ResultLine::Score::BlackMates;
  });
}

Reply Announcements::answer(Request request, History game) const {
  const std::optional<bool> value = truth(request, game);
  return value ? Reply{.answer = *value, .inferred = true} : Reply{Unobserved{}};
}

std::optional<bool> Announcements::truth(Request request, History game) const {
  using Score = ResultLine::Score;
  // To the protocol, the game was over at its first result line. An engine owes nothing after that.
  if (!had_its_chance_ || called_over_before_) return std::nullopt;
  if (results_.empty()) return meaning_of_no_result(request, game);
  const auto said = [&](Score score) {
    return std::ranges::any_of(results_, [&](const ResultLine& result) { return result.score == score; });
  };
  if (said(Score::NotByRule)) return std::nullopt;
  const bool right_mate = said(game.back().to_move == Colour::White ? Score::BlackMates : Score::WhiteMates);
  if (request == Request::Checkmate) return right_mate;
  if (!said(Score::Draw))
    return request == Request::Stalemate || request == Request::Drawn ? std::optional(false) : std::nullopt;
  if (right_mate) return std::nullopt;  // A GUI takes the first line, and we cannot tell which the engine stands by.

  // The protocol has one line for "the game is drawn" and for "I claim a draw", and demands it of both.
  const bool is_claim = !ending(game) && may_claim_draw(game);
  const auto names = [&](std::optional<Request> draw_reason) {
    return std::ranges::any_of(results_, [&](const ResultLine& result) { return result.draw_reason == draw_reason; });
  };
  if (request == Request::Drawn) return is_claim || !names(std::nullopt) ? std::nullopt : std::optional(true);
  if (is_true(game, request)) return names(request) || names(std::nullopt) ? std::optional(true) : std::nullopt;
  // A result line gives one reason, and does not deny the others. A wrong comment does not make a right draw wrong.
  const bool some_draw_is_due =
      is_true(game, Request::Drawn) || may_claim(game, Claim::Threefold) || may_claim(game, Claim::FiftyMoves);
  if (!names(request) || some_draw_is_due) return std::nullopt;
  return true;
}

std::optional<bool> Announcements::meaning_of_no_result(Request request, History game) const {
  // The protocol lets an engine claim these draws, but does not make it: many know bare kings and no more.
  if (request == Request::Insufficient && is_dead_by_material(game.back())) return std::nullopt;
  if (request == Request::Fifty && !clock_has_restarted_ && (!was_told_clock_ || past_fifty_from_the_start_))
    return std::nullopt;
  if (request == Request::Drawn && is_true(game, Request::Drawn)) return std::nullopt;
  return false;
}

}  // namespace arbiter
