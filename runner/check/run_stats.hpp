// What a run has really seen: by request, by article and by rule situation.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "runner/check/coverage.hpp"
#include "runner/check/position_checker.hpp"

namespace arbiter {

Area area_of(Request request);

class RunStats {
 public:
  RunStats();

  // `position`, `play`, `undo` or a FEN to be refused.
  void count_change(const Step& step, Outcome outcome);
  void count_answer(const Line& line, const Step& step, const Reply& reply, Outcome outcome,
                    std::span<const Move> legal);
  void add(const RunStats& other);

  [[nodiscard]] std::uint64_t positions() const { return positions_; }
  // Fills in the areas, the articles, the coverage and the counts. `lost` are requests that were given up on the way.
  void write_to(Result& result, const Capabilities& capabilities, const std::bitset<request_count>& lost) const;

 private:
  void count_rules_of_movement(const Line& line, std::span<const Move> legal);
  void count_rules_of_request(const Line& line, const Step& step);
  void count_verdict(Request request, Outcome outcome);
  [[nodiscard]] std::uint64_t judged(Request request) const { return judged_.at(static_cast<std::size_t>(request)); }
  [[nodiscard]] bool sees_whole(Area area, const Capabilities& capabilities,
                                const std::bitset<request_count>& lost) const;

  std::array<std::uint64_t, request_count> judged_{};
  std::array<std::uint64_t, request_count> unseen_{};
  std::vector<std::uint64_t> articles_;
  std::uint64_t chess960_ = 0;
  std::uint64_t positions_ = 0;
  Coverage coverage_;
  bool position_is_counted_ = false;
  bool movement_is_counted_ = false;
};

}  // namespace arbiter
