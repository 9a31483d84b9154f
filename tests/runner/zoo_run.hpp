// Certifies the zoo in this process, and scores what was found.
#pragma once

#include <algorithm>

#include "adapters/in_process/driver.hpp"
#include "runner/certify.hpp"
#include "specs/loader/clauses.hpp"
#include "specs/loader/loader.hpp"
#include "tests/manual_clock.hpp"
#include "tests/zoo/zoo.hpp"

namespace arbiter {

inline Plan plan_of(std::uint64_t cases, bool with_scenarios = false) {
  // Time stands still, so that a slow machine does not cut shrinking short.
  static const ManualClock stopped;
  Plan plan;
  plan.clock = &stopped;
  plan.cases = cases;
  if (with_scenarios)
    for (const Scenario& scenario : builtin_scenarios()) plan.scenarios.push_back(&scenario);
  return plan;
}

inline Result certify_zoo(const zoo::Options& options, const Plan& plan) {
  return certify(plan, in_process_drivers([&] { return zoo::make_engine(options); }));
}

// The same clause as one of the labels, or a part of one.
inline bool has_right_article(const Finding& finding, const zoo::Fault& fault) {
  return std::ranges::any_of(fault.articles,
                             [&](const std::string& label) { return is_within(finding.article, label); });
}

inline int pieces_in(const Finding& finding) {
  if (const std::optional<Game> game = game_after(finding.test_case)) return game->start().board.count();
  const std::string& fen = finding.test_case.steps.back().bad_fen();
  return static_cast<int>(std::ranges::count_if(fen.substr(0, fen.find(' ')), [](char c) { return c >= 'A'; }));
}

}  // namespace arbiter
