#pragma once

#include <gmock/gmock.h>

#include <memory>
#include <string>
#include <vector>

#include "adapters/connect.hpp"
#include "adapters/process/find_program.hpp"
#include "adapters/process/process.hpp"
#include "model/case_text.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

#define SKIP_WITHOUT(program) \
  if (!find_program(program)) GTEST_SKIP() << (program) << " is not installed"

namespace arbiter {

using Texts = std::vector<std::string>;
using testing::AllOf;
using testing::ElementsAre;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

inline const std::string en_passant_position = "position 7k/8/8/3pP3/8/8/8/K7 w - d6 0 30";
inline const std::string its_moves = "a1a2 a1b1 a1b2 e5d6 e5e6";
inline const std::string mated_position = "position R6k/8/6K1/8/8/8/8/8 b - - 0 60";
inline const std::string starting_position = "position " + to_fen(initial_position());
inline const std::string one_move_position = "position 7k/8/8/8/8/8/r7/6rK w - - 0 30";
inline const std::string castling_position = "position 4k3/8/8/8/8/8/8/4K2R w K - 0 30";
inline const std::string promotion_position = "position 7k/P7/8/8/8/8/8/K7 w - - 0 60";

inline Texts fake_command(const std::string& traits) { return {FAKE_ENGINE, traits}; }

// Naming the protocol saves the time of detecting it.
inline std::unique_ptr<Driver> fake_driver(const std::string& traits) {
  return connect({.command = fake_command(traits), .protocol = split(traits, ',').front()})();
}

// "?" for a refusal and "unseen" for no observation. A partial answer ends in " ...", and moves are sorted.
inline std::string shown(const Reply& reply, Request request) {
  const Answer& answer = reply.answer;
  if (is<Refused>(answer) || is<Unobserved>(answer)) return is<Refused>(answer) ? "?" : "unseen";
  Texts words = split_words(to_text(answer));
  if (request == Request::Moves) std::ranges::sort(words);
  const Fen* const fen = std::get_if<Fen>(&answer);
  for (std::size_t field = 0; fen != nullptr && field < words.size(); ++field)
    if (fen->unobserved[field]) words[field] = "*";
  const bool partial =
      fen != nullptr ? fen->unobserved.any() : is<MoveList>(answer) && std::get<MoveList>(answer).partial;
  return join(words, " ") + (partial ? " ..." : "");
}

// The answers to the questions among these request lines, in the running process.
inline Texts answers(Driver& driver, const Texts& lines) {
  const Case test_case = parse_case(lines);
  const Exchange exchange = driver.run({&test_case, 1}).at(0);
  Texts texts;
  for (std::size_t i = 0; i < exchange.replies.size(); ++i) {
    const Request request = test_case.steps[i].request;
    if (is_question(request)) texts.push_back(shown(exchange.replies[i], request));
  }
  if (exchange.failure) texts.push_back("failed: " + exchange.failure->detail);
  return texts;
}

template <typename Error, typename Action>
std::string message_of(const Action& action) {
  try {
    action();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace arbiter
