#include "adapters/in_process/driver.hpp"

#include "adapters/in_process/engine_responder.hpp"
#include "adapters/native/request_batch.hpp"
#include "adapters/process/interrupt.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

std::unique_ptr<Engine> make_or_give_up(const EngineFactory& make_engine) {
  std::unique_ptr<Engine> engine;
  try {
    engine = make_engine();
  } catch (const std::exception& error) {
    throw CannotDrive("the engine could not be made: " + printable(error.what()));
  }
  if (!engine) throw CannotDrive("the engine could not be made: its factory returned nothing");
  return engine;
}

void follow_script(Engine& engine, RequestBatch& batch, std::vector<std::string>* transcript) {
  EngineResponder responder(engine);
  while (!batch.finished()) {
    if (batch.next_is_pointless()) {
      batch.skip();
      continue;
    }
    if (batch.next() % 16 == 0) throw_if_told_to_stop();
    if (transcript != nullptr) transcript->emplace_back(batch.next_line());
    batch.record(responder.respond(batch.next_line()));
  }
}

class InProcessDriver final : public Driver {
 public:
  InProcessDriver(EngineFactory make_engine, EngineInfo info)
      : make_engine_(std::move(make_engine)), info_(std::move(info)) {}

  [[nodiscard]] const EngineInfo& info() const override { return info_; }
  void set_timeout(std::chrono::milliseconds /*timeout*/) override {}
  void stop() override { running_.reset(); }

  std::vector<Exchange> run(std::span<const Case> cases) override {
    std::unique_ptr<Engine> engine = std::move(running_);
    if (!engine) {
      engine = make_or_give_up(make_engine_);
      variant_ = Variant::Standard;
    }
    RequestBatch batch(cases, variant_, RequestBatch::Plays::OneByOne);
    follow_script(*engine, batch, nullptr);
    variant_ = batch.final_variant();
    running_ = std::move(engine);
    return batch.take_exchanges();
  }

  Exchange replay(const Case& test_case) override {
    stop();  // Engines with global state cannot live side by side.
    std::vector<std::string> transcript;
    RequestBatch batch({&test_case, 1}, Variant::Standard, RequestBatch::Plays::OneByOne);
    follow_script(*make_or_give_up(make_engine_), batch, &transcript);
    Exchange exchange = std::move(batch.take_exchanges().front());
    for (std::string& line : transcript) {
      const bool joins = line.starts_with("play ") && exchange.transcript.back().starts_with("play ");
      if (joins) {
        exchange.transcript.back() += std::string_view(line).substr(4);
      } else {
        exchange.transcript.push_back(std::move(line));
      }
    }
    return exchange;
  }

 private:
  EngineFactory make_engine_;
  EngineInfo info_;
  std::unique_ptr<Engine> running_;
  Variant variant_ = Variant::Standard;
};

}  // namespace

DriverFactory in_process_drivers(const EngineFactory& make_engine) {
  const std::unique_ptr<Engine> engine = make_or_give_up(make_engine);
  EngineResponder responder(*engine);
  const ReplyLine name = responder.respond("name");
  const EngineInfo info{.name = name.refused ? "in-process engine" : printable(name.text, 100),
                        .protocol = "in-process",
                        .capabilities = parse_capabilities(split_words(responder.greeting()))};
  return [make_engine, info] { return std::make_unique<InProcessDriver>(make_engine, info); };
}

}  // namespace arbiter
