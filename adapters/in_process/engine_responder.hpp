// Answers requests by calling a user's `Engine`.
#pragma once

#include <arbiter/engine.hpp>

#include "adapters/native/responder.hpp"

namespace arbiter {

// Throws CannotDrive if the factory throws or makes nothing.
std::unique_ptr<Engine> create_engine(const EngineFactory& factory);

class EngineResponder final : public Responder {
 public:
  explicit EngineResponder(Engine& engine) : engine_(engine) {}

  // The first call tries each function of the engine once, and leaves it at the initial position.
  std::string greeting() override;

 private:
  std::string engine_name() override { return engine_.name(); }
  void set_variant(Variant variant) override { engine_.chess960(variant == Variant::Chess960); }
  ReplyLine set_up(const std::string& fen) override;
  ReplyLine answer(const Step& step) override;

  Engine& engine_;
  std::optional<std::string> greeting_;
};

}  // namespace arbiter
