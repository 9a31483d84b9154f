// An engine as a child process, spoken to in lines. Nothing here can block for ever or grow without bound.
#pragma once

#include <chrono>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "adapters/process/interrupt.hpp"
#include "adapters/process/work_folder.hpp"
#include "model/reply.hpp"

namespace arbiter {

inline constexpr std::size_t longest_line = std::size_t{1} << 20U;

// The wait for a fresh process's first reply, given the wait for any other. It may have a runtime or tables to load.
std::chrono::milliseconds start_allowance(std::chrono::milliseconds timeout);

// Where a command's first word leads: a path as it is, a bare name by PATH and then Debian's games folders.
std::optional<std::filesystem::path> find_program(const std::string& word);

// "5 s", "250 ms"
std::string describe_wait(std::chrono::milliseconds wait);

struct ProcessOptions {
  bool terminal = false;                   // Standard input and output on a pseudo-terminal: raw, with no echo.
  bool log_output = true;                  // False keeps lines read out of the log, unless passed to `note`.
  bool merge_errors = false;               // Read standard error as output. Otherwise it only goes to the log.
  std::vector<std::string> environment{};  // "NAME=value", on top of ours.
  std::shared_ptr<WorkFolder> scratch{};   // By default each process has its own. Share one among many short runs.
};

struct LineRead {
  enum class Status : std::uint8_t { Line, TimedOut, Ended, TooLong };

  Status status = Status::Line;
  std::string_view text;  // Without its line end, and good until the next read. If no `Line`: the unfinished one.

  explicit operator bool() const { return status == Status::Line; }
};

// Started without a shell, in a scratch folder and a session of its own. No descendant outlives this object.
class Process {
 public:
  // Throws CannotDrive, with the cause, if the program cannot be started.
  explicit Process(const std::vector<std::string>& command, const ProcessOptions& options = {});
  ~Process();
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;

  // Neither blocks nor fails. What the pipe cannot take now is written during later reads, under their deadlines.
  void send(std::string_view bytes);
  void send_line(std::string_view line);
  // End of input, once all that was sent is written. A pseudo-terminal has none.
  void close_input();
  // How much of what was sent the process has yet to read.
  [[nodiscard]] std::size_t unread_input() const;

  // How many replies are owed. While there are many, they are read in bulk: waking for each one slows the engine.
  void set_backlog(std::size_t replies);
  // Keep one deadline for a whole reply, however many lines come first: then a flood ends in `TimedOut` too.
  // Throws Interrupted or OutOfTime, after which replies are out of step, so drop the process.
  LineRead read_line(Deadline deadline);

  // A read that gave no line, in a finding's words. `timeout` is the wait that was allowed.
  [[nodiscard]] EngineFailure failure(const LineRead& read, std::chrono::milliseconds timeout) const;
  // Set once a read has seen the process end. Death by signal N gives 128 + N.
  [[nodiscard]] std::optional<int> exit_status() const;

  void note(std::string_view line);
  // The last lines of both streams, cut short and safe to print.
  [[nodiscard]] std::vector<std::string> log();

  // Closes the input, allows `grace` for a clean exit, then kills whatever is left. The log stays readable.
  void stop(std::chrono::milliseconds grace = {});

  [[nodiscard]] const std::filesystem::path& working_folder() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace arbiter
