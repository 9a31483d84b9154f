#include "adapters/in_process.hpp"

#include "adapters/interrupt.hpp"
#include "adapters/responder.hpp"
#include "adapters/script.hpp"
#include "model/errors.hpp"
#include "model/text.hpp"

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

void follow_script(Engine& engine, Script& script, std::vector<std::string>* transcript) {
  Responder responder(engine);
  while (!script.finished()) {
    if (script.next_is_pointless()) {
      script.record(Reply::unobserved());
      continue;
    }
    if (script.next() % 16 == 0) throw_if_told_to_stop();
    if (transcript != nullptr) transcript->emplace_back(script.next_line());
    script.record(responder.respond(script.next_line()));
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
    Script script(cases, variant_, Script::Plays::OneByOne);
    follow_script(*engine, script, nullptr);
    variant_ = script.final_variant();
    running_ = std::move(engine);
    return script.take_exchanges();
  }

  Exchange replay(const Case& test_case) override {
    stop();  // Engines with global state cannot live side by side.
    std::vector<std::string> transcript;
    Script script({&test_case, 1}, Variant::Standard, Script::Plays::OneByOne);
    follow_script(*make_or_give_up(make_engine_), script, &transcript);
    Exchange exchange = std::move(script.take_exchanges().front());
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
  const Reply name = Responder(*engine).respond("name");
  const EngineInfo info{.name = name.kind == Reply::Kind::Answer ? printable(name.text, 100) : "in-process engine",
                        .protocol = "in-process",
                        .capabilities = parse_capabilities(discover_capabilities(*engine))};
  return [make_engine, info] { return std::make_unique<InProcessDriver>(make_engine, info); };
}

}  // namespace arbiter
