#include "adapters/native/driver.hpp"

#include <algorithm>
#include <cmath>
#include <mutex>
#include <utility>

#include "adapters/native/request_batch.hpp"
#include "adapters/native/session.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// What the first process taught us.
struct Handshake {
  std::vector<std::string> command;
  EngineInfo info;
  // Replies carry no number, so `hello` closes each batch: its answer in the right place shows that none has slipped.
  bool greets_again = false;
};

// An engine may hold its replies until it has done all that it was sent. So that this never looks like a hang, it is
// sent only as much at a time as it has been doing in a small part of the timeout.
class SendWindow {
 public:
  // The end of the requests to send next, and never fewer than one.
  std::size_t fill(const RequestBatch& batch) {
    std::size_t end = batch.next();
    for (sent_ = 0; end < batch.size(); ++end) {
      const double more = effort(batch.step(end));
      if (sent_ > 0 && sent_ + more > room_) break;
      sent_ += more;
    }
    return end;
  }

  void learn(std::chrono::duration<double> taken, std::chrono::duration<double> timeout) {
    const double at_this_rate = sent_ * (timeout / 16) / std::max(taken, std::chrono::duration<double>(1e-6));
    room_ = std::min(at_this_rate, std::max(room_, 4 * sent_));
  }

 private:
  static double effort(const Step& step) {
    if (step.request == Request::Perft) return std::pow(20.0, std::clamp(step.depth(), 1, 8) - 1);
    return step.request == Request::CanMate ? 1000 : 1;
  }

  double room_ = 2;
  double sent_ = 0;
};

class ProtocolDriver final : public Driver {
 public:
  ProtocolDriver(Handshake engine, std::chrono::milliseconds timeout, std::unique_ptr<ProtocolSession> running)
      : engine_(std::move(engine)), timeout_(timeout), running_(std::move(running)) {}
  ~ProtocolDriver() override {
    // A moment for an engine to write its coverage counts, say.
    if (running_) running_->process().stop(std::chrono::milliseconds(200));
  }

  [[nodiscard]] const EngineInfo& info() const override { return engine_.info; }
  void set_timeout(std::chrono::milliseconds timeout) override { timeout_ = timeout; }
  void stop() override { running_.reset(); }

  std::vector<Exchange> run(std::span<const Case> cases) override {
    throw_if_told_to_stop();
    // Held here meanwhile, so that an exception or a breakdown ends the process.
    std::unique_ptr<ProtocolSession> session = std::move(running_);
    if (!session) {
      session = std::make_unique<ProtocolSession>(engine_.command, timeout_);
      variant_ = Variant::Standard;
      window_ = {};
    }
    RequestBatch batch(cases, variant_);
    const Outcome outcome = send_ahead(*session, batch);
    if (outcome == Outcome::InStep) {
      variant_ = batch.final_variant();
      running_ = std::move(session);
    } else if (outcome == Outcome::OutOfStep) {
      std::vector<std::string> log = session->process().log();
      session.reset();
      return find_slip(cases, std::move(log));
    }
    return batch.take_exchanges();
  }

  Exchange replay(const Case& test_case) override {
    const std::span<const Case> cases(&test_case, 1);
    RequestBatch joined(cases, Variant::Standard);
    if (converse(joined, Checks::AtTheEnd) == Outcome::OutOfStep) return find_slip(cases, log_).front();
    Exchange exchange = with_record(joined).front();
    if (!joined.failed_in_joined_play()) return exchange;

    RequestBatch one_by_one(cases, Variant::Standard, RequestBatch::Plays::OneByOne);
    converse(one_by_one, Checks::AtTheEnd);
    Exchange finer = with_record(one_by_one).front();
    return went_astray(test_case, finer) ? finer : exchange;
  }

 private:
  enum class Outcome : std::uint8_t { InStep, EngineFailed, OutOfStep };
  enum class Checks : std::uint8_t { AtTheEnd, AfterEachRequest };

  static Outcome engine_failed(ProtocolSession& session, RequestBatch& batch) {
    batch.record_failure(session.failure(), session.process().log());
    return Outcome::EngineFailed;
  }

  Outcome send_ahead(ProtocolSession& session, RequestBatch& batch) {
    if (batch.finished()) return Outcome::InStep;
    bool greeted_early = false;
    while (!batch.finished()) {
      const auto started = std::chrono::steady_clock::now();
      const std::size_t end = window_.fill(batch);
      outgoing_ = batch.text(batch.next(), end);
      if (end == batch.size() && engine_.greets_again) (outgoing_ += hello_request) += '\n';
      session.process().send(outgoing_);

      while (batch.next() < end) {
        session.process().set_backlog(end - batch.next());
        std::optional<ReplyLine> reply = session.receive(timeout_);
        if (!reply) return batch.saw_wordy_acknowledgement() ? Outcome::OutOfStep : engine_failed(session, batch);
        greeted_early = !reply->text.empty() && session.is_greeting(*reply);
        batch.record(std::move(*reply));
      }
      window_.learn(std::chrono::steady_clock::now() - started, timeout_);
    }
    const bool replied_without_reading = session.process().unread_input() > 4096;
    if (replied_without_reading) return Outcome::OutOfStep;
    if (!engine_.greets_again) return Outcome::InStep;
    if (greeted_early) return Outcome::OutOfStep;
    const std::optional<ReplyLine> greeting = session.receive(timeout_);
    if (!greeting && !batch.saw_wordy_acknowledgement()) return engine_failed(session, batch);
    return greeting && session.is_greeting(*greeting) ? Outcome::InStep : Outcome::OutOfStep;
  }

  // Waiting for each reply, only a reply too many can put us out of step.
  bool is_a_reply_ahead(ProtocolSession& session) const {
    if (!engine_.greets_again) return false;
    const std::optional<ReplyLine> reply = session.ask(hello_request, timeout_);
    return reply && (!session.is_greeting(*reply) || session.receive({}));
  }

  // One request at a time, in a fresh process.
  Outcome converse(RequestBatch& batch, Checks checks) {
    ProtocolSession session(engine_.command, timeout_);
    transcript_.clear();
    Outcome outcome = Outcome::InStep;
    while (!batch.finished()) {
      if (batch.next_is_pointless()) {
        batch.skip();
        continue;
      }
      transcript_.emplace_back(batch.next_line());
      std::optional<ReplyLine> reply = session.ask(batch.next_line(), timeout_);
      if (!reply) {
        outcome = engine_failed(session, batch);
      } else if (checks == Checks::AfterEachRequest && is_a_reply_ahead(session)) {
        batch.record_failure({EngineFailure::Kind::Garbage, "two replies to one request"}, {});
        outcome = Outcome::EngineFailed;
      } else {
        batch.record(std::move(*reply));
      }
    }
    log_ = session.process().log();
    if (outcome == Outcome::InStep && batch.size() > 0 && is_a_reply_ahead(session)) return Outcome::OutOfStep;
    return outcome;
  }

  std::vector<Exchange> with_record(RequestBatch& batch) const {
    std::vector<Exchange> exchanges = batch.take_exchanges();
    if (exchanges.size() == 1) exchanges.back().transcript = transcript_;
    exchanges.back().log = log_;
    return exchanges;
  }

  // No reply of a batch that slipped can be trusted, so it is asked again with care.
  std::vector<Exchange> find_slip(std::span<const Case> cases, std::vector<std::string> log) {
    RequestBatch batch(cases, Variant::Standard);
    if (converse(batch, Checks::AfterEachRequest) != Outcome::EngineFailed) {
      log_ = std::move(log);
      batch.record_failure({EngineFailure::Kind::Garbage, "not one reply to each request, here or shortly before"}, {});
    }
    return with_record(batch);
  }

  Handshake engine_;
  std::chrono::milliseconds timeout_;

  std::unique_ptr<ProtocolSession> running_;
  Variant variant_ = Variant::Standard;
  SendWindow window_;
  std::string outgoing_;

  // Of the last `converse`.
  std::vector<std::string> transcript_;
  std::vector<std::string> log_;
};

std::string name_from_command(const std::vector<std::string>& command) {
  std::vector<std::string> words;
  words.reserve(command.size());
  for (const std::string& word : command) words.push_back(word.substr(word.rfind('/') + 1));
  return join(words, " ");
}

// Ends the session if a question goes unanswered.
Handshake shake_hands(const std::vector<std::string>& command, std::chrono::milliseconds timeout,
                      std::unique_ptr<ProtocolSession>& session) {
  const std::vector<std::string> words = split_words(session->greeting());
  Handshake engine{.command = command,
                   .info = {.name = printable(name_from_command(command), 100),
                            .protocol = "arbiter",
                            .capabilities = parse_capabilities(words)}};

  std::optional<ReplyLine> reply = session->ask(hello_request, timeout);
  engine.greets_again = reply && session->is_greeting(*reply);
  if (reply && !reply->refused && !engine.greets_again) {
    throw CannotDrive("the engine answered `hello 1` with `= " + printable(session->greeting(), 80) +
                      "` and then with `= " + printable(reply->text, 80) +
                      "`. Each request gets one reply, so a banner or log line may not start with `= `");
  }
  if (reply && std::ranges::find(words, "name") != words.end()) {
    reply = session->ask("name", timeout);
    if (reply && !reply->refused && !reply->text.empty()) {
      engine.info.name = printable(reply->text, 100);
    }
  }
  if (!reply) session.reset();
  return engine;
}

}  // namespace

DriverFactory protocol_drivers(const std::vector<std::string>& command, std::chrono::milliseconds timeout) {
  struct FirstProcess {
    std::mutex mutex;
    std::unique_ptr<ProtocolSession> session;
  };
  auto first = std::make_shared<FirstProcess>();
  first->session = std::make_unique<ProtocolSession>(command, timeout);
  return [first, timeout, engine = shake_hands(command, timeout, first->session)] {
    const std::scoped_lock lock(first->mutex);
    return std::make_unique<ProtocolDriver>(engine, timeout, std::move(first->session));
  };
}

}  // namespace arbiter
