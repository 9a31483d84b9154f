#include "runner/check/position_checker.hpp"

#include <algorithm>
#include <arbiter/internal/touch.hpp>

#include "search/can_mate.hpp"
#include "search/perft.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::size_t bit(Request request) { return static_cast<std::size_t>(request); }

Differences listing(std::optional<Mismatch> mismatch) {
  return mismatch ? Differences{std::move(*mismatch)} : Differences();
}

std::string in_words(std::vector<Move> moves) {
  std::ranges::sort(moves);
  std::string text;
  for (const Move move : moves) text += (text.empty() ? "" : " ") + to_uci(move);
  return text.empty() ? "no move" : printable(text, 200);
}

}  // namespace

std::optional<std::vector<Move>> line_to_mate(const Position& position) {
  for (const std::uint64_t budget : {mate_budget::quick, 10 * mate_budget::quick}) {
    bool undecided = false;
    for (const Colour player : colours) {
      const MateVerdict verdict = can_mate(position, player, budget);
      if (verdict.answer == CanMate::Yes) return verdict.line;
      undecided = undecided || verdict.answer == CanMate::Undecided;
    }
    if (!undecided) break;
  }
  return std::nullopt;
}

PositionChecker::PositionChecker(History game)
    : game_(game),
      position_(game.back()),
      legal_(fast_legal_moves(position_)),
      in_check_(is_in_check(position_)),
      occurrences_(occurrences(game)) {
  if (legal_.empty() && in_check_) return;
  draws_[bit(Request::Stalemate)] = legal_.empty();
  draws_[bit(Request::Insufficient)] = is_dead_by_material(position_);
  draws_[bit(Request::Fivefold)] = occurrences_ >= 5;
  draws_[bit(Request::SeventyFive)] = position_.halfmove_clock >= 150;
}

Outcome PositionChecker::judge(const Step& step, const Reply& reply, Differences& found) {
  if (reply.kind == Reply::Kind::Unobserved) return Outcome::Unseen;
  if (step.request == Request::CanMate && reply.text == "unknown") return Outcome::Unseen;
  if (!is_judged(step.request)) return Outcome::Tolerated;
  std::optional<Differences> differences = compare(step, reply);
  if (!differences) return Outcome::Tolerated;
  if (differences->empty()) return Outcome::Right;

  // In a dead position that the material does not show, an engine may stop, and is then as free as at any draw.
  const Request request = step.request;
  const bool holds_anyway = request == Request::Fen || request == Request::Check || request == Request::Checkmate ||
                            request == Request::CanMate || (request == Request::Moves && !trim(reply.text).empty());
  const bool plays_on = draws_.none() && !legal_.empty();
  if (plays_on && !holds_anyway && !line_to_mate(position_)) return Outcome::Tolerated;

  if (const std::optional<Claim> claim =
          plays_on && looks_stopped(step, reply) ? claim_so_far(request) : std::nullopt) {
    Mismatch& stop = differences->front();
    stop.slip = Slip::StopsEarly;
    stop.kind = claim == Claim::Threefold ? "repetition/ends-game-unclaimed" : "fifty/ends-game-unclaimed";
  }
  std::ranges::move(*differences, std::back_inserter(found));
  return Outcome::Wrong;
}

// At an automatic draw little is asked of an engine but to name it.
bool PositionChecker::is_judged(Request request) const {
  using enum Request;
  return draws_.none() || draws_[bit(request)] || request == Moves || request == Fen || request == Check ||
         request == Checkmate || request == CanMate;
}

// An engine may stop as soon as a claim could be announced, and stay stopped.
std::optional<Claim> PositionChecker::claim_so_far(Request request) const {
  // One that refuses moves would have refused the first after the claim.
  const std::size_t earliest = request == Request::Play ? game_.size() : 1;
  for (std::size_t plies = game_.size(); plies >= earliest; --plies) {
    const History game = game_.first(plies);
    if (may_claim_draw(game))
      return occurrences(game) < 3 && game.back().halfmove_clock >= 99 ? Claim::FiftyMoves : Claim::Threefold;
  }
  return std::nullopt;
}

bool PositionChecker::looks_stopped(const Step& step, const Reply& reply) const {
  if (step.request == Request::Fen) return false;
  // Some engines still list the moves that they will no longer play.
  if (reply.kind == Reply::Kind::Refusal) return true;
  if (step.request == Request::Legal ? has_accepted_a_move_ : has_listed_a_move_) return false;
  const std::string_view text = trim(reply.text);
  switch (step.request) {
    case Request::Moves:
    case Request::Touch: return text.empty();
    case Request::Legal: return text == "false";
    case Request::Perft: return text == "0";
    case Request::Stalemate:
    case Request::Checkmate: return text == "true";
    default: return false;
  }
}

std::optional<Differences> PositionChecker::compare(const Step& step, const Reply& reply) {
  const std::string_view text = trim(reply.text);
  if (reply.kind == Reply::Kind::Refusal) {
    if (step.request == Request::Parse) return listing(compare_reading(position_, step.text, std::nullopt));
    // Many validators throw at an illegal move, and an engine that has stopped may refuse to list any.
    if (step.request == Request::Legal && !is_legal(position_, step.move)) return Differences();
    if (step.request == Request::Moves && draws_.any()) return std::nullopt;
    const bool has_move = step.move.from != step.move.to;
    return listing(Mismatch{Slip::Refused, std::string(name(step.request)) + "/refused",
                            step.request == Request::Play ? to_uci(step.move) + " is played" : "an answer",
                            "a refusal" + (text.empty() ? "" : ": " + printable(text, 120)),
                            has_move ? std::optional(step.move) : std::nullopt});
  }
  switch (step.request) {
    case Request::Moves: return compare_list(reply);
    case Request::Fen: return compare_fen(position_, text, reply.is_display);
    case Request::Perft: return compare_count(step.depth, text);
    case Request::San: return listing(compare_san(position_, step.move, text));
    case Request::Touch: return compare_touch(step, text);
    case Request::Parse:
      if (const std::optional<Move> move = parse_uci(text)) return listing(compare_reading(position_, step.text, move));
      return listing(senseless(step.request, text, "a move like e2e4, or a refusal"));
    default: return compare_truth(step, text);
  }
}

std::optional<Differences> PositionChecker::compare_list(const Reply& reply) {
  std::optional<std::vector<Move>> listed = read_move_list(reply.text);
  if (!listed) return listing(senseless(Request::Moves, reply.text, "moves like e2e4 and e7e8q"));
  has_listed_a_move_ = has_listed_a_move_ || !listed->empty();
  if (are_same_moves(*listed, legal_)) return Differences();
  if (listed->empty() && (draws_.any() || reply.partial)) return std::nullopt;
  return listing(compare_moves(position_, std::move(*listed), reply.partial));
}

std::optional<Differences> PositionChecker::compare_truth(const Step& step, std::string_view text) {
  const std::string_view word = step.request == Request::CanMate ? text.substr(0, text.find(' ')) : text;
  if (word != "true" && word != "false") return listing(senseless(step.request, text, "true or false"));
  const bool answer = word == "true";
  has_accepted_a_move_ = has_accepted_a_move_ || (step.request == Request::Legal && answer);
  const Truth truth = truth_of(step, answer);
  if (!truth) return std::nullopt;
  if (*truth == answer) return Differences();
  if (step.request == Request::Legal)
    return listing(misjudged_move(position_, step.move, answer ? "accepted" : "refused"));
  const std::string subject = to_line(step) + " is ";
  return listing(Mismatch{answer ? Slip::FalseYes : Slip::FalseNo,
                          std::string(name(step.request)) + (answer ? "/wrongly-called" : "/missed"),
                          subject + (answer ? "false" : "true"), subject + std::string(word)});
}

PositionChecker::Truth PositionChecker::truth_of(const Step& step, bool answer) {
  if (draws_[bit(step.request)]) {
    // Where several draws apply, naming any one will do.
    denied_[bit(step.request)] = !answer;
    return answer || denied_ == draws_ ? Truth(true) : std::nullopt;
  }
  const bool mated = legal_.empty() && in_check_;
  switch (step.request) {
    case Request::Legal: return is_legal(position_, step.move);
    case Request::Check: return in_check_;
    case Request::Checkmate: return answer == mated ? mated : is_checkmate(position_);
    case Request::Stalemate: return answer && is_stalemate(position_);
    case Request::Threefold: return occurrences_ >= 3;
    case Request::Fifty: return position_.halfmove_clock >= 100 && !mated;
    case Request::Claimable: return claim_is_due();
    case Request::Drawn: return claim_is_due() == false ? Truth(false) : std::nullopt;
    case Request::CanMate: {
      const CanMate proven = can_mate(position_, step.side, mate_budget::quick).answer;
      return proven == CanMate::Undecided ? std::nullopt : Truth(proven == CanMate::Yes);
    }
    default: return false;  // An automatic draw that does not apply.
  }
}

PositionChecker::Truth PositionChecker::claim_is_due() const {
  // A third occurrence is seven plies away at least.
  if (legal_.empty() || (position_.halfmove_clock < 99 && (game_.size() < 8 || position_.halfmove_clock < 7)))
    return false;
  if (may_claim(game_, Claim::Threefold) || may_claim(game_, Claim::FiftyMoves)) return true;
  Truth due = false;
  for (const Move move : legal_) {
    if (!may_claim(game_, Claim::Threefold, move) && !may_claim(game_, Claim::FiftyMoves, move)) continue;
    if (has_legal_move(play(position_, move))) return true;
    due = std::nullopt;  // Readings differ on announcing a move that ends the game.
  }
  return due;
}

Differences PositionChecker::compare_count(int depth, std::string_view text) const {
  const std::optional<std::uint64_t> count = parse_count(text);
  if (!count) return listing(senseless(Request::Perft, text, "a count"));
  if (*count == fast_perft(position_, depth)) return {};
  const std::uint64_t expected = perft(position_, depth);
  if (*count == expected) return {};
  const std::string subject = "perft " + std::to_string(depth) + " is ";
  return listing(Mismatch{Slip::WrongCount, "perft/wrong-count", subject + std::to_string(expected),
                          subject + std::to_string(*count)});
}

Differences PositionChecker::compare_touch(const Step& step, std::string_view text) const {
  const std::optional<std::vector<Move>> listed = read_move_list(text);
  if (!listed) return listing(senseless(Request::Touch, text, "moves like e2e4 and e7e8q"));
  const Obligation obligation = obligation_after_touching(position_, touched_squares(step));
  if (are_same_moves(*listed, obligation.moves)) return {};
  return listing(Mismatch{Slip::WrongText, "touch/article-" + std::string(obligation.article),
                          in_words(obligation.moves), in_words(*listed)});
}

}  // namespace arbiter
