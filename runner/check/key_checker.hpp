// Judges the hash keys of one case, each against those before it.
#pragma once

#include <optional>
#include <vector>

#include "model/declared_conventions.hpp"
#include "runner/check/position_checker.hpp"

namespace arbiter {

class KeyChecker {
 public:
  explicit KeyChecker(const DeclaredConventions& declared)
      : style_(declared.style(Design::HashEnPassant).value_or(EnPassantStyle::WhenCaptureIsLegal)) {}

  Outcome judge(const CaseGame& game, std::size_t step, const HashKey& key, Mismatches& found);

 private:
  struct Seen {
    Position position;
    std::size_t step;
    HashKey key;
    bool is_after_null;
  };

  [[nodiscard]] bool are_the_same(const Position& a, const Position& b) const;
  [[nodiscard]] bool have_the_same_clock(const Seen& a, const Seen& b) const;

  EnPassantStyle style_;  // When an en passant square makes another position of it.
  std::vector<Seen> seen_;
};

}  // namespace arbiter
