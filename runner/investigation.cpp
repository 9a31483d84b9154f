#include "runner/investigation.hpp"

#include <algorithm>

#include "runner/diagnosis.hpp"
#include "runner/reduction.hpp"

namespace arbiter {
namespace {

struct Witness {
  Exhibit exhibit;
  Exchange exchange;
};

class Investigation {
 public:
  Investigation(const Suspect& suspect, const Inquiry& inquiry)
      : suspect_(suspect), inquiry_(inquiry), is_hang_(suspect.exhibit.mismatch.kind == "engine/hang") {}

  std::optional<Finding> run() {
    std::optional<Witness> confirmed = confirm();
    if (!confirmed) return std::nullopt;
    const bool is_leak = confirmed->exhibit.mismatch.game > 1 && confirmed->exhibit.mismatch.slip != Slip::Breakdown;
    std::optional<Witness> witness = reduced(*confirmed, is_leak);
    // Earlier tries in the same process may have had a part in what shrinking saw.
    if (!witness && !is_leak && !is_hang_) witness = reduced(*confirmed, true);
    if (!witness)
      witness = is_hang_ ? replay(confirmed->exhibit.test_case, confirmed->exhibit.mismatch, inquiry_.patience.full)
                         : confirmed;
    if (!witness) return std::nullopt;

    Finding finding = diagnose(witness->exhibit, inquiry_.driver.info().capabilities);
    finding.transcript = std::move(witness->exchange.transcript);
    const Slip slip = witness->exhibit.mismatch.slip;
    if (slip == Slip::Breakdown || slip == Slip::Senseless) finding.log = std::move(witness->exchange.log);
    return finding;
  }

 private:
  [[nodiscard]] std::chrono::milliseconds while_searching() const {
    return is_hang_ ? inquiry_.patience.brief : inquiry_.patience.full;
  }

  std::optional<Witness> replay(const Case& test_case, const Mismatch& fault, std::chrono::milliseconds timeout) {
    inquiry_.driver.set_timeout(timeout);
    Exchange exchange = inquiry_.driver.replay(test_case);
    std::optional<Exhibit> exhibit = same_fault(test_case, exchange, fault);
    if (!exhibit) return std::nullopt;
    // A transcript ends with the request that draws the wrong reply.
    if (exhibit->test_case.steps.size() < test_case.steps.size() && fault.slip != Slip::Breakdown)
      return replay(exhibit->test_case, exhibit->mismatch, timeout);
    return Witness{std::move(*exhibit), std::move(exchange)};
  }

  // Alone if it can be, else with as few of the cases before it as it needs.
  std::optional<Witness> confirm() {
    const Case& whole = suspect_.exhibit.test_case;
    const Mismatch& fault = suspect_.exhibit.mismatch;
    Case alone = fault.slip == Slip::Breakdown ? whole : last_game_of(whole);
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
      if (count > 1 && std::chrono::steady_clock::now() > inquiry_.stop_shrinking) break;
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
      append(inquiry_.recall(order));
    append(suspect_.exhibit.test_case);
    return joined;
  }

  std::optional<Witness> reduced(const Witness& confirmed, bool needs_fresh_process) {
    inquiry_.driver.stop();
    inquiry_.driver.set_timeout(while_searching());
    const Exhibit small = reduce(confirmed.exhibit, {inquiry_.driver, inquiry_.stop_shrinking, needs_fresh_process});
    const bool is_unchanged = small.test_case == confirmed.exhibit.test_case && !is_hang_;
    std::optional<Witness> witness =
        is_unchanged ? confirmed : replay(small.test_case, small.mismatch, inquiry_.patience.full);
    if (witness) witness->exhibit.is_minimal = small.is_minimal;
    return witness;
  }

  const Suspect& suspect_;
  const Inquiry& inquiry_;
  bool is_hang_;
};

}  // namespace

std::optional<Finding> investigate(const Suspect& suspect, const Inquiry& inquiry) {
  return Investigation(suspect, inquiry).run();
}

std::optional<Finding> unrepeated_finding(const Suspect& suspect, const EngineInfo& engine) {
  const Mismatch& mismatch = suspect.exhibit.mismatch;
  if (mismatch.probed || suspect.was_hurried) return std::nullopt;
  Exhibit alone = exhibit_of(suspect.exhibit.test_case, mismatch);
  alone.test_case = last_game_of(alone.test_case);
  alone.mismatch.game = 1;
  Finding finding = diagnose(alone, engine.capabilities);
  if (mismatch.slip != Slip::Breakdown) {
    finding.id = "engine/not-repeatable";
    finding.cause = "not-repeatable";
    finding.follows_from = {"leak"};
  }
  finding.explanation =
      "Seen in the run, but a fresh process did not do it again: look for uninitialised memory, a race, or state left "
      "by earlier games. " +
      finding.explanation;
  if (engine.is_rushed) {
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
