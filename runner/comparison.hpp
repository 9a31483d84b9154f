// Compares an engine with the oracle on one case at a time, for a caller that brings its own cases.
#pragma once

#include <deque>
#include <optional>

#include "adapters/driver.hpp"
#include "model/result.hpp"
#include "runner/check/mismatch.hpp"
#include "runner/schedule/prepare.hpp"

namespace arbiter {

class Comparison {
 public:
  struct Outcome {
    bool is_tested = true;           // False if nothing of the case could be put to this engine.
    bool was_replayed = false;       // Then the engine no longer holds the game.
    std::optional<Finding> error{};  // Confirmed, shrunk and diagnosed. What is only a note is no error.
  };

  explicit Comparison(std::unique_ptr<Driver> driver) : driver_(std::move(driver)) {}

  [[nodiscard]] const Capabilities& capabilities() const { return driver_->info().capabilities; }

  Outcome run(const Case& source, QuestionDensity density, std::uint64_t seed, std::uint64_t max_perft_leaves);

  // Only asks questions. Someone else has brought the engine to its position, by steps that came to these `changes`.
  Outcome ask_after(const Case& changes, std::span<const Step> questions);

 private:
  Outcome judge(const Case& asked, const Exchange& exchange);

  std::unique_ptr<Driver> driver_;
  std::deque<Case> earlier_;  // What the same engine was asked before, as a fault may need it.
};

// Whether an engine may take the game to be over, and so refuse this legal move.
bool may_refuse(const Game& game, Move move);

}  // namespace arbiter
