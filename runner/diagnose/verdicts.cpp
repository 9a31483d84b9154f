// What a wrong yes or no about check, mate or a draw says about the rules.
#include <algorithm>
#include <arbiter/internal/phrases.hpp>

#include "runner/check/position_checker.hpp"
#include "runner/diagnose/diagnosis.hpp"
#include "search/can_mate.hpp"

namespace arbiter {
namespace {

Reading read_check_or_mate(const Position& position, Request request, const Mismatch& mismatch) {
  const Square king = position.board.king(position.to_move);
  const std::vector<Square> checkers = attackers(position.board, king, opponent(position.to_move));
  Reading reading{mismatch.kind, "3.9.1", "check", "Nothing attacks " + the_piece(position.board, king)};
  if (!checkers.empty())
    reading.explanation =
        capitalised(the_piece(position.board, king)) + " is in check from " + the_pieces(position.board, checkers);
  for (const Square from : checkers) reading.attacks.push_back({from, king});
  if (request == Request::Check) {
    reading.explanation += ".";
    reading.cause = checkers.empty() ? "missing-moves" : "king-safety";
    return reading;
  }

  const std::vector<Move> legal = legal_moves(position);
  const std::string player = the_player(position.to_move);
  reading.cause = "mate";
  reading.article = request == Request::Checkmate ? "5.1.1" : "5.2.1";
  if (!legal.empty()) {
    reading.explanation +=
        ", and " + player + " can play " + to_san(position, legal.front()) + ", so the game goes on.";
    return reading;
  }
  reading.explanation +=
      ", and " + player + " has no legal move: that is " + (checkers.empty() ? "stalemate, a draw." : "checkmate.");
  if (request == Request::Checkmate && checkers.empty()) reading.article = "5.2.1";
  if (request == Request::Checkmate && !checkers.empty() && position.halfmove_clock >= 100) {
    reading.article = position.halfmove_clock >= 150 ? "9.6.2" : "5.1.1";
    reading.explanation += " Mate counts, however many moves have passed.";
  }
  return reading;
}

Reading read_dead_position(const Position& position, const Step& step, const Mismatch& mismatch) {
  const auto shown = [&](const std::vector<Move>& line) {
    return line.empty() ? std::string("mate stands on the board.") : in_san(position, line) + ".";
  };
  if (step.request != Request::CanMate) {
    if (is_dead_by_material(position))
      return {mismatch.kind, "5.2.2", "dead", "No mate can be built from this material, so the game is drawn."};
    return {mismatch.kind, "5.2.2", "dead",
            "The position is not dead, as mate is possible: " +
                shown(line_to_mate(position).value_or(std::vector<Move>()))};
  }
  const MateVerdict verdict = can_mate(position, step.side, mate_budget::quick);
  if (verdict.answer == CanMate::Yes)
    return {mismatch.kind,
            "6.9",
            "dead",
            the_player(step.side) + " can mate, if the opponent helps: " + shown(verdict.line),
            {"insufficient/wrongly-called"}};
  return {mismatch.kind,
          line_to_mate(position) ? "6.9" : "5.2.2",
          "dead",
          "No series of legal moves ends in mate by " + the_player(step.side) +
              " (proof: " + std::string(name(verdict.proof)) + ").",
          {"insufficient/missed"}};
}

using Likeness = bool (*)(const Position&, const Position&);

// Would the answer be yes, if positions were the same whenever they are alike in this way?
bool repeats_if(Likeness alike, const Line& line, Request request) {
  const auto count = [&](const Position& position) {
    return std::ranges::count_if(line.history(), [&](const Position& earlier) { return alike(earlier, position); });
  };
  if (count(line.position()) >= (request == Request::Fivefold ? 5 : 3)) return true;
  return request == Request::Claimable && std::ranges::any_of(legal_moves(line.position()), [&](Move move) {
           return count(play(line.position(), move)) >= 2;
         });
}

bool same_board(const Position& a, const Position& b) { return a.board == b.board; }
bool same_board_and_turn(const Position& a, const Position& b) { return same_board(a, b) && a.to_move == b.to_move; }
bool same_but_en_passant(const Position& a, const Position& b) {
  return same_board_and_turn(a, b) && a.castling == b.castling;
}
bool same_with_any_target(const Position& a, const Position& b) {
  return same_but_en_passant(a, b) && a.en_passant_target == b.en_passant_target;
}

std::string times(int count) { return count == 1 ? "once" : count == 2 ? "twice" : std::to_string(count) + " times"; }

Reading read_missed_repetition(const Line& line, Request request, const Mismatch& mismatch) {
  const Position& position = line.position();
  const int count = occurrences(line.history());
  Reading reading{mismatch.kind, request == Request::Fivefold ? "9.6.1" : "9.2", "repetition",
                  "This position has occurred " + times(count) + "."};
  if (request == Request::Claimable && count < 3) {
    const std::vector<Move> legal = legal_moves(position);
    const Move move =
        *std::ranges::find_if(legal, [&](Move each) { return may_claim(line.history(), Claim::Threefold, each); });
    reading.id = "claimable/announced-repetition-missed";
    reading.article = "9.2.1";
    reading.explanation = the_player(position.to_move) + " may claim by announcing " + to_san(position, move) +
                          ", which brings a position about for the third time.";
  }
  if (line.start().castling != position.castling && reading.article == "9.2") {
    reading.article = "9.2.3.2";
    reading.explanation += " A castling right was lost on the way, but before the first of those times.";
  }
  if (!repeats_if(same_with_any_target, line, request)) {
    reading.id = "repetition/counts-unusable-en-passant";
    reading.article = "9.2.3.1";
    reading.explanation +=
        " The first time came just after a double step, but no en passant capture was legal then, so it is the same "
        "position.";
  }
  return reading;
}

Reading read_false_repetition(const Line& line, Request request, const Mismatch& mismatch) {
  const std::string count = "This position has occurred only " + times(occurrences(line.history())) + ".";
  const auto differing = [&](std::string id, std::string article, const std::string& how) {
    return Reading{"repetition/" + std::move(id), std::move(article), "repetition",
                   count + " The same board stood earlier " + how};
  };
  if (repeats_if(same_but_en_passant, line, request))
    return differing("ignores-en-passant", "9.2.3.1",
                     "with a legal en passant capture, which made it another position.");
  if (repeats_if(same_board_and_turn, line, request))
    return differing("ignores-castling-rights", "9.2.3.2",
                     "with a castling right that has since been lost, which made it another position.");
  if (repeats_if(same_board, line, request))
    return differing("ignores-turn", "9.2.3", "with the other player to move, which made it another position.");
  if (request == Request::Fivefold) return {mismatch.kind, "9.6.1", "repetition", count};
  for (std::size_t plies = 1; plies < line.history().size(); ++plies)
    if (occurrences(line.history().first(plies)) >= 3)
      return {"repetition/outlasts-position", "9.2.2", "repetition",
              count + " An earlier one occurred three times, but the right to claim that has passed."};
  return {mismatch.kind, "9.2", "repetition", count};
}

Reading read_move_count(const Position& position, Request request, const Mismatch& mismatch) {
  const int clock = position.halfmove_clock;
  const bool automatic = request == Request::SeventyFive;
  Reading reading{mismatch.kind, automatic ? "9.6.2" : "9.3", "clock",
                  std::to_string(clock) + " half-moves have passed with no capture or pawn move"};
  if (is_checkmate(position)) {
    reading.id = std::string(name(request)) + "/overrides-mate";
    reading.article = automatic ? "9.6.2" : "5.1.1";
    reading.explanation += ", but " + the_player(position.to_move) + " is checkmated, and that ended the game first.";
  } else if (request == Request::Claimable && (clock == 99 || clock == 98)) {
    const bool missed = mismatch.slip == Slip::FalseNo;
    reading.id = missed ? "claimable/announced-fiftieth-missed" : "claimable/announced-fiftieth-wrongly-called";
    reading.article = "9.3.1";
    reading.explanation += missed ? ", so a draw may be claimed by announcing a move that is neither."
                                  : ", and no legal move would make it 100.";
  } else {
    reading.explanation += automatic ? ". The game ends at 150." : ". A draw may be claimed from 100 on.";
  }
  if (request != Request::Fifty)
    reading.follows_from = {"fifty/missed", "fifty/wrongly-called", "clock/not-reset", "clock/wrongly-reset"};
  if (request == Request::Claimable) reading.follows_from.emplace_back("fifty/overrides-mate");
  // A wrong count shows in every answer that reads it. Each threshold can also be wrong by itself.
  if (automatic && clock >= 149) reading.follows_from.clear();
  return reading;
}

}  // namespace

Reading read_verdict(const Line& line, const Step& step, const Mismatch& mismatch) {
  const Position& position = line.position();
  using enum Request;
  const Request request = step.request;
  if (mismatch.slip == Slip::StopsEarly) {
    const bool repeated = mismatch.kind.starts_with("repetition");
    return {mismatch.kind, repeated ? "9.2" : "9.3", "unclaimed-draw",
            std::string(repeated ? "A third occurrence lets" : "Fifty moves let") +
                " a player claim a draw, but the game goes on until one does. Chess servers often end it at once, as "
                "this engine does."};
  }
  if (request == Check || request == Checkmate || request == Stalemate)
    return read_check_or_mate(position, request, mismatch);

  const bool has_history = line.moves().size() >= 3;
  if (request == Insufficient || request == CanMate ||
      (request == Drawn && !has_history && position.halfmove_clock < 40))
    return read_dead_position(position, step, mismatch);
  const bool missed = mismatch.slip == Slip::FalseNo;
  const bool by_repetition = missed ? position.halfmove_clock < 99 || repeats_if(is_same_position, line, request)
                                    : position.halfmove_clock < (has_history ? 98 : 40) && !is_checkmate(position);
  if (request == Fifty || request == SeventyFive || (request != Threefold && request != Fivefold && !by_repetition))
    return read_move_count(position, request, mismatch);
  Reading reading =
      missed ? read_missed_repetition(line, request, mismatch) : read_false_repetition(line, request, mismatch);
  if (request != Threefold && !reading.id.starts_with("repetition/"))
    reading.follows_from = {missed ? "threefold/missed" : "threefold/wrongly-called"};
  return reading;
}

}  // namespace arbiter
