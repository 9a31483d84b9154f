#include "runner/triage/shrink.hpp"

#include <algorithm>

#include "generators/shrinker.hpp"
#include "runner/check/case_checker.hpp"
#include "runner/schedule/prepare.hpp"

namespace arbiter {
namespace {

constexpr int most_tries = 2500;
constexpr int most_rounds = 12;
constexpr std::size_t most_steps_traced = 64;
// About this many of a case's first shrinks take away whole games or steps.
constexpr std::size_t coarse_edits = 40;

class Shrinker {
 public:
  explicit Shrinker(const ShrinkOptions& options)
      : options_(options), preparation_{options.driver.info().capabilities, QuestionDensity::Basic} {}

  Counterexample run(Counterexample example) {
    for (int round = 0; round < most_rounds && has_budget(); ++round) {
      if (std::optional<Counterexample> deeper = follow_perft_down(example)) {
        example = std::move(*deeper);
      } else if (std::optional<Counterexample> basic = find_earlier_mismatch(example)) {
        example = std::move(*basic);
      } else if (!example.is_minimal) {
        example = minimise(std::move(example));
      } else {
        break;
      }
    }
    return example;
  }

 private:
  [[nodiscard]] bool has_budget() const { return tries_ < most_tries && options_.clock.now() < options_.deadline; }

  Exchange ask(const Case& test_case) {
    ++tries_;
    if (options_.needs_fresh_process) options_.driver.stop();
    return std::move(options_.driver.run({&test_case, 1}).front());
  }

  Counterexample minimise(Counterexample example) {
    // After a success the search goes on from the same place, as the tries before it would mostly fail again.
    std::size_t place = 0;
    while (true) {
      const std::size_t began_at = place;
      rc::Seq<rc::Shrinkable<Case>> smaller = rc::seq::drop(place, shrinkable_case(example.test_case).shrinks());
      std::optional<Counterexample> found;
      while (const rc::Maybe<rc::Shrinkable<Case>> next = smaller.next()) {
        if (!has_budget()) return example;
        const Case candidate = next->value();
        found = same_fault(candidate, ask(candidate), example.mismatch);
        if (found) break;
        ++place;
      }
      if (found) {
        // With fewer steps, other ways to shrink open up at the front.
        if (found->test_case.steps.size() < example.test_case.steps.size() && place < coarse_edits) place = 0;
        example = std::move(*found);
      } else if (began_at == 0) {
        example.is_minimal = true;
        return example;
      } else {
        place = 0;
      }
    }
  }

  // A wrong perft count is put down to a move below which the count is wrong too.
  std::optional<Counterexample> follow_perft_down(const Counterexample& example) {
    const int depth = example.test_case.steps.back().perft_depth();
    if (!example.mismatch.is(Defect::WrongCount) || depth < 2) return std::nullopt;
    for (const Move move : legal_moves(game_after(example.test_case)->position())) {
      if (!has_budget()) break;
      Case below = example.test_case;
      below.steps.back() = Step::play(move);
      below.steps.push_back(Step::perft(depth - 1));
      Case asked = prepare(below, preparation_, 0).test_case;
      // Without `play`, each position on the way was set up as a game of its own.
      if (example.mismatch.game <= 1) asked = last_game_of(asked);
      for (const Mismatch& mismatch : check_case(asked, ask(asked)).mismatches)
        if (mismatch.step + 1 == asked.steps.size() && !mismatch.is(Sign::Failure))
          return counterexample_of(asked, mismatch);
    }
    return std::nullopt;
  }

  // Asks the basic questions all along the way, to see where the engine first goes wrong.
  std::optional<Counterexample> find_earlier_mismatch(const Counterexample& example) {
    const std::vector<Step>& steps = example.test_case.steps;
    const Mismatch& wanted = example.mismatch;
    if (wanted.is(Sign::Failure) || steps.size() < 2 || steps.size() > most_steps_traced) return std::nullopt;
    Case thorough;
    for (const Step& step : std::span(steps).first(steps.size() - 1)) {
      thorough.steps.push_back(step);
      if (!is_question(step.request)) thorough.steps.push_back(Step::ask_all());
    }
    // The mark of a move in SAN rests on the position after it.
    const bool looks_ahead = wanted.is(Defect::SanCheckMark) || wanted.is(Defect::ParseRefused);
    if (looks_ahead) thorough.steps.insert(thorough.steps.end(), {Step::play(*wanted.move), Step::ask_all()});

    const Case asked = prepare(thorough, preparation_, 0).test_case;
    for (const Mismatch& basic : check_case(asked, ask(asked)).mismatches) {
      Mismatch later = wanted;
      // Without `play`, the position after the move is a new game.
      if (looks_ahead && basic.changes > wanted.changes) {
        later.changes = basic.changes;
        later.game = basic.game;
      }
      const bool is_same_question = basic.changes == later.changes && basic.request == wanted.request;
      if (is_same_question && basic.fault == wanted.fault) break;
      if (!is_same_question && !basic.is(Sign::Failure) && explains(basic, later))
        return counterexample_of(asked, basic);
    }
    return std::nullopt;
  }

  const ShrinkOptions& options_;
  Preparation preparation_;
  int tries_ = 0;
};

}  // namespace

std::optional<Counterexample> same_fault(const Case& test_case, const Exchange& exchange, const Mismatch& wanted) {
  const std::vector<Mismatch> mismatches = check_case(test_case, exchange).mismatches;
  const bool may_come_earlier = wanted.is(Sign::Failure) || wanted.request == Request::Play;
  for (const Mismatch& mismatch : mismatches) {
    const bool is_last = mismatch.step + 1 == test_case.steps.size();
    // What seemed a stop at a claimable draw may prove to be an error that has nothing to do with one.
    // Where moves were sent together, the one refused may have come before the draw.
    const bool is_same_step = is_last || (wanted.request == Request::Play && mismatch.request == Request::Play);
    const bool is_same =
        mismatch.fault == wanted.fault || (wanted.is(Sign::StopsEarly) && is_same_step && !mismatch.is(Sign::Failure));
    // Only a replay tells which of a row of moves was refused.
    const bool places_refusal = wanted.request == Request::Play && wanted.inferred &&
                                mismatch.request == Request::Play && !mismatch.is(Sign::Failure) &&
                                !exchange.transcript.empty();
    if ((!is_same && !places_refusal) || (!is_last && !may_come_earlier)) continue;
    // With requests sent ahead, replies are lost with the process, and the step to blame may lie later.
    if (mismatch.is(Sign::Failure) && exchange.transcript.empty()) return Counterexample{test_case, wanted};
    return counterexample_of(test_case, mismatch);
  }
  return std::nullopt;
}

Counterexample shrink(Counterexample example, const ShrinkOptions& options) {
  return Shrinker(options).run(std::move(example));
}

}  // namespace arbiter
