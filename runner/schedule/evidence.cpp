#include "runner/schedule/evidence.hpp"

#include <algorithm>

#include "model/move_kinds.hpp"
#include "search/perft.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t suspects_per_symptom = 3;
constexpr int most_restarts = 400;
constexpr auto most_time_lost = 15s;
// Any engine counts this many leaves in the time of one reply.
constexpr std::uint64_t few_leaves = 3'000;

}  // namespace

std::string symptom_of(const Case& test_case, const Mismatch& mismatch) {
  if (mismatch.slip == Slip::EngineFailure)
    return mismatch.kind == "engine/crash" ? mismatch.kind + " " + std::string(name(mismatch.request)) : mismatch.kind;
  std::string symptom = std::string(name(mismatch.request)) + " " + mismatch.kind;
  Line line;
  bool undid = false;
  for (const Step& step : std::span(test_case.steps).first(mismatch.step + 1)) {
    undid = step.request == Request::Undo || (undid && step.request != Request::Position);
    line.follow(step);
  }
  if (line.empty() || mismatch.slip == Slip::Senseless || mismatch.slip == Slip::StopsEarly) return symptom;
  if (line.position().variant == Variant::Chess960) symptom += " chess960";
  if (undid) return symptom + " undo";
  if (line.moves().empty()) return symptom;
  symptom += " play";
  // Two faults can give the same wrong reply. These marks keep the commonest pairs apart.
  const Position& before = line.history()[line.moves().size() - 1];
  if ((mismatch.is_about_the_fen() || mismatch.request == Request::Play) && is_special(before, line.moves().back()))
    symptom += " " + topic_of(before, line.moves().back());
  if (mismatch.request == Request::Threefold) {
    for (const Position& earlier : line.history()) {
      if (earlier.board != line.position().board) continue;
      if (earlier.en_passant_target) return symptom + " en-passant";
      if (earlier.castling != line.position().castling) return symptom + " castling";
    }
  }
  return symptom;
}

bool UnconfirmedFailures::wants(const std::string& symptom, std::uint64_t order) const {
  const std::scoped_lock lock(mutex_);
  if (taken_.contains(symptom)) return false;
  const auto found = waiting_.find(symptom);
  return found == waiting_.end() || found->second.size() < suspects_per_symptom || order < found->second.back().order;
}

void UnconfirmedFailures::add(const std::string& symptom, UnconfirmedFailure suspect) {
  const std::scoped_lock lock(mutex_);
  std::vector<UnconfirmedFailure>& known = waiting_[symptom];
  known.insert(std::ranges::upper_bound(known, suspect.order, {}, &UnconfirmedFailure::order), std::move(suspect));
  if (known.size() > suspects_per_symptom) known.pop_back();
}

std::size_t UnconfirmedFailures::symptoms() const {
  const std::scoped_lock lock(mutex_);
  return waiting_.size() + taken_.size();
}

bool UnconfirmedFailures::has_waiting() const {
  const std::scoped_lock lock(mutex_);
  return !waiting_.empty();
}

UnconfirmedFailures::BySymptom UnconfirmedFailures::take() {
  const std::scoped_lock lock(mutex_);
  for (const auto& entry : waiting_) taken_.insert(entry.first);
  return std::exchange(waiting_, {});
}

void ScenarioResults::record(std::size_t scenario, const Prepared& prepared, const CaseCheck& check_case) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[scenario];
  entry.unseen = entry.unseen || prepared.lacks_capability;
  const std::vector<Mismatch> causes = first_causes(check_case.mismatches);
  for (const std::size_t step : prepared.own_questions) {
    const Outcome outcome = check_case.outcomes[step];
    entry.answered = entry.answered || outcome == Outcome::Right || outcome == Outcome::Wrong;
    entry.unseen = entry.unseen || outcome == Outcome::Unseen || outcome == Outcome::Wrong;
    for (const Mismatch& mismatch : check_case.mismatches) {
      if (mismatch.step != step) continue;
      for (const Mismatch& cause : causes)
        if (cause.kind == mismatch.kind || explains(cause, mismatch))
          entry.symptoms.push_back(symptom_of(prepared.test_case, cause));
    }
  }
}

Status ScenarioResults::status(std::size_t index, const Scenario& scenario,
                               const std::function<bool(const std::string&)>& confirmed) const {
  const Entry& entry = entries_[index];
  if (std::ranges::any_of(entry.symptoms, confirmed)) return Status::Fail;
  if (!entry.answered) return Status::Untested;
  // No request puts a resignation or a flag fall to an engine.
  const bool has_event =
      std::ranges::any_of(scenario.stages, [](const Stage& stage) { return stage.event.has_value(); });
  return entry.unseen || has_event ? Status::Partial : Status::Pass;
}

void RestartBudget::note_pace(std::chrono::steady_clock::duration time, std::size_t steps) {
  const std::scoped_lock lock(mutex_);
  time_asking_ += time;
  steps_asked_ += steps;
}

void RestartBudget::note_restart(std::chrono::steady_clock::duration time_lost) {
  const std::scoped_lock lock(mutex_);
  ++restarts_;
  time_lost_ += time_lost / workers_;
}

bool RestartBudget::blames(const Case& test_case, const Mismatch& failure, bool has_repeated) {
  const bool hung = failure.kind == "engine/hang";
  const Step& step = test_case.steps[failure.step];
  std::uint64_t leaves = 0;
  if (hung && step.request == Request::Perft)
    leaves = fast_perft(Line(counterexample_of(test_case, failure).test_case).position(), step.depth);

  const std::scoped_lock lock(mutex_);
  if (leaves > few_leaves) {
    most_perft_leaves_ = std::min(most_perft_leaves_, std::max(leaves / 16, few_leaves));
    // The wait and its replay were our doing.
    time_lost_ -= std::min<std::chrono::steady_clock::duration>(time_lost_, 2 * timeout_ / workers_);
    return false;
  }
  const bool is_search = hung && step.request == Request::CanMate;
  const auto index = static_cast<std::size_t>(step.request);
  strikes_.at(index) += is_search ? 40 : hung ? 10 : 1;
  const bool can_do_without = step.request != Request::Position && step.request != Request::Moves;
  if (strikes_.at(index) >= 40 && can_do_without) {
    capabilities_.remove(step.request);
    lost_[index] = true;
  }
  has_hung_ = has_hung_ || (hung && !is_search && has_repeated);
  return !is_search;
}

Preparation RestartBudget::preparation(bool against_the_clock) const {
  const std::scoped_lock lock(mutex_);
  Preparation preparation{.capabilities = capabilities_, .most_perft_leaves = most_perft_leaves_};
  if (against_the_clock && time_asking_.count() > 0) {
    // One count must not take a slow engine much of its time. A leaf costs it less than a reply does.
    const double replies_a_second =
        static_cast<double>(steps_asked_) / std::chrono::duration<double>(time_asking_).count();
    preparation.most_perft_leaves =
        std::clamp(static_cast<std::uint64_t>(2 * replies_a_second), few_leaves, most_perft_leaves_);
  }
  return preparation;
}

Timeouts RestartBudget::timeouts() const {
  const std::scoped_lock lock(mutex_);
  const auto usual = std::chrono::duration_cast<std::chrono::milliseconds>(
      30 * time_asking_ / std::max<std::int64_t>(static_cast<std::int64_t>(steps_asked_), 1));
  return {timeout_, std::min(timeout_, std::max<std::chrono::milliseconds>(usual, 250ms))};
}

bool RestartBudget::is_hurried() const {
  const std::scoped_lock lock(mutex_);
  return has_hung_;
}

std::string RestartBudget::exhausted() const {
  const std::scoped_lock lock(mutex_);
  if (restarts_ >= most_restarts) return "the engine had to be restarted " + std::to_string(most_restarts) + " times";
  return time_lost_ >= std::max<std::chrono::milliseconds>(most_time_lost, 3 * timeout_)
             ? "too much time was lost to hangs and restarts"
             : "";
}

std::bitset<request_count> RestartBudget::lost() const {
  const std::scoped_lock lock(mutex_);
  return lost_;
}

}  // namespace arbiter
