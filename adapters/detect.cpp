#include "adapters/detect.hpp"

#include <algorithm>
#include <array>
#include <memory>

#include "adapters/dialects/conversation.hpp"
#include "adapters/dialects/output_parsing.hpp"
#include "adapters/native/driver.hpp"
#include "adapters/perftree/driver.hpp"
#include "adapters/xboard/link.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

// Each greeting goes to a process of its own, since an engine may die on a foreign one, or choose its mode by the
// first line. They overlap, since silence may mean a slow start as well as another protocol.
class Greeting {
 public:
  enum class State : std::uint8_t { Waiting, Declined, Hinted, Answered, Ended };

  Greeting(std::string_view protocol, const std::vector<std::string>& command)
      : protocol_(protocol), process_(protocol == "perftree" ? perftree_opening_command(command) : command) {
    if (protocol == "arbiter") process_.send_line(hello_request);
    if (protocol == "uci") process_.send_line("uci");
    if (protocol == "xboard") process_.send("xboard\nprotover 2\n");
    if (protocol == "perftree") process_.close_input();
  }

  void listen(Deadline until) {
    if (protocol_ == "xboard") nudge();
    while (state_ != State::Answered && state_ != State::Ended) {
      const LineRead read = process_.read_line(until);
      if (read.status == LineRead::Status::TimedOut) return;
      if (read) {
        take(trim(read.text.substr(0, longest_readable_line)));
      } else {
        outcome_ = process_.failure(read, {}).detail;
        state_ = State::Ended;
      }
    }
  }

  [[nodiscard]] const std::string& protocol() const { return protocol_; }
  [[nodiscard]] State state() const { return state_; }
  [[nodiscard]] bool is_older_than(std::chrono::milliseconds age) const { return deadline_in(-age) > started_; }

  [[nodiscard]] std::string account(std::chrono::milliseconds allowance) {
    const std::string tried = protocol_ == "arbiter"  ? "The arbiter protocol, with 'hello 1'"
                              : protocol_ == "uci"    ? "UCI, with 'uci'"
                              : protocol_ == "xboard" ? "xboard, with 'xboard', 'protover 2' and 'ping'"
                                                      : "A perftree script, with a depth and a FEN as arguments";
    const std::string silence =
        state_ == State::Declined ? "not understood" : "no answer in " + describe_wait(allowance);
    return "\n  " + tried + ": " + (state_ == State::Ended ? outcome_ : silence) + ".";
  }
  [[nodiscard]] std::vector<std::string> log() { return process_.log(); }

 private:
  // GNU Chess needs more input to get going, and an engine older than `protover` shows itself only by refusing a move.
  void nudge() {
    if (nudges_ >= 8 || !is_older_than(50ms * (1 << nudges_))) return;
    process_.send_line(++nudges_ == 4 ? std::string(impossible_move) : "ping " + std::to_string(nudges_));
  }

  void take(std::string_view line) {
    const std::optional<ReplyLine> reply = protocol_ == "arbiter" ? parse_reply_line(line) : std::nullopt;
    const bool is_feature = contains(line, "feature ") && contains(line, "=");
    if ((reply && !reply->refused) || (protocol_ == "uci" && line.ends_with("uciok")) ||
        (protocol_ == "xboard" && (is_feature || line.starts_with("pong "))) ||
        (protocol_ == "perftree" && is_perftree_move_line(line))) {
      state_ = State::Answered;
    } else if (reply || (protocol_ == "xboard" && contains(line, impossible_move) && is_refusal(line))) {
      state_ = State::Hinted;
    } else if (state_ == State::Waiting && (is_refusal(line) || line.starts_with("? ") || line == "?")) {
      state_ = State::Declined;
    }
  }

  std::string protocol_;
  Process process_;
  Deadline started_ = deadline_in({});
  State state_ = State::Waiting;
  std::string outcome_;
  int nudges_ = 0;
};

using Greetings = std::vector<std::unique_ptr<Greeting>>;

// A program may speak several protocols, so the earlier greetings get a moment to catch up.
const Greeting* chosen_greeting(const Greetings& greetings, Greeting::State wanted, bool earlier_may_catch_up) {
  for (const auto& greeting : greetings) {
    if (greeting->state() == wanted) return greeting.get();
    const bool worth_waiting_for = greeting->state() == Greeting::State::Waiting && greeting->protocol() == "uci";
    if (earlier_may_catch_up && worth_waiting_for) return nullptr;
  }
  return nullptr;
}

[[noreturn]] void fail_to_detect(const Greetings& greetings, const std::vector<std::string>& command,
                                 std::chrono::milliseconds allowance) {
  std::string message = "'" + printable(command.front(), 200) + "' speaks no protocol that arbiter knows. It tried:";
  std::string earlier_log;
  for (const auto& greeting : greetings) {
    const std::string log = quote_log(greeting->log(), 6);
    message += greeting->account(allowance) + (log == earlier_log ? "" : log);
    earlier_log = log;
  }
  throw CannotDrive(message + "\n" + shortest_way_in(command));
}

}  // namespace

std::string detect_protocol(const std::vector<std::string>& command, std::chrono::milliseconds timeout) {
  using State = Greeting::State;
  constexpr std::array<std::string_view, 4> protocols{"arbiter", "uci", "xboard", "perftree"};
  constexpr auto head_start = 400ms;
  constexpr auto time_to_catch_up = 500ms;
  const std::chrono::milliseconds allowance = start_allowance(timeout);

  Greetings greetings;
  std::optional<Deadline> decide_at;
  std::optional<Deadline> settle_for_hint_at;
  const auto any_is = [&](State state) { return chosen_greeting(greetings, state, false) != nullptr; };
  while (true) {
    const bool next_is_due =
        greetings.empty() || greetings.back()->state() != State::Waiting || greetings.back()->is_older_than(head_start);
    if (greetings.size() < protocols.size() && next_is_due && !decide_at) {
      greetings.push_back(std::make_unique<Greeting>(protocols.at(greetings.size()), command));
    }
    for (const auto& greeting : greetings) greeting->listen(deadline_in(5ms));

    const Deadline now = deadline_in({});
    if (!decide_at && any_is(State::Answered)) decide_at = now + time_to_catch_up;
    if (const Greeting* answer = decide_at ? chosen_greeting(greetings, State::Answered, now < *decide_at) : nullptr) {
      return answer->protocol();
    }
    if (decide_at || greetings.size() < protocols.size()) continue;

    if (!settle_for_hint_at && any_is(State::Hinted)) settle_for_hint_at = now + 2 * time_to_catch_up;
    const bool all_ended = std::ranges::all_of(greetings, [](const auto& one) { return one->state() == State::Ended; });
    const bool all_declined = !any_is(State::Waiting) && greetings.back()->is_older_than(3s);
    if (all_ended || all_declined || greetings.back()->is_older_than(allowance) ||
        now > settle_for_hint_at.value_or(now)) {
      if (const Greeting* hint = chosen_greeting(greetings, State::Hinted, false)) return hint->protocol();
      fail_to_detect(greetings, command, allowance);
    }
  }
}

bool also_speaks_xboard(const std::vector<std::string>& command) {
  Greeting greeting("xboard", command);
  while (greeting.state() == Greeting::State::Waiting && !greeting.is_older_than(500ms))
    greeting.listen(deadline_in(5ms));
  return greeting.state() == Greeting::State::Answered;
}

std::string shortest_way_in(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  words.reserve(command.size());
  for (const std::string& word : command) words.push_back(shell_quote(word));
  return "The shortest way in is to answer three requests, 'hello 1', 'position FEN' and 'moves', and to flush after "
         "each reply: see docs/protocol.md, and copy a shim from examples/shims. This checks a shim step by step:\n"
         "  arbiter doctor -- " +
         printable(join(words, " "), 400) +
         "\nA UCI or xboard engine with commands of its own needs only a --profile: see docs/profiles.md.";
}

}  // namespace arbiter
