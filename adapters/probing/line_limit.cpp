#include "adapters/probing/line_limit.hpp"

#include "adapters/probing/trials.hpp"

namespace arbiter {
namespace {

// The last move leaves one reply, so even a search shows whether it arrived.
constexpr std::string_view before_check = "7k/7p/8/8/8/8/8/KR6 w - - 0 60";
constexpr std::string_view check = "b1b8";
constexpr std::string_view waiting_moves = "a1a2 h8g8 a2a1 g8h8 ";

Step telling_question(const Capabilities& capabilities) {
  if (capabilities.has(Request::Fen)) return Step::ask(Request::Fen);
  if (capabilities.has(Request::Perft)) return Step::perft(1);
  return capabilities.has(Request::Moves) ? Step::ask(Request::Moves) : Step::legal(*parse_uci("h8g7"));
}

// A FEN's first word is its board, which the waiting moves do not change.
std::string answer_after(ProfiledEngine& engine, std::string_view moves, std::size_t padded_length) {
  Profile profile = engine.profile();
  profile.padded_length = padded_length;
  engine.adopt(profile);
  Case trial = trial_case(before_check, moves);
  trial.steps.push_back(telling_question(engine.capabilities()));
  const Answer answer = try_case(engine, trial);
  const std::string text = is<Refused>(answer) || is<Unobserved>(answer) ? "" : to_text(answer);
  return text.substr(0, text.find(' '));
}

// Spaces come first, since moves would also fill a history that is too short, which is a fault. But not every engine
// skips spaces.
bool reads_whole(ProfiledEngine& engine, std::size_t length, const std::string& expected) {
  if (answer_after(engine, check, length) == expected) return true;
  std::string moves;
  while (before_check.size() + moves.size() < length) moves += waiting_moves;
  return answer_after(engine, moves.append(check), 0) == expected;
}

}  // namespace

void learn_longest_command(ProfiledEngine& engine) {
  Profile profile = engine.profile();
  const std::string expected = answer_after(engine, check, 0);
  // Each is a little under the usual sizes of buffers.
  std::size_t longest = 0;
  for (const std::size_t length : {200, 450, 950, 1'950, 3'950, 7'950, 15'950, 31'950}) {
    if (expected.empty()) break;
    if (!reads_whole(engine, length, expected)) {
      // If even a short one fails, length is not the cause.
      if (longest > 0) profile.longest_command = longest;
      engine.start();
      break;
    }
    longest = length;
  }
  engine.adopt(profile);
}

}  // namespace arbiter
