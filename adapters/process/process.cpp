#include "adapters/process/process.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <map>
#include <thread>

#include "adapters/process/launch.hpp"
#include "adapters/process/supervisor.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::size_t log_tail_bytes = 8192;
constexpr std::size_t log_tail_lines = 20;
constexpr std::size_t log_line_bytes = 300;

std::string signal_name(int number) {
  static const std::map<int, std::string> known{{SIGSEGV, "SIGSEGV"}, {SIGABRT, "SIGABRT"}, {SIGBUS, "SIGBUS"},
                                                {SIGFPE, "SIGFPE"},   {SIGILL, "SIGILL"},   {SIGKILL, "SIGKILL"},
                                                {SIGTERM, "SIGTERM"}, {SIGTRAP, "SIGTRAP"}, {SIGPIPE, "SIGPIPE"}};
  return known.contains(number) ? known.at(number) : "signal " + std::to_string(number);
}

}  // namespace

class Process::State {
 public:
  State(const std::vector<std::string>& command, const ProcessOptions& options)
      : scratch_(options.scratch ? options.scratch : std::make_shared<WorkFolder>(command)),
        child_(launch(command, options, *scratch_)),
        log_output_(options.log_output) {}

 private:
  friend class Process;

  void write_what_fits() {
    if (!child_.input.is_open()) unsent_.clear();
    if (!unsent_.empty()) {
      const ssize_t written = write(child_.input.number(), unsent_.data(), unsent_.size());
      if (written > 0) unsent_.erase(0, written);
      if (written < 0 && errno != EAGAIN && errno != EINTR) child_.input.close();
    }
    if (unsent_.empty() && closing_input_) child_.input.close();
  }

  std::string_view read_chunk(Descriptor& stream) {
    if (!stream.is_open()) return {};
    const ssize_t size = read(stream.number(), chunk_.data(), chunk_.size());
    if (size > 0) return {chunk_.data(), static_cast<std::size_t>(size)};
    if (size == 0 || (errno != EAGAIN && errno != EINTR)) stream.close();
    return {};
  }

  void add_to_log(std::string_view bytes) {
    log_ += bytes.substr(bytes.size() - std::min(bytes.size(), log_tail_bytes));
    if (log_.size() > 2 * log_tail_bytes) log_.erase(0, log_.size() - log_tail_bytes);
  }

  void note(std::string_view line) {
    if (!log_.empty() && log_.back() != '\n') log_ += '\n';
    add_to_log(line.substr(0, log_line_bytes + 1));
    log_ += '\n';
  }

  void read_keeper_report() {
    SupervisorReport report{};
    if (read(child_.control.number(), &report, sizeof report) == sizeof report) {
      wait_status_ = report.value;
    } else {
      wait_status_ = SIGKILL;  // The keeper was killed, and that takes the engine with it.
    }
    // A launcher exits as its engine starts. A later exit is the engine's own, though a child may hold its pipes open.
    if (answers_ >= 2) last_words_by_ = deadline_in(std::chrono::seconds(1));
  }

  // Waits a little for any stream to be ready, and serves each that is.
  void pump(Deadline deadline) {
    std::array<pollfd, 4> events{{{child_.output.number(), POLLIN, 0},
                                  {child_.errors.number(), POLLIN, 0},
                                  {unsent_.empty() ? -1 : child_.input.number(), POLLOUT, 0},
                                  {wait_status_ ? -1 : child_.control.number(), POLLIN, 0}}};
    const Deadline now = std::chrono::steady_clock::now();
    const auto wait = std::clamp(deadline, now, now + std::chrono::milliseconds(50)) - now;
    if (poll(events.data(), events.size(), std::chrono::ceil<std::chrono::milliseconds>(wait).count()) <= 0) return;
    if (events[1].revents != 0) add_to_log(read_chunk(child_.errors));
    if (events[0].revents != 0) {
      received_.erase(0, consumed_);
      searched_ -= consumed_;
      consumed_ = 0;
      received_ += read_chunk(child_.output);
      if (std::exchange(has_been_asked_, false)) ++answers_;
    }
    if (events[2].revents != 0) write_what_fits();
    if (events[3].revents != 0) read_keeper_report();
  }

  std::optional<std::string_view> take_line() {
    const std::size_t end = received_.find('\n', searched_);
    searched_ = std::min(end, received_.size());
    if (end == std::string::npos) return std::nullopt;
    std::string_view line = std::string_view(received_).substr(consumed_, end - consumed_);
    while (line.ends_with('\r')) line.remove_suffix(1);
    consumed_ = searched_ = end + 1;
    if (log_output_) note(line);
    return line;
  }

  [[nodiscard]] std::string_view unfinished() const { return std::string_view(received_).substr(consumed_); }

  LineRead read_line(Deadline deadline) {
    for (;;) {
      if (const auto line = take_line()) return {LineRead::Status::Line, *line};
      if (unfinished().size() > longest_line) return {LineRead::Status::TooLong, unfinished()};
      if (!child_.output.is_open()) {
        await_exit();
        return {LineRead::Status::Ended, unfinished()};
      }
      throw_if_told_to_stop();
      deadline = std::min(deadline, last_words_by_);
      // One look is taken after the deadline, since it may be we who were kept waiting for the processor.
      if (std::chrono::steady_clock::now() >= deadline && std::exchange(last_look_, deadline) == deadline) {
        return {wait_status_ ? LineRead::Status::Ended : LineRead::Status::TimedOut, unfinished()};
      }
      let_output_gather();
      pump(deadline);
    }
  }

  // For less time than the quickest engine needs for its backlog, or for filling the pipe.
  void let_output_gather() const {
    constexpr std::size_t few = 32;
    if (backlog_ > few && received_.size() < chunk_.size() / 8)
      std::this_thread::sleep_for(std::chrono::microseconds(std::min<std::size_t>(2 * backlog_, 1000)));
  }

  // The output closes a moment before the exit status is known.
  void await_exit() {
    const Deadline deadline = deadline_in(std::chrono::seconds(2));
    while (!wait_status_ && child_.control.is_open() && std::chrono::steady_clock::now() < deadline) {
      throw_if_told_to_stop();
      pump(deadline);
    }
  }

  std::shared_ptr<WorkFolder> scratch_;
  Launched child_;
  bool log_output_;
  bool closing_input_ = false;
  bool has_been_asked_ = false;
  std::uint64_t answers_ = 0;  // How often output has followed input.
  std::size_t backlog_ = 0;
  std::optional<int> wait_status_;
  Deadline last_words_by_ = Deadline::max();
  Deadline last_look_ = Deadline::max();
  std::string unsent_;
  std::string received_;
  std::size_t consumed_ = 0;  // Of `received_`: handed out as lines,
  std::size_t searched_ = 0;  // and known to hold no further line end.
  std::string log_;
  std::array<char, 65536> chunk_{};
};

std::chrono::milliseconds start_allowance(std::chrono::milliseconds timeout) {
  return std::max<std::chrono::milliseconds>(timeout, std::chrono::seconds(20));
}

std::string describe_wait(std::chrono::milliseconds wait) {
  return wait.count() % 1000 == 0 ? std::to_string(wait.count() / 1000) + " s" : std::to_string(wait.count()) + " ms";
}

Process::Process(const std::vector<std::string>& command, const ProcessOptions& options)
    : state_(std::make_unique<State>(command, options)) {}

Process::~Process() { kill_launched(state_->child_); }

void Process::send(std::string_view bytes) {
  state_->unsent_ += bytes;
  state_->has_been_asked_ = true;
  state_->last_words_by_ = Deadline::max();
  state_->write_what_fits();
}

void Process::send_line(std::string_view line) {
  state_->unsent_ += line;
  send("\n");
}

void Process::close_input() {
  state_->closing_input_ = true;
  state_->write_what_fits();
}

std::size_t Process::unread_input() const {
  int in_pipe = 0;
  if (state_->child_.far_end_of_input.is_open()) ioctl(state_->child_.far_end_of_input.number(), FIONREAD, &in_pipe);
  return state_->unsent_.size() + in_pipe;
}

void Process::set_backlog(std::size_t replies) { state_->backlog_ = replies; }

LineRead Process::read_line(Deadline deadline) { return state_->read_line(deadline); }

EngineFailure Process::failure(const LineRead& read, std::chrono::milliseconds timeout) const {
  if (read.status == LineRead::Status::TooLong) return {EngineFailure::Kind::Garbage, "a line of over 1 MB"};
  if (read.status == LineRead::Status::TimedOut)
    return {EngineFailure::Kind::Hang, "no reply in " + describe_wait(timeout)};
  if (!state_->wait_status_) return {EngineFailure::Kind::Crash, "closed its output"};
  const int status = *state_->wait_status_;
  if (WIFSIGNALED(status)) return {EngineFailure::Kind::Crash, "killed by " + signal_name(WTERMSIG(status))};
  return {EngineFailure::Kind::Crash, "exited with status " + std::to_string(WEXITSTATUS(status))};
}

std::optional<int> Process::exit_status() const {
  if (!state_->wait_status_) return std::nullopt;
  const int status = *state_->wait_status_;
  return WIFSIGNALED(status) ? 128 + WTERMSIG(status) : WEXITSTATUS(status);
}

void Process::note(std::string_view line) { state_->note(line); }

std::vector<std::string> Process::log() {
  // Last words may still be in the pipe. A flood never runs dry, so take no more than a pipe can hold.
  for (int chunk = 0; chunk < 4; ++chunk) state_->add_to_log(state_->read_chunk(state_->child_.errors));
  std::vector<std::string> lines = split(state_->log_, '\n');
  if (!state_->received_.ends_with('\n')) {
    const std::string_view rest = state_->unfinished();
    lines.emplace_back(rest.substr(rest.rfind('\n') + 1, log_line_bytes + 1));
  }
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
  if (lines.size() > log_tail_lines) lines.erase(lines.begin(), lines.end() - log_tail_lines);
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    line = printable(line, log_line_bytes);
  }
  return lines;
}

void Process::stop(std::chrono::milliseconds grace) {
  State& state = *state_;
  if (state.child_.supervisor == 0) return;
  close_input();
  const Deadline deadline = deadline_in(grace);
  while (!state.wait_status_ && state.received_.size() <= longest_line && std::chrono::steady_clock::now() < deadline) {
    state.pump(deadline);
  }
  kill_launched(state.child_);
}

const std::filesystem::path& Process::working_folder() const { return state_->scratch_->working_folder(); }

}  // namespace arbiter
