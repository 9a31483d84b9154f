#include "adapters/native/driver.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "adapters/native/request_batch.hpp"
#include "adapters/native/session.hpp"
#include "support/errors.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// An engine may hold its replies until it has done all that it was sent. So that this never looks like a hang, it is
// sent only as much at a time as it has been doing in a small part of the timeout.
class SendWindow {
 public:
  // The end of the requests to send next, and never fewer than one.
  std::size_t fill(const RequestBatch& batch, bool stops_at_changes) {
    std::size_t end = batch.next();
    for (sent_ = 0; end < batch.size(); ++end) {
      const double more = effort(batch.step(end));
      if (sent_ > 0 && sent_ + more > room_) break;
      sent_ += more;
      if (stops_at_changes && !is_question(batch.step(end).request)) return end + 1;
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
    if (step.request == Request::ReadPgn || step.request == Request::WritePgn) return 20;
    return step.request == Request::CanMate ? 1000 : 1;
  }

  double room_ = 2;
  double sent_ = 0;
};

bool has_refusal(std::span<const Case> cases, const std::vector<Exchange>& exchanges, const RequestSet& requests) {
  for (std::size_t i = 0; i < exchanges.size(); ++i)
    for (std::size_t step = 0; step < exchanges[i].replies.size(); ++step)
      if (is<Refused>(exchanges[i].replies[step].answer) && requests.has(cases[i].steps[step].request)) return true;
  return false;
}

std::string advice_on_requests(const Capabilities& capabilities) {
  using enum Request;
  // Those that open the most come first.
  for (const Request request : {Play, Fen, Checkmate, Stalemate, Threefold, Fifty, Insufficient, San, Parse, Undo})
    if (!capabilities.has(request))
      return "Add the request `" + std::string(name(request)) + "` to the shim: see docs/protocol.md.";
  return {};
}

class NativeDriver final : public SubprocessDriver {
 public:
  NativeDriver(const EngineConfig& spec, const EngineInfo& info, bool answers_repeated_hello,
               std::unique_ptr<NativeSession> running)
      : SubprocessDriver(spec, info), answers_repeated_hello_(answers_repeated_hello), running_(std::move(running)) {}
  ~NativeDriver() override {
    // Lets the engine exit cleanly, for example to write its coverage data.
    if (running_) running_->process().let_exit(std::chrono::milliseconds(200));
  }

  void stop() override { running_.reset(); }

  std::vector<Exchange> run(std::span<const Case> cases) override {
    std::vector<Exchange> exchanges = run_batch(cases);
    const bool has_failed = !exchanges.empty() && exchanges.back().failure;
    const bool refused_position = has_refusal(cases, exchanges, {Request::Position, Request::Unreachable});
    // Requests that were sent ahead of a refusal are meaningless, and whatever they do to the engine is our doing. A
    // crash can take the refusal with it, so that too makes us wait for each position and move from now on.
    const bool may_be_our_doing =
        refused_position ||
        (has_failed && (exchanges.back().failure->kind == EngineFailure::Kind::Crash ||
                        has_refusal(cases, exchanges, {Request::Play, Request::Null, Request::Undo})));
    if (waits_for_changes_ || !may_be_our_doing) return exchanges;
    waits_for_changes_ = true;
    stop();
    std::vector<Exchange> again = run_batch(cases);
    const RequestSet changes{Request::Position, Request::Unreachable, Request::Play, Request::Null, Request::Undo};
    if (again.back().failure || has_refusal(cases, again, changes) || !has_failed) return again;
    // The crash came by chance, and followed no refusal.
    stop();
    return exchanges;
  }

  Exchange replay(const Case& test_case) override {
    const std::span<const Case> cases(&test_case, 1);
    RequestBatch joined(cases, Variant::Standard);
    if (ask_one_by_one(joined, Checks::AtTheEnd) == Outcome::OutOfSync) return find_sync_error(cases, log_).front();
    Exchange exchange = with_transcript(joined).front();
    if (joined.failed_steps() < 2) return exchange;

    RequestBatch one_by_one(cases, Variant::Standard, RequestBatch::Plays::OneByOne);
    ask_one_by_one(one_by_one, Checks::AtTheEnd);
    return one_by_one.failed_steps() > 0 ? with_transcript(one_by_one).front() : exchange;
  }

 private:
  enum class Outcome : std::uint8_t { InSync, EngineFailed, OutOfSync };
  enum class Checks : std::uint8_t { AtTheEnd, AfterEachRequest };

  std::vector<Exchange> run_batch(std::span<const Case> cases) {
    throw_if_told_to_stop();
    // Held here meanwhile, so that an exception or a failure ends the process.
    std::unique_ptr<NativeSession> session = std::move(running_);
    if (!session) {
      session = std::make_unique<NativeSession>(spec_);
      variant_ = Variant::Standard;
      window_ = {};
    }
    RequestBatch batch(cases, variant_);
    const Outcome outcome = send_ahead(*session, batch);
    if (outcome == Outcome::InSync) {
      variant_ = batch.final_variant();
      running_ = std::move(session);
    } else if (outcome == Outcome::OutOfSync) {
      std::vector<std::string> log = session->process().log();
      session.reset();
      return find_sync_error(cases, std::move(log));
    }
    return batch.take_exchanges();
  }

  static Outcome engine_failed(NativeSession& session, RequestBatch& batch) {
    batch.record_failure(session.failure(), session.process().log());
    return Outcome::EngineFailed;
  }

  Outcome send_ahead(NativeSession& session, RequestBatch& batch) {
    if (batch.finished()) return Outcome::InSync;
    bool greeted_early = false;
    std::size_t end = 0;
    while (batch.skip_to_next()) {
      const auto started = spec_.clock->now();
      end = window_.fill(batch, waits_for_changes_);
      std::string requests(batch.text(batch.next(), end));
      if (end == batch.size() && answers_repeated_hello_) (requests += hello_request) += '\n';
      session.process().send(requests);

      while (batch.next() < end) {
        session.process().set_backlog(end - batch.next());
        std::optional<ReplyLine> reply = session.receive(batch.step(batch.next()).request, spec_.timeout);
        if (!reply) return batch.saw_unexpected_text() ? Outcome::OutOfSync : engine_failed(session, batch);
        greeted_early = !reply->text.empty() && session.is_greeting(*reply);
        batch.record(std::move(*reply));
      }
      window_.learn(spec_.clock->now() - started, spec_.timeout);
    }
    if (end < batch.size() && answers_repeated_hello_) session.process().send_line(hello_request);
    const bool replied_without_reading = session.process().unread_input() > 4096;
    if (replied_without_reading) return Outcome::OutOfSync;
    if (!answers_repeated_hello_) return Outcome::InSync;
    if (greeted_early) return Outcome::OutOfSync;
    const std::optional<ReplyLine> greeting = session.receive(spec_.timeout);
    if (!greeting && !batch.saw_unexpected_text()) return engine_failed(session, batch);
    return greeting && session.is_greeting(*greeting) ? Outcome::InSync : Outcome::OutOfSync;
  }

  // When requests are sent one at a time, only an extra reply can put us out of sync.
  bool is_a_reply_ahead(NativeSession& session) const {
    if (!answers_repeated_hello_) return false;
    const std::optional<ReplyLine> reply = session.ask(hello_request, spec_.timeout);
    return reply && (!session.is_greeting(*reply) || session.receive({}));
  }

  // One request at a time, in a fresh process.
  Outcome ask_one_by_one(RequestBatch& batch, Checks checks) {
    NativeSession session(spec_);
    transcript_.clear();
    Outcome outcome = Outcome::InSync;
    while (batch.skip_to_next()) {
      transcript_.emplace_back(batch.next_line());
      session.process().send_line(batch.next_line());
      std::optional<ReplyLine> reply = session.receive(batch.step(batch.next()).request, spec_.timeout);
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
    if (outcome == Outcome::InSync && batch.size() > 0 && is_a_reply_ahead(session)) return Outcome::OutOfSync;
    return outcome;
  }

  std::vector<Exchange> with_transcript(RequestBatch& batch) const {
    std::vector<Exchange> exchanges = batch.take_exchanges();
    if (exchanges.size() == 1) exchanges.back().transcript = transcript_;
    exchanges.back().log = log_;
    return exchanges;
  }

  // No reply of a batch that is out of sync can be trusted, so it is asked again, with a check after each request.
  std::vector<Exchange> find_sync_error(std::span<const Case> cases, std::vector<std::string> log) {
    RequestBatch batch(cases, Variant::Standard);
    if (ask_one_by_one(batch, Checks::AfterEachRequest) != Outcome::EngineFailed) {
      log_ = std::move(log);
      batch.record_failure({EngineFailure::Kind::Garbage, "not one reply to each request, here or shortly before"}, {});
    }
    return with_transcript(batch);
  }

  // Replies carry no number, so `hello` ends each batch: its answer in the right place shows none lost or doubled.
  bool answers_repeated_hello_;
  std::unique_ptr<NativeSession> running_;
  Variant variant_ = Variant::Standard;
  SendWindow window_;
  bool waits_for_changes_ = false;  // Nothing is sent ahead of the reply to `position`, `play` or `undo`.

  // Of the last `ask_one_by_one`.
  std::vector<std::string> transcript_;
  std::vector<std::string> log_;
};

}  // namespace

Recognition recognise_native(std::string_view line) {
  const std::optional<ReplyLine> reply = parse_reply_line(line);
  if (!reply) return Recognition::None;
  return reply->refused ? Recognition::Hinted : Recognition::Answered;
}

DriverFactory native_drivers(const EngineConfig& spec, const Protocol& protocol) {
  auto session = std::make_unique<NativeSession>(spec);
  const std::vector<std::string> named = split_words(session->greeting());
  std::vector<std::string> words = spec.command;
  for (std::string& word : words) word.erase(0, word.find_last_of(is_windows ? "/\\" : "/") + 1);
  EngineInfo info{printable(join(words, " "), 100), std::string(protocol.name), parse_capabilities(named)};
  info.capabilities.add(Request::Unreachable);
  info.observed = {"It answered each request itself, through a shim."};
  info.advice = advice_on_requests(info.capabilities);

  std::optional<ReplyLine> reply = session->ask(hello_request, spec.timeout);
  const bool answers_repeated_hello = reply && session->is_greeting(*reply);
  if (reply && !reply->refused && !answers_repeated_hello)
    throw CannotDrive("the engine answered `hello 1` with `= " + printable(session->greeting(), 80) +
                      "` and then with `= " + printable(reply->text, 80) +
                      "`. Each request gets one reply, so a banner or log line may not start with `= `");
  if (reply && std::ranges::count(named, "name") > 0) {
    reply = session->ask("name", spec.timeout);
    if (reply && !reply->refused && !reply->text.empty()) info.name = printable(reply->text, 100);
  }
  if (!reply || !session->warm_up(spec.timeout)) session.reset();
  return first_then_others(std::make_unique<NativeDriver>(spec, info, answers_repeated_hello, std::move(session)),
                           [=] { return std::make_unique<NativeDriver>(spec, info, answers_repeated_hello, nullptr); });
}

}  // namespace arbiter
