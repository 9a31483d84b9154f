#include "runner/triage/shrink.hpp"

#include <algorithm>

#include "generators/shrinker.hpp"
#include "runner/check/case_checker.hpp"
#include "runner/schedule/prepare.hpp"

namespace arbiter {
namespace {

constexpr int most_tries = 2500;

class Shrinker {
 public:
  explicit Shrinker(const ShrinkOptions& reduction)
      : settings_(reduction), preparation_{reduction.driver.info().capabilities, QuestionDensity::Basic} {}

  Counterexample reduce(Counterexample example) {
    for (int round = 0; round < 12 && has_budget(); ++round) {
      if (std::optional<Counterexample> deeper = walk_down(example)) {
        example = std::move(*deeper);
      } else if (std::optional<Counterexample> basic = trace(example)) {
        example = std::move(*basic);
      } else if (!example.is_minimal) {
        example = shrink(std::move(example));
      } else {
        break;
      }
    }
    return example;
  }

 private:
  [[nodiscard]] bool has_budget() const {
    return tries_ < most_tries && std::chrono::steady_clock::now() < settings_.deadline;
  }

  Exchange ask(const Case& test_case) {
    ++tries_;
    if (settings_.needs_fresh_process) settings_.driver.stop();
    return std::move(settings_.driver.run({&test_case, 1}).front());
  }

  Counterexample shrink(Counterexample example) {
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
        if (found->test_case.steps.size() < example.test_case.steps.size() && place < 40) place = 0;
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
  std::optional<Counterexample> walk_down(const Counterexample& example) {
    const int depth = example.test_case.steps.back().depth;
    if (example.mismatch.slip != Slip::WrongCount || depth < 2) return std::nullopt;
    for (const Move move : legal_moves(Line(example.test_case).position())) {
      if (!has_budget()) break;
      Case below = example.test_case;
      below.steps.back() = Step::play(move);
      below.steps.push_back(Step::perft(depth - 1));
      Case asked = prepare(below, preparation_, 0).test_case;
      // Without `play`, each position on the way was set up as a game of its own.
      if (example.mismatch.game <= 1) asked = last_game_of(asked);
      for (const Mismatch& mismatch : check_case(asked, ask(asked)).mismatches)
        if (mismatch.step + 1 == asked.steps.size() && mismatch.slip != Slip::EngineFailure)
          return counterexample_of(asked, mismatch);
    }
    return std::nullopt;
  }

  // Asks the basic questions all along the way, to see where the engine first goes wrong.
  std::optional<Counterexample> trace(const Counterexample& example) {
    const std::vector<Step>& steps = example.test_case.steps;
    const Mismatch& fault = example.mismatch;
    if (fault.slip == Slip::EngineFailure || steps.size() < 2 || steps.size() > 64) return std::nullopt;
    Case probe;
    for (const Step& step : std::span(steps).first(steps.size() - 1)) {
      probe.steps.push_back(step);
      if (!is_question(step.request)) probe.steps.push_back(Step::ask_all());
    }
    // The mark of a move in SAN rests on the position after it.
    const bool looks_ahead = fault.kind == "san/check-mark" || fault.kind == "parse/refused";
    if (looks_ahead) probe.steps.insert(probe.steps.end(), {Step::play(*fault.move), Step::ask_all()});

    const Case asked = prepare(probe, preparation_, 0).test_case;
    for (const Mismatch& basic : check_case(asked, ask(asked)).mismatches) {
      Mismatch later = fault;
      // Without `play`, the position after the move is a new game.
      if (looks_ahead && basic.position_index > fault.position_index) {
        later.position_index = basic.position_index;
        later.game = basic.game;
      }
      const bool is_same_question = basic.position_index == later.position_index && basic.request == fault.request;
      if (is_same_question && basic.kind == fault.kind) break;
      if (!is_same_question && basic.slip != Slip::EngineFailure && explains(basic, later))
        return counterexample_of(asked, basic);
    }
    return std::nullopt;
  }

  const ShrinkOptions& settings_;
  Preparation preparation_;
  int tries_ = 0;
};

}  // namespace

std::optional<Counterexample> same_fault(const Case& test_case, const Exchange& exchange, const Mismatch& fault) {
  const std::vector<Mismatch> mismatches = check_case(test_case, exchange).mismatches;
  const bool may_come_earlier = fault.slip == Slip::EngineFailure || fault.request == Request::Play;
  for (const Mismatch& mismatch : mismatches) {
    const bool is_last = mismatch.step + 1 == test_case.steps.size();
    // What seemed a stop at a claimable draw may prove to be an error that has nothing to do with one.
    // Where moves were sent together, the one refused may have come before the draw.
    const bool is_same_step = is_last || (fault.request == Request::Play && mismatch.request == Request::Play);
    const bool is_same = mismatch.kind == fault.kind ||
                         (fault.slip == Slip::StopsEarly && is_same_step && mismatch.slip != Slip::EngineFailure);
    // Only a replay tells which of a row of moves was refused.
    const bool places_refusal = fault.request == Request::Play && fault.probed && mismatch.request == Request::Play &&
                                mismatch.slip != Slip::EngineFailure && !exchange.transcript.empty();
    if ((!is_same && !places_refusal) || (!is_last && !may_come_earlier)) continue;
    // With requests sent ahead, replies are lost with the process, and the step to blame may lie later.
    if (mismatch.slip == Slip::EngineFailure && exchange.transcript.empty()) return Counterexample{test_case, fault};
    return counterexample_of(test_case, mismatch);
  }
  return std::nullopt;
}

Counterexample reduce(Counterexample example, const ShrinkOptions& reduction) {
  return Shrinker(reduction).reduce(std::move(example));
}

}  // namespace arbiter
