#include "runner/triage/triage.hpp"

#include <algorithm>

#include "runner/diagnose/diagnosis.hpp"
#include "runner/triage/shrink.hpp"

namespace arbiter {
namespace {

struct ConfirmedFailure {
  Counterexample example;
  Exchange exchange;
};

class Triage {
 public:
  Triage(const UnconfirmedFailure& suspect, const TriageContext& context)
      : suspect_(suspect), context_(context), is_hang_(suspect.example.mismatch.kind == "engine/hang") {}

  std::optional<Finding> run() {
    std::optional<ConfirmedFailure> confirmed = confirm();
    if (!confirmed) return std::nullopt;
    const bool is_leak =
        confirmed->example.mismatch.game > 1 && confirmed->example.mismatch.slip != Slip::EngineFailure;
    std::optional<ConfirmedFailure> witness = reduced(*confirmed, is_leak);
    // Earlier tries in the same process may have had a part in what shrinking saw.
    if (!witness && !is_leak && !is_hang_) witness = reduced(*confirmed, true);
    if (!witness)
      witness = is_hang_ ? replay(confirmed->example.test_case, confirmed->example.mismatch, context_.timeouts.full)
                         : confirmed;
    if (!witness) return std::nullopt;

    Finding finding = diagnose(witness->example, context_.driver.info().capabilities);
    finding.transcript = std::move(witness->exchange.transcript);
    const Slip slip = witness->example.mismatch.slip;
    if (slip == Slip::EngineFailure || slip == Slip::Senseless) finding.log = std::move(witness->exchange.log);
    return finding;
  }

 private:
  [[nodiscard]] std::chrono::milliseconds while_searching() const {
    return is_hang_ ? context_.timeouts.brief : context_.timeouts.full;
  }

  std::optional<ConfirmedFailure> replay(const Case& test_case, const Mismatch& fault,
                                         std::chrono::milliseconds timeout) {
    context_.driver.set_timeout(timeout);
    Exchange exchange = context_.driver.replay(test_case);
    std::optional<Counterexample> example = same_fault(test_case, exchange, fault);
    if (!example) return std::nullopt;
    // A transcript ends with the request that draws the wrong reply.
    if (example->test_case.steps.size() < test_case.steps.size() && fault.slip != Slip::EngineFailure)
      return replay(example->test_case, example->mismatch, timeout);
    return ConfirmedFailure{std::move(*example), std::move(exchange)};
  }

  // Alone if it can be, else with as few of the cases before it as it needs.
  std::optional<ConfirmedFailure> confirm() {
    const Case& whole = suspect_.example.test_case;
    const Mismatch& fault = suspect_.example.mismatch;
    Case alone = fault.slip == Slip::EngineFailure ? whole : last_game_of(whole);
    if (fault.probed) {
      // One probe must not be able to spoil another.
      const Step last = alone.steps.back();
      alone.steps.pop_back();
      std::erase_if(alone.steps, [](const Step& step) { return step.request == Request::Legal; });
      alone.steps.push_back(last);
      if (auto witness = replay(alone, fault, while_searching())) return witness;
      const bool may_be_a_stop = Line(alone).position().halfmove_clock >= 8;
      return may_be_a_stop ? replay(last_game_of(whole), fault, while_searching()) : std::nullopt;
    }
    if (auto witness = replay(alone, fault, while_searching())) return witness;
    if (alone != whole)
      if (auto witness = replay(whole, fault, while_searching())) return witness;
    for (std::size_t count = 1; count < 8 * suspect_.earlier.size(); count *= 8) {
      if (count > 1 && std::chrono::steady_clock::now() > context_.stop_shrinking) break;
      if (auto witness = replay(after_earlier_cases(count), fault, while_searching())) return witness;
    }
    return std::nullopt;
  }

  [[nodiscard]] Case after_earlier_cases(std::size_t count) const {
    Case joined;
    const auto append = [&](const Case& part) {
      joined.steps.insert(joined.steps.end(), part.steps.begin(), part.steps.end());
    };
    for (const std::uint64_t order : std::span(suspect_.earlier).last(std::min(count, suspect_.earlier.size())))
      append(context_.recall(order));
    append(suspect_.example.test_case);
    return joined;
  }

  std::optional<ConfirmedFailure> reduced(const ConfirmedFailure& confirmed, bool needs_fresh_process) {
    context_.driver.stop();
    context_.driver.set_timeout(while_searching());
    const Counterexample small =
        reduce(confirmed.example, {context_.driver, context_.stop_shrinking, needs_fresh_process});
    const bool is_unchanged = small.test_case == confirmed.example.test_case && !is_hang_;
    std::optional<ConfirmedFailure> witness =
        is_unchanged ? confirmed : replay(small.test_case, small.mismatch, context_.timeouts.full);
    if (witness) witness->example.is_minimal = small.is_minimal;
    return witness;
  }

  const UnconfirmedFailure& suspect_;
  const TriageContext& context_;
  bool is_hang_;
};

}  // namespace

std::optional<Finding> triage(const UnconfirmedFailure& suspect, const TriageContext& context) {
  return Triage(suspect, context).run();
}

std::optional<Finding> unrepeated_finding(const UnconfirmedFailure& suspect, const EngineInfo& engine) {
  const Mismatch& mismatch = suspect.example.mismatch;
  if (mismatch.probed || suspect.was_hurried) return std::nullopt;
  Counterexample alone = counterexample_of(suspect.example.test_case, mismatch);
  alone.test_case = last_game_of(alone.test_case);
  alone.mismatch.game = 1;
  Finding finding = diagnose(alone, engine.capabilities);
  if (mismatch.slip != Slip::EngineFailure) {
    finding.id = "engine/not-repeatable";
    finding.cause = "not-repeatable";
    finding.follows_from = {"leak"};
  }
  finding.explanation =
      "Seen in the run, but a fresh process did not do it again: look for uninitialised memory, a race, or state left "
      "by earlier games. " +
      finding.explanation;
  if (engine.is_pipelined) {
    finding.severity = Severity::Note;
    finding.explanation +=
        " It was sent commands ahead, which UCI does not provide for, so this is not held against it.";
  }
  finding.transcript = to_lines(finding.test_case);
  finding.log = suspect.log;
  finding.repeats = false;
  return finding;
}

}  // namespace arbiter
