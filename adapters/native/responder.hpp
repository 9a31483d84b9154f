// The engine's side of docs/protocol.md: from a request line to its reply.
#pragma once

#include <string>
#include <string_view>

#include "adapters/native/reply_line.hpp"
#include "model/capabilities.hpp"
#include "model/case.hpp"

namespace arbiter {

// Reads the request and checks its form. A subclass answers it, or throws to refuse it.
class Responder {
 public:
  virtual ~Responder() = default;

  ReplyLine respond(std::string_view line);
  // The reply to `hello`.
  virtual std::string greeting() = 0;

 private:
  virtual std::string engine_name() = 0;
  virtual void set_variant(Variant variant) = 0;
  // The FEN is passed on as it came, since refusing a bad one is the engine's job.
  virtual ReplyLine set_up(const std::string& fen) = 0;
  // `play`, `undo` or a question.
  virtual ReplyLine answer(const Step& step) = 0;

  ReplyLine dispatch(std::string_view word, std::string_view argument);

  std::size_t moves_played_ = 0;
};

}  // namespace arbiter
