#include "runner/check/run_stats.hpp"

#include <algorithm>
#include <arbiter/internal/draw_limits.hpp>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/touch.hpp>

#include "model/fairness.hpp"
#include "specs/loader/clause_requests.hpp"

namespace arbiter {
namespace {

// The articles that are counted from the position. The first six must be in the order of `Kind`.
constexpr auto counted_articles =
    std::to_array<std::string_view>({"3.7.1",   "3.6",   "3.2",     "3.3",     "3.4",   "3.8.1",  //
                                     "1.2",     "3.1",   "3.1.1",   "3.5",     "3.7.2", "3.7.3",  "3.7.3.1", "3.7.3.2",
                                     "3.7.3.3", "3.8.2", "3.8.2.1", "3.8.2.2", "3.9.2", "3.10.1", "4.3.1",   "4.3.2",
                                     "4.3.3",   "4.4.1", "4.4.2",   "4.4.3",   "4.5",   "9.2.3",  "9.3.1",   "II.3"});

constexpr std::size_t article_index(std::string_view article) {
  return std::ranges::find(counted_articles, article) - counted_articles.begin();
}

// A misspelt article does not compile.
consteval std::size_t checked_index(std::string_view article) {
  return article_index(counted_articles.at(article_index(article)));
}

}  // namespace

RunStats::RunStats() : articles_(counted_articles.size()) {}

void RunStats::count_outcome(Request request, Outcome outcome) {
  if (outcome != Outcome::Tolerated) ++(outcome == Outcome::Unobserved ? unobserved_ : judged_).at(index_of(request));
}

void RunStats::count_change(const Step& step, Outcome outcome) {
  position_is_counted_ = movement_is_counted_ = false;
  moves_tried_ = 0;
  if (step.request != Request::Position) count_outcome(step.request, outcome);
  if (step.request != Request::Validate || outcome == Outcome::Unobserved) return;
  ++tested_article_.at(index_of(is_malformed(step.bad_fen()) ? Request::Fen : Request::Validate));
}

void RunStats::count_answer(const Game& game, const Step& step, const Answer& answer, Outcome outcome,
                            std::span<const Move> legal) {
  count_outcome(step.request, outcome);
  if (outcome != Outcome::Right && outcome != Outcome::Wrong) return;
  if (!std::exchange(position_is_counted_, true)) ++positions_;
  if (game.position().variant == Variant::Chess960) ++chess960_;
  count_rules_of_request(game, step);
  // The best move of a search, or a yes or no to a few moves, covers no article of movement.
  const bool shows_moves = step.request == Request::Legal
                               ? ++moves_tried_ >= legal.size()
                               : (step.request == Request::Moves && !is_partial_list(answer)) || step.perft_depth() > 0;
  if (shows_moves && !std::exchange(movement_is_counted_, true)) {
    count_rules_of_movement(game, legal);
    coverage_.observe(game, legal);
  }
}

void RunStats::count_search(const Answer& answer, std::optional<SearchRule> rule) {
  if (!is<SearchReport>(answer)) return;
  if (!std::exchange(position_is_counted_, true)) ++positions_;
  ++searches_;
  ++(rule ? searches_by_rule_.at(static_cast<std::size_t>(*rule)) : judged_.at(index_of(Request::Search)));
}

void RunStats::count_unreachable(bool is_taken) {
  ++(is_taken ? unreachable_taken_ : unreachable_refused_);
  ++judged_.at(index_of(Request::Unreachable));
}

void RunStats::count_rules_of_movement(const Game& game, std::span<const Move> legal) {
  const Position& position = game.position();
  std::bitset<counted_articles.size()> met;
  for (const Move& move : legal) {
    const Kind kind = position.board.piece_on(move.from).kind;
    const bool captures = position.board.is_occupied(move.to);
    met[static_cast<std::size_t>(kind)] = true;
    if (captures) met[checked_index("3.1.1")] = true;
    if (is_line_piece(kind)) met[checked_index("3.5")] = true;
    if (kind != Kind::Pawn) continue;
    if (captures) met[checked_index("3.7.3")] = true;
    if (ranks_apart(move.from, move.to) == 2) met[checked_index("3.7.2")] = true;
    if (move.promotion) met[checked_index("3.7.3.3")] = true;
  }
  met[checked_index("1.2")] = met[checked_index("3.1")] = met[checked_index("3.9.2")] = met[checked_index("3.10.1")] =
      true;
  met[checked_index("3.7.3.1")] = position.en_passant_target.has_value();
  met[checked_index("3.7.3.2")] = game.moves().size() == 2 && game.start().en_passant_target;
  const bool has_right =
      std::ranges::any_of(wings, [&](Wing wing) { return position.castling.has(position.to_move, wing); });
  met[checked_index("3.8.2")] = met[checked_index("3.8.2.2")] = has_right;
  met[checked_index("II.3")] = has_right && position.variant == Variant::Chess960;
  met[checked_index("3.8.2.1")] = position.castling != game.start().castling;
  for (std::size_t i = 0; i < met.size(); ++i) articles_[i] += met[i] ? 1 : 0;
}

void RunStats::count_rules_of_request(const Game& game, const Step& step) {
  const Request request = step.request;
  if (request == Request::Claimable && game.position().halfmove_clock + 1 == fifty_move_clock)
    ++articles_[checked_index("9.3.1")];
  if (request == Request::Touch) {
    const std::size_t article = article_index(obligation_after_touching(game.position(), step.touched()).article);
    if (article < articles_.size()) ++articles_[article];
  }
  // A game that is too short for a third occurrence, even with a move announced, tests no rule on repetition.
  if (counts_repetitions(request) && std::ssize(game.moves()) + 1 < fewest_half_moves_to_occur(threefold_occurrences))
    return;
  ++tested_article_.at(index_of(request));
  if (request == Request::Threefold) ++articles_[checked_index("9.2.3")];
}

void RunStats::add(const RunStats& other) {
  const auto add_each = [](auto& sums, const auto& parts) {
    std::ranges::transform(sums, parts, sums.begin(), std::plus());
  };
  add_each(judged_, other.judged_);
  add_each(unobserved_, other.unobserved_);
  add_each(tested_article_, other.tested_article_);
  add_each(articles_, other.articles_);
  add_each(searches_by_rule_, other.searches_by_rule_);
  searches_ += other.searches_;
  unreachable_taken_ += other.unreachable_taken_;
  unreachable_refused_ += other.unreachable_refused_;
  chess960_ += other.chess960_;
  positions_ += other.positions_;
  coverage_.add(other.coverage_);
}

bool RunStats::is_observable(Request request, const Capabilities& capabilities, const RequestSet& disabled) const {
  return capabilities.has(request) && !capabilities.is_partly_observable(request) && !disabled.has(request) &&
         unobserved_.at(index_of(request)) <= judged(request);
}

// An area passes only if each of its main rules could be observed.
bool RunStats::is_fully_observed(Area area, const Capabilities& capabilities, const RequestSet& disabled) const {
  using enum Request;
  const auto sees = [&](Request request) {
    return judged(request) > 0 && is_observable(request, capabilities, disabled);
  };
  for (const RequestInfo& row : request_table)
    if (row.area == area && disabled.has(row.request)) return false;
  switch (area) {
    case Area::State: return sees(Play) && sees(Fen);
    case Area::Endings: return sees(Checkmate) && sees(Stalemate);
    case Area::Notation: return sees(San) && sees(Parse);
    case Area::Draws:
      return (sees(Insufficient) || sees(CanMate)) && sees(Play) &&
             (sees(Threefold) || sees(Fivefold) || sees(Claimable)) &&
             (sees(Fifty) || sees(SeventyFive) || sees(Claimable));
    default: return sees(Moves) || sees(Legal);
  }
}

void RunStats::write_to(Result& result, const Capabilities& capabilities, const RequestSet& disabled) const {
  for (const RequestInfo& row : request_table) {
    if (row.request == Request::Position) continue;
    const std::size_t i = index_of(row.request);
    AreaRecord& record = result.areas[row.area];
    record.answers += judged_.at(i);
    result.unobserved += unobserved_.at(i);
    if (row.support != Support::Internal && (!capabilities.has(row.request) || disabled.has(row.request)))
      record.untested.emplace_back(row.name);
    if (!row.article.empty() && tested_article_.at(i) > 0)
      result.articles[std::string(row.article)] += tested_article_.at(i);
  }
  result.areas[Area::Chess960].answers = chess960_;
  if (!capabilities.chess960) result.areas[Area::Chess960].untested = {"chess960"};
  for (const Area area : areas)
    result.areas[area].partly_observed =
        !capabilities.sets_positions || !is_fully_observed(area, capabilities, disabled);
  for (std::size_t i = 0; i < articles_.size(); ++i)
    if (articles_[i] > 0) result.articles[std::string(counted_articles.at(i))] += articles_[i];
  result.searches = searches_;
  result.unreachable_taken = unreachable_taken_;
  result.unreachable_refused = unreachable_refused_;
  // In the order of `SearchRule`.
  constexpr std::array shown_by_a_search{Request::Checkmate, Request::Insufficient, Request::Threefold, Request::Fifty};
  for (std::size_t i = 0; i < searches_by_rule_.size(); ++i) {
    const RequestInfo& row = info_of(shown_by_a_search.at(i));
    if (searches_by_rule_.at(i) == 0) continue;
    result.areas[row.area].answers += searches_by_rule_.at(i);
    result.articles[std::string(row.article)] += searches_by_rule_.at(i);
    if (judged(row.request) == 0) result.articles_in_part.emplace(row.article);
  }
  RequestSet unobservable;
  for (const RequestInfo& row : request_table)
    if (!is_observable(row.request, capabilities, disabled)) unobservable.add(row.request);
  if (!unobservable.has(Request::Legal)) unobservable.remove(Request::Moves);
  for (const auto& [article, answers] : result.articles)
    if (!capabilities.sets_positions || !(requests_about(article).needed & unobservable).empty())
      result.articles_in_part.insert(article);
  result.positions = positions_;
  result.coverage = coverage_.rows();
}

}  // namespace arbiter
