// What came of putting a case to an engine.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/answer.hpp"
#include "model/capabilities.hpp"
#include "model/declared_conventions.hpp"

namespace arbiter {

struct Reply {
  Answer answer{};
  bool inferred = false;    // Worked out from side effects, so a wrong answer counts only if a replay shows it too.
  bool is_opinion = false;  // A score, or a search that plays no move. If it is wrong, that is only a note.

  bool operator==(const Reply&) const = default;
};

// The engine stopped answering.
struct EngineFailure {
  enum class Kind : std::uint8_t { Crash, Hang, Garbage };

  Kind kind = Kind::Crash;
  std::string detail;  // "killed by SIGSEGV", "no reply in 5 s", "a line of over 1 MB"
};

struct Exchange {
  std::vector<Reply> replies;            // One per step, in order. Fewer after a failure.
  std::optional<EngineFailure> failure;  // It came at step `replies.size()`.
  std::vector<std::string> transcript;   // Replays only: the lines sent to the fresh process, in its own protocol.
  std::vector<std::string> log;          // Replays and failures: the end of what the engine printed.
};

struct EngineInfo {
  std::string name;
  std::string protocol;  // As `--protocol` names it, or "in-process".
  Capabilities capabilities;
  // Why a fault that only `Driver::run` shows may be our doing and not the engine's. Empty if it cannot be.
  std::string false_alarm_reason{};
  bool may_be_misread = false;          // We have only guessed at the form of its answers.
  std::vector<std::string> observed{};  // Sentences on how its answers are seen.
  std::string advice{};                 // The one addition to the engine that would let us see the most.
  DeclaredConventions declared{};
  std::string profile{};  // What a UCI or xboard engine is driven by, as the text of a profile.
};

}  // namespace arbiter
