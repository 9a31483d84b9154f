// Puts the request lines of docs/protocol.md to an `Engine`.
#pragma once

#include <arbiter/engine.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "model/reply.hpp"

namespace arbiter {

// The names for a reply to `hello`, found by trying each function once. Leaves the engine at the initial position.
std::vector<std::string> discover_capabilities(Engine& engine);

class Responder {
 public:
  explicit Responder(Engine& engine, std::string greeting = {}) : engine_(engine), greeting_(std::move(greeting)) {}

  // A malformed request never reaches the engine. It is refused, as is one on which the engine throws.
  Reply respond(std::string_view line);

 private:
  Reply dispatch(std::string_view word, std::string_view argument);
  Reply ask_with_argument(Request request, std::string_view argument);
  Reply ask_without_argument(Request request);

  Engine& engine_;
  std::string greeting_;
  std::size_t moves_played_ = 0;
};

}  // namespace arbiter
