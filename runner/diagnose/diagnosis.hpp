// From a small case to the rule that the engine got wrong.
#pragma once

#include <string>
#include <vector>

#include "model/reply.hpp"
#include "runner/triage/counterexample.hpp"

namespace arbiter {

Finding diagnose(const Counterexample& example, const Capabilities& capabilities);

// What the wrong reply says by itself, before the way to the position is weighed.
struct Reading {
  std::string id;
  std::string article;
  std::string cause;  // Faults that often come together share one.
  std::string explanation;
  std::vector<std::string> follows_from{};
  std::vector<Move> attacks{};
};

// read_answers.cpp: moves, FEN fields, notation and refusals.
Reading read_answer(const Line& line, const Step& step, const Mismatch& mismatch);
// read_verdicts.cpp: check, mate and the draws.
Reading read_verdict(const Line& line, const Step& step, const Mismatch& mismatch);

// rule_at_play.cpp: where a reply points to no rule, the special one that outlived shrinking is the best guess.
struct RuleAtPlay {
  std::string topic;  // Empty if there is none.
  std::string article;
  std::string phrase;  // "an en passant capture"
};
RuleAtPlay rule_at_play(const Position& position, int depth, std::optional<std::uint64_t> leaves_counted = {});

// "1. e4 Nf6 2. e5", with the middle of a long line left out.
std::string in_san(Position position, std::span<const Move> moves);

}  // namespace arbiter
