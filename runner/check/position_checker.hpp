// The questions put in one position, judged in turn within the tolerances of docs/protocol.md.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/reply.hpp"
#include "runner/check/comparisons.hpp"

namespace arbiter {

enum class Outcome : std::uint8_t {
  Right,
  Wrong,
  Tolerated,  // Either answer would do here, so it shows nothing.
  Unseen,
};

// A proof that one player or the other can still mate.
std::optional<std::vector<Move>> line_to_mate(const Position& position);

class PositionChecker {
 public:
  explicit PositionChecker(History game);

  // For a question, or for a `play` that was refused here. What is wrong is added to `found`.
  Outcome judge(const Step& step, const Reply& reply, Differences& found);

  [[nodiscard]] const std::vector<Move>& legal() const { return legal_; }

 private:
  // Empty where any answer will do.
  using Truth = std::optional<bool>;

  [[nodiscard]] bool is_judged(Request request) const;
  [[nodiscard]] std::optional<Differences> compare(const Step& step, const Reply& reply);
  [[nodiscard]] std::optional<Differences> compare_list(const Reply& reply);
  [[nodiscard]] std::optional<Differences> compare_truth(const Step& step, std::string_view text);
  [[nodiscard]] Differences compare_count(int depth, std::string_view text) const;
  [[nodiscard]] Differences compare_touch(const Step& step, std::string_view text) const;
  [[nodiscard]] Truth truth_of(const Step& step, bool answer);
  [[nodiscard]] Truth claim_is_due() const;
  [[nodiscard]] std::optional<Claim> claim_so_far(Request request) const;
  [[nodiscard]] bool looks_stopped(const Step& step, const Reply& reply) const;

  History game_;
  const Position& position_;
  std::vector<Move> legal_;
  bool in_check_;
  int occurrences_;
  std::bitset<request_count> draws_;   // The automatic draws that apply, by the request that names each.
  std::bitset<request_count> denied_;  // Those of them that the engine has denied so far.
  bool has_listed_a_move_ = false;
  bool has_accepted_a_move_ = false;
};

}  // namespace arbiter
