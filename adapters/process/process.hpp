// An engine as a child process, spoken to in lines. Nothing here can block for ever or grow without bound.
#pragma once

#include <memory>

#include "adapters/process/child.hpp"
#include "adapters/process/interrupt.hpp"
#include "model/reply.hpp"

namespace arbiter {

inline constexpr std::size_t longest_line = std::size_t{1} << 20U;

// The wait for a fresh process's first reply, given the wait for any other. It may have a runtime or tables to load.
std::chrono::milliseconds start_allowance(std::chrono::milliseconds timeout);
// "5 s", "250 ms"
std::string describe_wait(std::chrono::milliseconds wait);
// The end of a process's log, indented under a heading, for a message.
std::string quote_log(const std::vector<std::string>& log, std::size_t most_lines = 8);

std::vector<std::string> with_arguments(std::vector<std::string> command, const std::vector<std::string>& arguments);
// As they would be typed into a shell.
std::string shell_words(std::vector<std::string> words);

struct ProcessOptions {
  bool terminal = false;                 // Standard input and output on a pseudo-terminal: raw, with no echo.
  bool reads_errors = false;             // Standard error is joined to standard output.
  bool log_output = true;                // False keeps lines read out of the log, unless passed to `log_line`.
  std::shared_ptr<WorkFolder> folder{};  // By default each process has its own. Share one among many short runs.
  const Clock* clock = &real_clock;      // All deadlines are by this clock.
};

struct LineRead {
  enum class Status : std::uint8_t { Line, TimedOut, Ended, TooLong };

  Status status = Status::Line;
  std::string_view text;  // Without its line end, and good until the next read. If no `Line`: the unfinished one.

  explicit operator bool() const { return status == Status::Line; }
};

// Unwinds a driver from the read at which the engine stopped answering.
struct EngineFailed : std::runtime_error {
  explicit EngineFailed(const EngineFailure& failure) : std::runtime_error(failure.detail), kind(failure.kind) {}
  [[nodiscard]] EngineFailure failure() const { return {kind, what()}; }

  EngineFailure::Kind kind;
};

// Started without a shell, in a `WorkFolder`, and away from the user's terminal. No descendant outlives this object.
class Process {
 public:
  // Throws CannotDrive, with the cause, if the program cannot be started.
  explicit Process(const std::vector<std::string>& command, ProcessOptions options = {});
  ~Process();

  // Neither blocks nor fails. What the pipe cannot take now is written during later reads, under their deadlines.
  void send(std::string_view bytes);
  void send_line(std::string_view line) { send(std::string(line) + '\n'); }
  // End of input, once all that was sent is written. A pseudo-terminal has none.
  void close_input();
  // How much of what was sent the process has yet to read.
  [[nodiscard]] std::size_t unread_input();

  // How many replies are owed. While there are many, they are read in bulk: waking for each one slows the engine.
  void set_backlog(std::size_t replies) { backlog_ = replies; }
  // Keep one deadline for a whole reply, however many lines come first: then a flood ends in `TimedOut` too.
  // Throws Interrupted or OutOfTime, after which replies no longer match requests, so drop the process.
  LineRead read_line(Deadline deadline);

  // A read that gave no line, in a finding's words. `timeout` is the wait that was allowed.
  [[nodiscard]] EngineFailure failure(const LineRead& read, std::chrono::milliseconds timeout) const;
  // Set once a read has seen the process end. See `ChildExit`.
  [[nodiscard]] std::optional<int> exit_status() const;

  // The lines on standard error since the last call, or the end of them if they are many.
  [[nodiscard]] std::vector<std::string> take_errors();

  void log_line(std::string_view line);
  // The last lines of both streams, cut short and safe to print.
  [[nodiscard]] std::vector<std::string> log();

  // Closes the input, and allows this long for a clean exit.
  void let_exit(std::chrono::milliseconds grace);

  [[nodiscard]] const std::filesystem::path& working_folder() const { return options_.folder->working_folder(); }
  [[nodiscard]] const Clock& clock() const { return *options_.clock; }

 private:
  void write_what_fits();
  void read_errors();
  void add_to_log(std::string_view bytes);
  void serve_streams(Deadline deadline);
  std::optional<std::string_view> take_line();
  [[nodiscard]] std::string_view unfinished() const { return std::string_view(received_).substr(consumed_); }

  ProcessOptions options_;
  int number_;  // In the traffic log.
  std::unique_ptr<Child> child_;
  bool closing_input_ = false;
  bool has_been_asked_ = false;
  std::uint64_t answers_ = 0;  // How often output has followed input.
  std::size_t backlog_ = 0;
  std::optional<ChildExit> exit_;
  Deadline output_ends_by_ = Deadline::max();
  Deadline last_overrun_ = Deadline::max();  // The deadline whose one extra read has been done.
  std::string unsent_;
  std::string received_;
  std::size_t consumed_ = 0;  // Of `received_`: handed out as lines,
  std::size_t searched_ = 0;  // and known to hold no further line end.
  std::string log_;
  std::string errors_;
};

}  // namespace arbiter
