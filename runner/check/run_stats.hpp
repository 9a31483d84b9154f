// What a run has really seen: by request, by article and by rule situation.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "model/capabilities.hpp"
#include "runner/check/coverage.hpp"
#include "runner/check/position_checker.hpp"
#include "search/expectation.hpp"

namespace arbiter {

class RunStats {
 public:
  RunStats();

  // `position`, `play`, `null`, `undo` or a FEN to be refused.
  void count_change(const Step& step, Outcome outcome);
  void count_answer(const Game& game, const Step& step, const Answer& answer, Outcome outcome,
                    std::span<const Move> legal);
  // `rule` is the one that the search showed the engine to apply, or not to.
  void count_search(const Answer& answer, std::optional<SearchRule> rule);
  void count_unreachable(bool is_taken);
  void add(const RunStats& other);

  [[nodiscard]] std::uint64_t positions() const { return positions_; }
  // Fills in the areas, the coverage and the counts, and adds to the articles. `disabled` are requests that kept
  // failing.
  void write_to(Result& result, const Capabilities& capabilities, const RequestSet& disabled) const;

 private:
  void count_rules_of_movement(const Game& game, std::span<const Move> legal);
  void count_rules_of_request(const Game& game, const Step& step);
  void count_outcome(Request request, Outcome outcome);
  [[nodiscard]] std::uint64_t judged(Request request) const { return judged_.at(index_of(request)); }
  [[nodiscard]] bool is_observable(Request request, const Capabilities& capabilities, const RequestSet& disabled) const;
  [[nodiscard]] bool is_fully_observed(Area area, const Capabilities& capabilities, const RequestSet& disabled) const;

  std::array<std::uint64_t, request_count> judged_{};
  std::array<std::uint64_t, request_count> unobserved_{};
  std::array<std::uint64_t, request_count> tested_article_{};  // The answers that tested the article of their request.
  std::vector<std::uint64_t> articles_;
  std::array<std::uint64_t, search_rules.size()> searches_by_rule_{};
  std::uint64_t searches_ = 0;
  std::uint64_t unreachable_taken_ = 0;
  std::uint64_t unreachable_refused_ = 0;
  std::uint64_t chess960_ = 0;
  std::uint64_t positions_ = 0;
  Coverage coverage_;
  bool position_is_counted_ = false;
  bool movement_is_counted_ = false;
  std::size_t moves_tried_ = 0;  // By `legal`, in this position.
};

}  // namespace arbiter
