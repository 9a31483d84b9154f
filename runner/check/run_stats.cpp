#include "runner/check/run_stats.hpp"

#include <algorithm>
#include <arbiter/internal/geometry.hpp>
#include <arbiter/internal/touch.hpp>

namespace arbiter {
namespace {

constexpr auto counted_articles = std::to_array<std::string_view>(
    {"3.7.1",   "3.6",     "3.2",   "3.3",   "3.4",    "3.8.1",  // By kind of piece.
     "1.2",     "3.1",     "3.1.1", "3.5",   "3.7.2",  "3.7.3",  "3.7.3.1",   "3.7.3.2", "3.7.3.3", "3.8.2",
     "3.8.2.1", "3.8.2.2", "3.9.1", "3.9.2", "3.10.1", "3.10.2", "3.10.3",    "4.3.1",   "4.3.2",   "4.3.3",
     "4.4.1",   "4.4.2",   "4.4.3", "4.5",   "5.1.1",  "5.2.1",  "5.2.2",     "6.9",     "9.2",     "9.2.1",
     "9.2.3",   "9.3",     "9.3.1", "9.6.1", "9.6.2",  "II.3",   "PGN.8.2.3", "PGN.16.1"});

constexpr std::size_t slot_of(std::string_view article) {
  return std::ranges::find(counted_articles, article) - counted_articles.begin();
}

// A misspelt article does not compile.
consteval std::size_t slot(std::string_view article) { return slot_of(counted_articles.at(slot_of(article))); }

}  // namespace

Area area_of(Request request) {
  using enum Request;
  if (request == Moves || request == Legal || request == Perft || request == Touch) return Area::Moves;
  if (request == Check || request == Checkmate || request == Stalemate) return Area::Endings;
  if (request == San || request == Parse) return Area::Notation;
  return !is_question(request) || request == Fen || request == Validate ? Area::State : Area::Draws;
}

RunStats::RunStats() : articles_(counted_articles.size()) {}

void RunStats::count_verdict(Request request, Outcome outcome) {
  if (outcome != Outcome::Tolerated)
    ++(outcome == Outcome::Unseen ? unseen_ : judged_).at(static_cast<std::size_t>(request));
}

void RunStats::count_change(const Step& step, Outcome outcome) {
  position_is_counted_ = movement_is_counted_ = false;
  if (step.request != Request::Position) count_verdict(step.request, outcome);
  if (step.request == Request::Validate && outcome != Outcome::Unseen) ++articles_[slot("3.10.3")];
}

void RunStats::count_answer(const Line& line, const Step& step, const Reply& reply, Outcome outcome,
                            std::span<const Move> legal) {
  count_verdict(step.request, outcome);
  if (outcome != Outcome::Right && outcome != Outcome::Wrong) return;
  if (!std::exchange(position_is_counted_, true)) ++positions_;
  if (line.position().variant == Variant::Chess960) ++chess960_;
  count_rules_of_request(line, step);
  // A best move alone tests no rule in particular.
  const bool shows_moves = area_of(step.request) == Area::Moves && step.request != Request::Touch && !reply.partial;
  if (shows_moves && !std::exchange(movement_is_counted_, true)) {
    count_rules_of_movement(line, legal);
    coverage_.observe(line, legal);
  }
}

void RunStats::count_rules_of_movement(const Line& line, std::span<const Move> legal) {
  const Position& position = line.position();
  std::bitset<counted_articles.size()> met;
  for (const Move move : legal) {
    const Kind kind = position.board.piece_on(move.from).kind;
    const bool captures = position.board.is_occupied(move.to);
    met[static_cast<std::size_t>(kind)] = true;
    if (captures) met[slot("3.1.1")] = true;
    if (is_line_piece(kind)) met[slot("3.5")] = true;
    if (kind != Kind::Pawn) continue;
    if (captures) met[slot("3.7.3")] = true;
    if (ranks_apart(move.from, move.to) == 2) met[slot("3.7.2")] = true;
    if (move.promotion) met[slot("3.7.3.3")] = true;
  }
  met[slot("1.2")] = met[slot("3.1")] = met[slot("3.9.2")] = met[slot("3.10.1")] = true;
  met[slot("3.7.3.1")] = position.en_passant_target.has_value();
  met[slot("3.7.3.2")] = line.moves().size() == 2 && line.start().en_passant_target;
  const bool has_right =
      std::ranges::any_of(wings, [&](Wing wing) { return position.castling.has(position.to_move, wing); });
  met[slot("3.8.2")] = met[slot("3.8.2.2")] = has_right;
  met[slot("II.3")] = has_right && position.variant == Variant::Chess960;
  met[slot("3.8.2.1")] = position.castling != line.start().castling;
  for (std::size_t i = 0; i < met.size(); ++i) articles_[i] += met[i] ? 1 : 0;
}

void RunStats::count_rules_of_request(const Line& line, const Step& step) {
  const bool has_history = line.moves().size() >= 7;
  switch (step.request) {
    case Request::Fen: ++articles_[slot("PGN.16.1")]; break;
    case Request::Legal: ++articles_[slot("3.10.2")]; break;
    case Request::Check: ++articles_[slot("3.9.1")]; break;
    case Request::Checkmate: ++articles_[slot("5.1.1")]; break;
    case Request::Stalemate: ++articles_[slot("5.2.1")]; break;
    case Request::Insufficient: ++articles_[slot("5.2.2")]; break;
    case Request::CanMate: ++articles_[slot("6.9")]; break;
    case Request::Fifty: ++articles_[slot("9.3")]; break;
    case Request::SeventyFive: ++articles_[slot("9.6.2")]; break;
    case Request::San:
    case Request::Parse: ++articles_[slot("PGN.8.2.3")]; break;
    case Request::Fivefold: articles_[slot("9.6.1")] += has_history ? 1 : 0; break;
    case Request::Threefold:
      for (const std::size_t article : {slot("9.2"), slot("9.2.3")}) articles_[article] += has_history ? 1 : 0;
      break;
    case Request::Claimable:
      articles_[slot("9.2.1")] += has_history ? 1 : 0;
      articles_[slot("9.3.1")] += line.position().halfmove_clock == 99 ? 1 : 0;
      break;
    case Request::Touch: {
      const std::size_t article = slot_of(obligation_after_touching(line.position(), touched_squares(step)).article);
      if (article < articles_.size()) ++articles_[article];
      break;
    }
    default: break;
  }
}

void RunStats::add(const RunStats& other) {
  const auto add_each = [](auto& sums, const auto& parts) {
    std::ranges::transform(sums, parts, sums.begin(), std::plus());
  };
  add_each(judged_, other.judged_);
  add_each(unseen_, other.unseen_);
  add_each(articles_, other.articles_);
  chess960_ += other.chess960_;
  positions_ += other.positions_;
  coverage_.add(other.coverage_);
}

// An area passes only if each of its main rules was in sight.
bool RunStats::sees_whole(Area area, const Capabilities& capabilities, const std::bitset<request_count>& lost) const {
  using enum Request;
  const auto sees = [&](Request request) {
    const auto index = static_cast<std::size_t>(request);
    return judged(request) > 0 && !capabilities.has_in_part(request) && unseen_.at(index) <= judged(request);
  };
  for (std::size_t i = 0; i < request_count; ++i)
    if (lost[i] && area_of(static_cast<Request>(i)) == area) return false;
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

void RunStats::write_to(Result& result, const Capabilities& capabilities,
                        const std::bitset<request_count>& lost) const {
  const auto has = [&](Request request) { return capabilities.has(request); };
  for (std::size_t i = 1; i < request_count; ++i) {
    const auto request = static_cast<Request>(i);
    AreaRecord& record = result.areas[area_of(request)];
    record.answers += judged_.at(i);
    result.unobserved += unseen_.at(i);
    if ((!has(request) || lost[i]) && request <= Request::Validate) record.untested.emplace_back(name(request));
  }
  result.areas[Area::Chess960].answers = chess960_;
  if (!capabilities.chess960) result.areas[Area::Chess960].untested = {"chess960"};
  for (const Area area : areas) result.areas[area].seen_in_part = !sees_whole(area, capabilities, lost);
  for (std::size_t i = 0; i < articles_.size(); ++i)
    if (articles_[i] > 0) result.articles[std::string(counted_articles.at(i))] = articles_[i];
  result.positions = positions_;
  result.coverage = coverage_.rows();
}

}  // namespace arbiter
