#include "cli/doctor/doctor.hpp"

#include <algorithm>
#include <memory>

#include "adapters/native/driver.hpp"
#include "cli/doctor/no_reply.hpp"
#include "cli/doctor/smoke_checks.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr int most_silences = 3;

std::string reply_as_sent(const ReplyLine& reply) {
  const std::string mark = !reply.refused ? "=" : "?";
  return reply.text.empty() ? mark : mark + " " + printable(reply.text, 400);
}

std::vector<std::string> every_capability() {
  std::vector<std::string> words = names(all_capabilities());
  words.insert(words.begin(), "name");
  return words;
}

class Doctor {
 public:
  Doctor(const std::vector<std::string>& command, std::chrono::milliseconds timeout, std::ostream& out)
      : command_(command), timeout_(timeout), out_(out) {}

  int run() {
    if (!greet()) {
      report("hello", fault_);
      return exit_code::cannot_drive;
    }
    report("hello", fault_.empty() ? fault_in_capabilities() : fault_);
    if (has("name")) check("name", [&] { check_name(); });
    for (const SmokeCheck& smoke_check : smoke_checks()) {
      if (std::ranges::all_of(smoke_check.needs, [&](const std::string& word) { return has(word); })) {
        check(smoke_check.title, [&] { follow(smoke_check); });
      }
    }
    check("requests sent ahead", [&] { check_sending_ahead(); });
    check("end of input", [&] { check_end_of_input(); });
    sum_up();
    return faults_ == 0 ? exit_code::conforms : exit_code::findings;
  }

 private:
  [[nodiscard]] bool has(const std::string& word) const { return std::ranges::find(named_, word) != named_.end(); }

  bool greet() {
    process_ = std::make_unique<Process>(command_, ProcessOptions{.log_output = false});
    std::chrono::milliseconds waited{};
    const Heard heard = await_greeting(*process_, command_, start_allowance(timeout_), waited);
    const std::optional<ReplyLine> reply = take_reply(hello_request, heard, waited);
    if (reply && !reply->refused) {
      named_ = split_words(reply->text);
      return true;
    }
    // How soon it exited says nothing about how soon it answers in its own protocol.
    const std::chrono::milliseconds wait =
        heard.status == LineRead::Status::Ended ? timeout_ : std::min(waited, timeout_);
    if (reply) {
      fault_ = "It refused `hello 1`. Once it is ready to work, it should reply `=` and name its optional requests.";
    } else if (const auto protocol = other_protocol_of(command_, wait)) {
      fault_ = "This engine speaks " + *protocol + ", so it needs no shim: run `arbiter certify` on it as it is.";
    }
    return false;
  }

  // On a silence or a reply too many, sets `fault_` and ends the process.
  std::optional<ReplyLine> take_reply(std::string_view request, const Heard& heard, std::chrono::milliseconds waited) {
    dialogue_.push_back("> " + std::string(request));
    if (!heard.reply) {
      fault_ = explain_silence(*process_, heard, waited);
      for (const std::string& line : process_->log()) dialogue_.push_back("! " + line);
      silences_ += heard.status == LineRead::Status::TimedOut ? 1 : 0;
      process_.reset();
      return std::nullopt;
    }
    dialogue_.push_back("< " + reply_as_sent(*heard.reply));
    if (const Heard more = listen_for_reply(*process_, std::chrono::milliseconds(5)); more.reply) {
      dialogue_.push_back("< " + reply_as_sent(*more.reply));
      fault_ = "Two replies to one request. Only one line may start with `=` or `?`; any other line is log.";
      process_.reset();
    }
    return heard.reply;
  }

  std::optional<ReplyLine> ask(std::string_view request) {
    process_->send_line(request);
    std::optional<ReplyLine> reply = take_reply(request, listen_for_reply(*process_, timeout_), timeout_);
    return process_ ? reply : std::nullopt;
  }

  template <typename Examination>
  void check(std::string_view title, Examination examine) {
    if (silences_ >= most_silences) {
      ++skipped_;
      return;
    }
    if (process_ || (greet() && process_)) {
      dialogue_.clear();
      examine();
    } else {
      silences_ = most_silences;
    }
    report(title, fault_);
  }

  void report(std::string_view title, const std::string& fault) {
    out_ << (fault.empty() ? "ok    " : "FAIL  ") << title << '\n';
    if (!fault.empty()) {
      ++faults_;
      for (const std::string& line : dialogue_) out_ << "        " << line << '\n';
      out_ << "      " << fault << '\n';
    }
    out_.flush();
    dialogue_.clear();
    fault_.clear();
  }

  [[nodiscard]] std::string fault_in_capabilities() const {
    const std::vector<std::string> known = every_capability();
    for (const std::string& word : named_) {
      if (word == "position" || word == "moves" || std::ranges::find(known, word) != known.end()) continue;
      return "`" + printable(word, 40) +
             "` is not a capability, and would be ignored. With spaces between, they are: " + join(known, " ") + ".";
    }
    if (has("undo") && !has("play")) return "`undo` is named without `play`, so it can never be asked.";
    return "";
  }

  void check_name() {
    const std::optional<ReplyLine> reply = ask("name");
    if (reply && (reply->refused || reply->text.empty())) fault_ = "Expected `= NAME VERSION`.";
  }

  void follow(const SmokeCheck& smoke_check) {
    for (const std::string& request : smoke_check.requests) {
      const std::optional<ReplyLine> reply = ask(request);
      if (!reply) return;
      if (&request == &smoke_check.requests.back()) {
        fault_ = what_is_off(smoke_check, *reply);
      } else if (reply->refused) {
        fault_ = "It refused a request that is in order, which calls for `=`.";
        if (request.starts_with("position")) fault_ += " The FEN is the rest of the line, all six fields.";
        if (request.starts_with("play")) fault_ += " One `play` may hold several moves.";
        return;
      }
    }
  }

  // A shim that reads a block and takes it for one line passes every check but this.
  void check_sending_ahead() {
    constexpr int rounds = 100;
    const std::string& position = smoke_checks().front().requests.front();
    const std::optional<ReplyLine> alone = ask(position) ? ask("moves") : std::nullopt;
    if (!alone) return;
    dialogue_ = {"> " + position, "> moves", "  ... both " + std::to_string(rounds) + " times, in one write"};
    std::string requests;
    for (int round = 0; round < rounds; ++round) requests += position + "\nmoves\n";
    process_->send(requests);
    for (int count = 0; count < 2 * rounds; ++count) {
      const std::optional<ReplyLine> reply = listen_for_reply(*process_, timeout_).reply;
      // The order of the moves may vary, but their length may not.
      if (reply && (count % 2 == 0 || reply->text.size() == alone->text.size())) continue;
      fault_ =
          "Reply " + std::to_string(count + 1) + (reply ? " was `" + reply_as_sent(*reply) + "`" : " never came") +
          ". One read may bring several requests, or part of one: split the input at newlines, and answer in order.";
      process_.reset();
      return;
    }
  }

  void check_end_of_input() {
    process_->close_input();
    const Heard heard = listen_for_reply(*process_, timeout_);
    if (heard.status != LineRead::Status::Ended) fault_ = "It went on running when its input ended. Exit there.";
  }

  void sum_up() {
    std::vector<std::string> unnamed = every_capability();
    std::erase_if(unnamed, [&](const std::string& word) { return has(word); });
    out_ << '\n';
    if (skipped_ > 0) out_ << "Checks not made, since the engine keeps failing to reply: " << skipped_ << ".\n";
    if (!unnamed.empty()) out_ << "Not named in `hello`, and so left untested: " << join(unnamed, " ") << ".\n";
    if (faults_ == 0) {
      out_ << "The shim speaks the protocol. Now test the rules with `arbiter certify`.\n";
    } else {
      out_ << faults_ << (faults_ == 1 ? " check" : " checks") << " failed. Mend the first, and run this again.\n";
    }
  }

  const std::vector<std::string>& command_;
  std::chrono::milliseconds timeout_;
  std::ostream& out_;

  std::unique_ptr<Process> process_;
  std::vector<std::string> named_;
  int faults_ = 0;
  int silences_ = 0;
  int skipped_ = 0;

  // Of the check in hand.
  std::vector<std::string> dialogue_;
  std::string fault_;
};

}  // namespace

int run_doctor(const std::vector<std::string>& command, std::chrono::milliseconds timeout, std::ostream& out) {
  return Doctor(command, timeout, out).run();
}

}  // namespace arbiter
