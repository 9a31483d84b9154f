// How often the cases reach each rule situation, by colour, file and piece.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "model/case.hpp"
#include "model/result.hpp"

namespace arbiter {

class Coverage {
 public:
  Coverage();

  // `legal` holds the legal moves in the game's current position.
  void observe(const Game& game, std::span<const Move> legal);
  void add(const Coverage& other);
  [[nodiscard]] std::vector<CoverageRow> rows() const;

 private:
  std::vector<std::uint64_t> counts_;
};

}  // namespace arbiter
