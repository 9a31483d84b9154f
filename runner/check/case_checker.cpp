#include "runner/check/case_checker.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace arbiter {
namespace {

Mismatch failure_mismatch(const EngineFailure& failure) {
  constexpr std::array kinds_of_breakdown{"engine/crash", "engine/hang", "engine/garbage"};
  return {Slip::EngineFailure, kinds_of_breakdown.at(static_cast<std::size_t>(failure.kind)), "a reply",
          printable(failure.detail, 200)};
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

class CaseChecker {
 public:
  explicit CaseChecker(RunStats* stats) : stats_(stats) {}

  Outcome judge(const Step& step, const Reply& reply, Differences& found) {
    if (starts_game(step.request)) in_step_ = true;
    if (!in_step_) return Outcome::Unseen;
    if (starts_game(step.request) || !is_question(step.request)) return judge_change(step, reply, found);

    if (!checker_) checker_.emplace(line_.history());
    const Outcome outcome = checker_->judge(step, reply, found);
    if (stats_ != nullptr) stats_->count_answer(line_, step, reply, outcome, checker_->legal());
    return outcome;
  }

 private:
  Outcome judge_change(const Step& step, const Reply& reply, Differences& found) {
    const bool refused = reply.kind == Reply::Kind::Refusal;
    Outcome outcome = Outcome::Right;
    if (reply.kind == Reply::Kind::Unobserved) {
      outcome = Outcome::Unseen;
    } else if (step.request == Request::Play && refused) {
      if (!checker_) checker_.emplace(line_.history());
      outcome = checker_->judge(step, reply, found);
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
    checker_.reset();
    line_.follow(step);
    if (stats_ != nullptr) stats_->count_change(step, outcome);
    return outcome;
  }

  RunStats* stats_;
  Line line_;
  std::optional<PositionChecker> checker_;
  bool in_step_ = false;
};

}  // namespace

CaseCheck check_case(const Case& test_case, const Exchange& exchange, RunStats* stats) {
  CaseCheck result;
  result.outcomes.assign(test_case.steps.size(), Outcome::Unseen);
  CaseChecker checker(stats);
  std::size_t game = 0;
  std::size_t position_index = 0;
  for (std::size_t i = 0; i < test_case.steps.size() && i <= exchange.replies.size(); ++i) {
    const Step& step = test_case.steps[i];
    const std::size_t before = result.mismatches.size();
    if (i < exchange.replies.size()) {
      result.outcomes[i] = checker.judge(step, exchange.replies[i], result.mismatches);
    } else if (exchange.failure) {
      result.mismatches.push_back(failure_mismatch(*exchange.failure));
      result.outcomes[i] = Outcome::Wrong;
    }
    if (starts_game(step.request)) ++game;
    for (Mismatch& mismatch : std::span(result.mismatches).subspan(before)) {
      mismatch.request = step.request;
      mismatch.step = i;
      mismatch.game = game;
      mismatch.position_index = position_index;
      // Moves in a row may have gone in one request, and then the one that was refused is not known.
      const bool may_be_joined = mismatch.slip == Slip::Refused && step.request == Request::Play &&
                                 test_case.steps[i - 1].request == Request::Play;
      mismatch.probed = may_be_joined || (i < exchange.replies.size() && exchange.replies[i].probed);
    }
    if (!is_question(step.request)) ++position_index;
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
