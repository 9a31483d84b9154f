// One reply of docs/protocol.md as it is written, before it is read as the answer to a request.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace arbiter {

inline constexpr std::string_view hello_request = "hello 1";

struct ReplyLine {
  std::string text{};  // What follows "= " or "? ".
  bool refused = false;

  static ReplyLine refusal(std::string reason) { return {std::move(reason), true}; }
  [[nodiscard]] std::string line() const { return (refused ? "?" : "=") + (text.empty() ? "" : " " + text); }
};

// Empty if the line is only the engine's log.
std::optional<ReplyLine> parse_reply_line(std::string_view line);

}  // namespace arbiter
