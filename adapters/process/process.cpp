#include "adapters/process/process.hpp"

#include <algorithm>
#include <atomic>
#include <span>
#include <thread>
#include <utility>

#include "adapters/process/find_program.hpp"
#include "adapters/process/traffic_log.hpp"
#include "support/quoting.hpp"
#include "support/text.hpp"

namespace arbiter {

using namespace std::chrono_literals;

constexpr std::size_t log_tail_bytes = 8192;
constexpr std::size_t log_tail_lines = 20;
constexpr std::size_t log_line_bytes = 300;

std::chrono::milliseconds start_allowance(std::chrono::milliseconds timeout) { return std::max(timeout, 20'000ms); }

std::string describe_wait(std::chrono::milliseconds wait) {
  return wait.count() % 1000 == 0 ? std::to_string(wait.count() / 1000) + " s" : std::to_string(wait.count()) + " ms";
}

std::string quote_log(const std::vector<std::string>& log, std::size_t most_lines) {
  if (log.empty()) return "\n    It printed nothing.";
  std::string text = log.size() > most_lines ? "\n    The end of what it printed:" : "\n    It printed:";
  for (const std::string& line : std::span(log).last(std::min(log.size(), most_lines))) text += "\n      " + line;
  return text;
}

std::vector<std::string> with_arguments(std::vector<std::string> command, const std::vector<std::string>& arguments) {
  command.insert(command.end(), arguments.begin(), arguments.end());
  return command;
}

std::string shell_words(std::vector<std::string> words) {
  for (std::string& word : words) word = shell_quote(word);
  return join(words, " ");
}

static int next_process_number() {
  static std::atomic<int> count = 0;
  return ++count;
}

Process::Process(const std::vector<std::string>& command, ProcessOptions options)
    : options_(std::move(options)), number_(next_process_number()) {
  if (!options_.folder) options_.folder = std::make_shared<WorkFolder>(command);
  if (command.empty()) throw CannotDrive("no engine was named");
  const std::optional<std::filesystem::path> program = find_program(command.front());
  if (!program) throw cannot_start(command.front(), why_not_found(command.front()));
  child_ = start_child({*program, command, *options_.folder, options_.terminal, options_.reads_errors});
  log_traffic(number_, Traffic::Event,
              (options_.terminal ? "started on a terminal: " : "started: ") + shell_words(command));
}

Process::~Process() {
  child_.reset();
  log_traffic(number_, Traffic::Event, exit_ ? exit_->description : "stopped");
}

void Process::send(std::string_view bytes) {
  log_traffic(number_, Traffic::Sent, bytes);
  unsent_ += bytes;
  has_been_asked_ = true;
  output_ends_by_ = Deadline::max();
  write_what_fits();
}

void Process::close_input() {
  closing_input_ = true;
  write_what_fits();
}

void Process::write_what_fits() {
  while (!unsent_.empty()) {
    const std::size_t written = child_->write(unsent_);
    if (written == 0) return;
    unsent_.erase(0, written);
  }
  if (closing_input_) child_->close_input();
}

std::size_t Process::unread_input() {
  write_what_fits();
  return unsent_.size() + child_->unread_input();
}

// Waits a little for any stream to be ready, and serves each that is.
void Process::serve_streams(Deadline deadline) {
  const Deadline now = clock().now();
  const auto wait = std::clamp(deadline, now, now + 50ms) - now;
  const Child::Events events = child_->wait(std::chrono::ceil<std::chrono::milliseconds>(wait), !unsent_.empty());
  if (events.has_errors) read_errors();
  if (events.has_output) {
    received_.erase(0, consumed_);
    searched_ -= std::exchange(consumed_, 0);
    received_ += child_->read(Child::Stream::Output);
    if (std::exchange(has_been_asked_, false)) ++answers_;
  }
  if (events.takes_input) write_what_fits();
  if (events.exit) {
    exit_ = events.exit;
    // An exit before the second reply may be that of a launcher script. A later one is the engine's own, so its
    // remaining output gets a second, in case a child holds the pipes open.
    if (answers_ >= 2) output_ends_by_ = clock().deadline_in(1s);
  }
}

std::optional<std::string_view> Process::take_line() {
  const std::size_t end = received_.find('\n', searched_);
  searched_ = std::min(end, received_.size());
  if (end == std::string::npos) return std::nullopt;
  std::string_view line = std::string_view(received_).substr(consumed_, end - consumed_);
  while (line.ends_with('\r')) line.remove_suffix(1);
  consumed_ = searched_ = end + 1;
  log_traffic(number_, Traffic::Received, line);
  if (options_.log_output) log_line(line);
  return line;
}

LineRead Process::read_line(Deadline deadline) {
  for (;;) {
    if (const auto line = take_line()) return {LineRead::Status::Line, *line};
    if (unfinished().size() > longest_line) return {LineRead::Status::TooLong, unfinished()};
    if (!child_->is_output_open()) break;
    throw_if_told_to_stop();
    deadline = std::min(deadline, output_ends_by_);
    // The streams are read once after the deadline, since it may be we who were kept waiting for the processor.
    if (clock().now() >= deadline && std::exchange(last_overrun_, deadline) == deadline)
      return {exit_ ? LineRead::Status::Ended : LineRead::Status::TimedOut, unfinished()};
    // A short sleep lets replies be read in bulk. It ends before the quickest engine runs out of work or fills the
    // pipe. Windows cannot sleep so briefly.
    if (!is_windows && backlog_ > 32 && received_.size() < bytes_in_a_read / 8)
      std::this_thread::sleep_for(std::chrono::microseconds(std::min<std::size_t>(2 * backlog_, 1000)));
    serve_streams(deadline);
  }
  // The output closes a moment before the exit status is known.
  for (deadline = clock().deadline_in(2s); !exit_ && clock().now() < deadline; serve_streams(deadline))
    throw_if_told_to_stop();
  return {LineRead::Status::Ended, unfinished()};
}

EngineFailure Process::failure(const LineRead& read, std::chrono::milliseconds timeout) const {
  using enum EngineFailure::Kind;
  if (read.status == LineRead::Status::TooLong) return {Garbage, "a line of over 1 MB"};
  if (read.status == LineRead::Status::TimedOut) return {Hang, "no reply in " + describe_wait(timeout)};
  return {Crash, exit_ ? exit_->description : "closed its output"};
}

std::optional<int> Process::exit_status() const { return exit_ ? std::optional(exit_->status) : std::nullopt; }

static void keep_tail(std::string& tail, std::string_view bytes) {
  tail += bytes.substr(bytes.size() - std::min(bytes.size(), log_tail_bytes));
  if (tail.size() > 2 * log_tail_bytes) tail.erase(0, tail.size() - log_tail_bytes);
}

void Process::add_to_log(std::string_view bytes) { keep_tail(log_, bytes); }

void Process::read_errors() {
  const std::string_view bytes = child_->read(Child::Stream::Errors);
  if (bytes.empty()) return;
  log_traffic(number_, Traffic::Errors, bytes);
  add_to_log(bytes);
  keep_tail(errors_, bytes);
}

std::vector<std::string> Process::take_errors() {
  read_errors();
  return split(std::exchange(errors_, {}), '\n');
}

void Process::log_line(std::string_view line) {
  if (!log_.empty() && log_.back() != '\n') log_ += '\n';
  add_to_log(line.substr(0, log_line_bytes + 1));
  log_ += '\n';
}

std::vector<std::string> Process::log() {
  // Its last output may still be in the pipe. A flood has no end, so take no more than a pipe can hold.
  for (int chunk = 0; chunk < 4; ++chunk) read_errors();
  std::vector<std::string> lines = split(log_, '\n');
  lines.emplace_back(unfinished().substr(unfinished().rfind('\n') + 1, log_line_bytes + 1));
  std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
  if (lines.size() > log_tail_lines) lines.erase(lines.begin(), lines.end() - log_tail_lines);
  for (std::string& line : lines) {
    if (line.ends_with('\r')) line.pop_back();
    line = printable(line, log_line_bytes);
  }
  return lines;
}

void Process::let_exit(std::chrono::milliseconds grace) {
  close_input();
  const Deadline deadline = clock().deadline_in(grace);
  while (!exit_ && received_.size() <= longest_line && clock().now() < deadline) serve_streams(deadline);
}

}  // namespace arbiter
