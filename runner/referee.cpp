#include "runner/referee.hpp"

#include <algorithm>

#include "model/text.hpp"

namespace arbiter {
namespace {

Mismatch broken_down(const Breakdown& breakdown) {
  constexpr std::array kinds_of_breakdown{"engine/crash", "engine/hang", "engine/garbage"};
  return {Slip::Breakdown, kinds_of_breakdown.at(static_cast<std::size_t>(breakdown.kind)), "a reply",
          printable(breakdown.detail, 200)};
}

// "placement", "kings", "side-to-move"
std::string what_is_wrong_with(const std::string& fen) {
  try {
    parse_fen(fen);
  } catch (const NotationError& error) {
    const std::string cause = error.what();
    const auto mentions = [&](const char* word) { return cause.find(word) != std::string::npos; };
    if (error.article() == "3.10.3")
      return mentions("check") ? "waiting-side-in-check" : mentions("pawn") ? "pawn-on-end-rank" : "wrong-kings";
  }
  return "malformed-fen";
}

class Referee {
 public:
  explicit Referee(Tally* tally) : tally_(tally) {}

  Outcome judge(const Step& step, const Reply& reply, Differences& found) {
    if (starts_game(step.request)) in_step_ = true;
    if (!in_step_) return Outcome::Unseen;
    if (starts_game(step.request) || !is_question(step.request)) return judge_change(step, reply, found);

    if (!station_) station_.emplace(line_.history());
    const Outcome outcome = station_->judge(step, reply, found);
    if (tally_ != nullptr) tally_->count_answer(line_, step, reply, outcome, station_->legal());
    return outcome;
  }

 private:
  Outcome judge_change(const Step& step, const Reply& reply, Differences& found) {
    const bool refused = reply.kind == Reply::Kind::Refusal;
    Outcome outcome = Outcome::Right;
    if (reply.kind == Reply::Kind::Unobserved) {
      outcome = Outcome::Unseen;
    } else if (step.request == Request::Play && refused) {
      if (!station_) station_.emplace(line_.history());
      outcome = station_->judge(step, reply, found);
    } else if (step.request == Request::Validate && !refused) {
      found.push_back(
          {Slip::AcceptsFen, "validate/" + what_is_wrong_with(step.text), "a refusal", "the FEN is accepted"});
      outcome = Outcome::Wrong;
    } else if (step.request != Request::Validate && refused) {
      found.push_back({Slip::Refused, std::string(name(step.request)) + "/refused", "no refusal",
                       "a refusal" + (reply.text.empty() ? "" : ": " + printable(reply.text, 120))});
      outcome = Outcome::Wrong;
    }
    // After that the engine's board is unknown, until it is given a new one.
    in_step_ = outcome == Outcome::Right;
    station_.reset();
    line_.follow(step);
    if (tally_ != nullptr) tally_->count_change(step, outcome);
    return outcome;
  }

  Tally* tally_;
  Line line_;
  std::optional<Station> station_;
  bool in_step_ = false;
};

}  // namespace

Review review(const Case& test_case, const Exchange& exchange, Tally* tally) {
  Review result;
  result.outcomes.assign(test_case.steps.size(), Outcome::Unseen);
  Referee referee(tally);
  std::size_t game = 0;
  std::size_t station = 0;
  for (std::size_t i = 0; i < test_case.steps.size() && i <= exchange.replies.size(); ++i) {
    const Step& step = test_case.steps[i];
    const std::size_t before = result.mismatches.size();
    if (i < exchange.replies.size()) {
      result.outcomes[i] = referee.judge(step, exchange.replies[i], result.mismatches);
    } else if (exchange.breakdown) {
      result.mismatches.push_back(broken_down(*exchange.breakdown));
      result.outcomes[i] = Outcome::Wrong;
    }
    if (starts_game(step.request)) ++game;
    for (Mismatch& mismatch : std::span(result.mismatches).subspan(before)) {
      mismatch.request = step.request;
      mismatch.step = i;
      mismatch.game = game;
      mismatch.station = station;
      // Moves in a row may have gone in one request, and then the one that was refused is not known.
      const bool may_be_joined = mismatch.slip == Slip::Refused && step.request == Request::Play &&
                                 test_case.steps[i - 1].request == Request::Play;
      mismatch.probed = may_be_joined || (i < exchange.replies.size() && exchange.replies[i].probed);
    }
    if (!is_question(step.request)) ++station;
  }
  return result;
}

std::vector<Mismatch> first_causes(const std::vector<Mismatch>& mismatches) {
  std::vector<Mismatch> causes;
  for (const Mismatch& mismatch : mismatches) {
    const auto covers = [&](const Mismatch& cause) { return cause.kind == mismatch.kind || explains(cause, mismatch); };
    if (std::ranges::none_of(causes, covers)) causes.push_back(mismatch);
  }
  return causes;
}

}  // namespace arbiter
