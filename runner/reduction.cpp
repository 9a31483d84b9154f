#include "runner/reduction.hpp"

#include <algorithm>

#include "generators/shrinking.hpp"
#include "runner/prepare.hpp"
#include "runner/referee.hpp"

namespace arbiter {
namespace {

constexpr int most_tries = 2500;

class Reducer {
 public:
  explicit Reducer(const Reduction& reduction)
      : settings_(reduction), preparation_{reduction.driver.info().capabilities, Scrutiny::Basic} {}

  Exhibit reduce(Exhibit exhibit) {
    for (int round = 0; round < 12 && has_budget(); ++round) {
      if (std::optional<Exhibit> deeper = walk_down(exhibit)) {
        exhibit = std::move(*deeper);
      } else if (std::optional<Exhibit> basic = trace(exhibit)) {
        exhibit = std::move(*basic);
      } else if (!exhibit.is_minimal) {
        exhibit = shrink(std::move(exhibit));
      } else {
        break;
      }
    }
    return exhibit;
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

  Exhibit shrink(Exhibit exhibit) {
    // After a success the search goes on from the same place, as the tries before it would mostly fail again.
    std::size_t place = 0;
    while (true) {
      const std::size_t began_at = place;
      rc::Seq<rc::Shrinkable<Case>> smaller = rc::seq::drop(place, shrinkable_case(exhibit.test_case).shrinks());
      std::optional<Exhibit> found;
      while (const rc::Maybe<rc::Shrinkable<Case>> next = smaller.next()) {
        if (!has_budget()) return exhibit;
        const Case candidate = next->value();
        found = same_fault(candidate, ask(candidate), exhibit.mismatch);
        if (found) break;
        ++place;
      }
      if (found) {
        // With fewer steps, other ways to shrink open up at the front.
        if (found->test_case.steps.size() < exhibit.test_case.steps.size() && place < 40) place = 0;
        exhibit = std::move(*found);
      } else if (began_at == 0) {
        exhibit.is_minimal = true;
        return exhibit;
      } else {
        place = 0;
      }
    }
  }

  // A wrong perft count is put down to a move below which the count is wrong too.
  std::optional<Exhibit> walk_down(const Exhibit& exhibit) {
    const int depth = exhibit.test_case.steps.back().depth;
    if (exhibit.mismatch.slip != Slip::WrongCount || depth < 2) return std::nullopt;
    for (const Move move : legal_moves(Line(exhibit.test_case).position())) {
      if (!has_budget()) break;
      Case below = exhibit.test_case;
      below.steps.back() = Step::play(move);
      below.steps.push_back(Step::perft(depth - 1));
      Case asked = prepare(below, preparation_, 0).test_case;
      // Without `play`, each position on the way was set up as a game of its own.
      if (exhibit.mismatch.game <= 1) asked = last_game_of(asked);
      for (const Mismatch& mismatch : review(asked, ask(asked)).mismatches)
        if (mismatch.step + 1 == asked.steps.size() && mismatch.slip != Slip::Breakdown)
          return exhibit_of(asked, mismatch);
    }
    return std::nullopt;
  }

  // Asks the basic questions all along the way, to see where the engine first goes wrong.
  std::optional<Exhibit> trace(const Exhibit& exhibit) {
    const std::vector<Step>& steps = exhibit.test_case.steps;
    const Mismatch& fault = exhibit.mismatch;
    if (fault.slip == Slip::Breakdown || steps.size() < 2 || steps.size() > 64) return std::nullopt;
    Case probe;
    for (const Step& step : std::span(steps).first(steps.size() - 1)) {
      probe.steps.push_back(step);
      if (!is_question(step.request)) probe.steps.push_back(Step::examine());
    }
    // The mark of a move in SAN rests on the position after it.
    const bool looks_ahead = fault.kind == "san/check-mark" || fault.kind == "parse/refused";
    if (looks_ahead) probe.steps.insert(probe.steps.end(), {Step::play(*fault.move), Step::examine()});

    const Case asked = prepare(probe, preparation_, 0).test_case;
    for (const Mismatch& basic : review(asked, ask(asked)).mismatches) {
      Mismatch later = fault;
      // Without `play`, the position after the move is a new game.
      if (looks_ahead && basic.station > fault.station) {
        later.station = basic.station;
        later.game = basic.game;
      }
      const bool is_same_question = basic.station == later.station && basic.request == fault.request;
      if (is_same_question && basic.kind == fault.kind) break;
      if (!is_same_question && basic.slip != Slip::Breakdown && explains(basic, later)) return exhibit_of(asked, basic);
    }
    return std::nullopt;
  }

  const Reduction& settings_;
  Preparation preparation_;
  int tries_ = 0;
};

}  // namespace

std::optional<Exhibit> same_fault(const Case& test_case, const Exchange& exchange, const Mismatch& fault) {
  const std::vector<Mismatch> mismatches = review(test_case, exchange).mismatches;
  const bool may_come_earlier = fault.slip == Slip::Breakdown || fault.request == Request::Play;
  for (const Mismatch& mismatch : mismatches) {
    const bool is_last = mismatch.step + 1 == test_case.steps.size();
    // What seemed a stop at a claimable draw may prove to be an error that has nothing to do with one.
    // Where moves were sent together, the one refused may have come before the draw.
    const bool is_same_step = is_last || (fault.request == Request::Play && mismatch.request == Request::Play);
    const bool is_same = mismatch.kind == fault.kind ||
                         (fault.slip == Slip::StopsEarly && is_same_step && mismatch.slip != Slip::Breakdown);
    // Only a replay tells which of a row of moves was refused.
    const bool places_refusal = fault.request == Request::Play && fault.probed && mismatch.request == Request::Play &&
                                mismatch.slip != Slip::Breakdown && !exchange.transcript.empty();
    if ((!is_same && !places_refusal) || (!is_last && !may_come_earlier)) continue;
    // With requests sent ahead, replies are lost with the process, and the step to blame may lie later.
    if (mismatch.slip == Slip::Breakdown && exchange.transcript.empty()) return Exhibit{test_case, fault};
    return exhibit_of(test_case, mismatch);
  }
  return std::nullopt;
}

Exhibit reduce(Exhibit exhibit, const Reduction& reduction) { return Reducer(reduction).reduce(std::move(exhibit)); }

}  // namespace arbiter
