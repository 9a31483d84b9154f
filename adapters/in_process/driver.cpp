#include "adapters/in_process/driver.hpp"

#include "adapters/in_process/engine_responder.hpp"
#include "adapters/native/request_batch.hpp"
#include "adapters/process/interrupt.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// Adds each request to the transcript if there is one, with a run of moves on one line.
void ask_all(Engine& engine, RequestBatch& batch, std::vector<std::string>* transcript = nullptr) {
  EngineResponder responder(engine);
  while (batch.skip_to_next()) {
    if (batch.next() % 16 == 0) throw_if_told_to_stop();
    const std::string_view line = batch.next_line();
    if (transcript != nullptr && line.starts_with("play ") && transcript->back().starts_with("play "))
      transcript->back() += line.substr(4);
    else if (transcript != nullptr)
      transcript->emplace_back(line);
    batch.record(responder.respond(line));
  }
}

// Gives an engine in standard chess, with nothing to remember.
using FreshEngine = std::function<std::shared_ptr<Engine>()>;

class InProcessDriver final : public Driver {
 public:
  InProcessDriver(FreshEngine fresh_engine, EngineInfo info)
      : fresh_engine_(std::move(fresh_engine)), info_(std::move(info)) {}

  [[nodiscard]] const EngineInfo& info() const override { return info_; }
  void set_timeout(std::chrono::milliseconds /*timeout*/) override {}
  void stop() override { running_.reset(); }

  std::vector<Exchange> run(std::span<const Case> cases) override {
    if (!running_) variant_ = Variant::Standard;
    std::shared_ptr<Engine> engine = running_ ? std::move(running_) : fresh_engine_();
    RequestBatch batch(cases, variant_, RequestBatch::Plays::OneByOne);
    ask_all(*engine, batch);
    variant_ = batch.final_variant();
    running_ = std::move(engine);
    return batch.take_exchanges();
  }

  Exchange replay(const Case& test_case) override {
    stop();  // Engines with global state cannot live side by side.
    std::vector<std::string> transcript;
    RequestBatch batch({&test_case, 1}, Variant::Standard, RequestBatch::Plays::OneByOne);
    ask_all(*fresh_engine_(), batch, &transcript);
    Exchange exchange = std::move(batch.take_exchanges().front());
    exchange.transcript = std::move(transcript);
    return exchange;
  }

 private:
  FreshEngine fresh_engine_;
  EngineInfo info_;
  std::shared_ptr<Engine> running_;
  Variant variant_ = Variant::Standard;
};

EngineInfo info_of_engine(Engine& engine) {
  EngineResponder responder(engine);
  const ReplyLine name = responder.respond("name");
  EngineInfo info{.name = name.refused ? "in-process engine" : printable(name.text, 100),
                  .protocol = "in-process",
                  .capabilities = parse_capabilities(split_words(responder.greeting())),
                  .declared = parse_conventions(engine.declared_conventions())};
  info.capabilities.add(Request::Unreachable);
  return info;
}

}  // namespace

DriverFactory in_process_drivers(const EngineFactory& make_engine, const DeclaredConventions& declared) {
  const FreshEngine fresh_engine = [make_engine] { return create_engine(make_engine); };
  EngineInfo info = info_of_engine(*fresh_engine());
  info.declared.add(declared);
  return [fresh_engine, info] { return std::make_unique<InProcessDriver>(fresh_engine, info); };
}

std::unique_ptr<Driver> driver_of(Engine& engine) {
  const EngineInfo info = info_of_engine(engine);
  const FreshEngine same_engine = [&engine, has_chess960 = info.capabilities.chess960] {
    if (has_chess960) engine.chess960(false);
    return std::shared_ptr<Engine>(&engine, [](Engine*) {});
  };
  return std::make_unique<InProcessDriver>(same_engine, info);
}

}  // namespace arbiter
