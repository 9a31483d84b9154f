// Lines to and from one process of an engine, with a transcript.
#pragma once

#include "adapters/connect.hpp"
#include "adapters/process/process.hpp"

namespace arbiter {

class Conversation {
 public:
  explicit Conversation(EngineConfig engine) : spec(std::move(engine)) {}

  // Ends any earlier process, and its transcript with it.
  void start(bool on_terminal);

  // Lines wait until the next read, so that a batch takes one write.
  void send(std::string_view line);
  // The same, for a line that only waits for the engine or stops it. A transcript does not end with such lines.
  void send_sync(std::string_view line);

  // The next line, without colour codes and good until the next read. Both throw EngineFailed if the process ends.
  std::optional<std::string_view> try_read(Deadline deadline);
  std::string_view read(Deadline deadline);

  [[nodiscard]] Deadline deadline_in(Clock::Duration wait) const { return spec.clock->deadline_in(wait); }
  [[nodiscard]] Deadline reply_deadline() const { return deadline_in(spec.timeout); }
  // A search that takes longer is unobserved, not a hang.
  [[nodiscard]] Deadline search_deadline() const {
    return deadline_in(std::min(spec.timeout, std::chrono::milliseconds(is_replay ? 3000 : 500)));
  }

  [[nodiscard]] Process& process() { return *process_; }
  // Every line sent to this process. If the engine stopped answering, a last `isready` or `ping` is what shows that.
  [[nodiscard]] std::vector<std::string> transcript(bool has_failed) const;

  EngineConfig spec;
  bool is_replay = false;  // One request at a time, with a transcript.

 private:
  std::optional<Process> process_;
  std::string unsent_;
  std::string without_colours_;
  std::vector<std::string> transcript_;
  std::size_t last_request_end_ = 0;  // In the transcript.
};

}  // namespace arbiter
