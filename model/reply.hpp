// What an engine can be asked, and what it answered, in the words of docs/protocol.md whatever it really speaks.
#pragma once

#include <bitset>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/case.hpp"

namespace arbiter {

struct Capabilities {
  std::bitset<request_count> requests;  // `Position` always. Without `Moves`, `Legal` is asked move by move.
  std::bitset<request_count> in_part;   // Requests of which a good share of the answers cannot be seen whole.
  bool chess960 = false;
  int max_perft_depth = 99;  // 1 where only a count of moves is to be had.

  [[nodiscard]] bool has(Request request) const { return requests[static_cast<std::size_t>(request)]; }
  [[nodiscard]] bool has_in_part(Request request) const { return in_part[static_cast<std::size_t>(request)]; }
  void add(Request request) { requests.set(static_cast<std::size_t>(request)); }
  void add_in_part(Request request) {
    add(request);
    in_part.set(static_cast<std::size_t>(request));
  }
  void remove(Request request) { requests.reset(static_cast<std::size_t>(request)); }
};

// The optional capabilities by name, as a reply to `hello` lists them.
std::vector<std::string> names(const Capabilities& capabilities);
// `position`, `moves` and those named. Unknown names are ignored, so that later versions can add some.
Capabilities parse_capabilities(const std::vector<std::string>& words);

struct Reply {
  enum class Kind : std::uint8_t {
    Answer,
    Refusal,
    Unobserved,  // The driver could not ask this, or could not see the answer. Never judged.
  };

  Kind kind = Kind::Answer;
  std::string text{};       // What follows "= " or "? ".
  bool partial = false;     // Moves: there may be more. Fen: a field may be "*" for "not seen".
  bool probed = false;      // Inferred from side effects, so a mismatch counts only if a replay shows it too.
  bool is_display = false;  // Fen: taken from a board that is shown to people, which promises no X-FEN.

  static Reply answer(std::string text = {}) { return {.text = std::move(text)}; }
  static Reply truth(bool value) { return answer(value ? "true" : "false"); }
  static Reply refusal(std::string reason = {}) { return {.kind = Kind::Refusal, .text = std::move(reason)}; }
  static Reply unobserved() { return {.kind = Kind::Unobserved}; }

  bool operator==(const Reply&) const = default;
};

// The engine stopped answering.
struct EngineFailure {
  enum class Kind : std::uint8_t { Crash, Hang, Garbage };

  Kind kind = Kind::Crash;
  std::string detail;  // "killed by SIGSEGV", "no reply in 5 s", "a line of over 1 MB"
};

// What came of one case.
struct Exchange {
  std::vector<Reply> replies;            // One a step, in order. Fewer after a breakdown.
  std::optional<EngineFailure> failure;  // It came at step `replies.size()`.
  std::vector<std::string> transcript;   // Replays only: the lines sent to the fresh process, in its own protocol.
  std::vector<std::string> log;          // Replays and breakdowns: the end of what the engine printed.
};

struct EngineInfo {
  std::string name;
  std::string protocol;  // "arbiter", "uci", "xboard", "perftree" or "in-process"
  Capabilities capabilities;
  // `run` gives it commands while it is at work, which its protocol does not provide for. So only a replay can accuse.
  bool is_pipelined = false;
};

}  // namespace arbiter
