#include "adapters/process/child.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <map>
#include <system_error>

#include "adapters/process/posix/streams.hpp"
#include "adapters/process/posix/supervisor.hpp"

extern "C" char** environ;  // NOLINT(readability-redundant-declaration): only glibc declares it.

namespace arbiter {
namespace {

std::vector<std::string> engine_environment(const WorkFolder& folder, bool on_terminal) {
  std::vector<std::string> settings{"PWD=" + folder.working_folder().string()};
  const auto add_if_unset = [&](std::string_view setting) {
    const std::string_view name = setting.substr(0, setting.find('=') + 1);
    if (std::ranges::none_of(settings, [&](const std::string& other) { return other.starts_with(name); }))
      settings.emplace_back(setting);
  };
  if (on_terminal) add_if_unset("TERM=dumb");
  for (char** setting = environ; *setting != nullptr; ++setting) add_if_unset(*setting);
  add_if_unset(python_writes_no_cache);
  return settings;
}

std::vector<char*> c_strings(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.push_back(nullptr);
  return pointers;
}

std::string why_not_started(const std::filesystem::path& program, int error_number) {
  std::error_code error;
  if (std::filesystem::is_directory(program, error)) return "it is a folder";
  switch (error_number) {
    case EACCES: return "it is not executable. Use chmod +x, or put its interpreter first";
    case ENOEXEC: return "it is not a program for this machine, nor a script with a #! line";
    case ENOENT: return "the interpreter or loader that it names is missing (a #! line that ends in CRLF does this)";
    default: return std::generic_category().message(error_number);
  }
}

ChildExit killed_by(int signal) {
  static const std::map<int, std::string> names{
      {SIGABRT, "ABRT"}, {SIGALRM, "ALRM"}, {SIGBUS, "BUS"},   {SIGFPE, "FPE"},   {SIGHUP, "HUP"},   {SIGILL, "ILL"},
      {SIGINT, "INT"},   {SIGKILL, "KILL"}, {SIGPIPE, "PIPE"}, {SIGQUIT, "QUIT"}, {SIGSEGV, "SEGV"}, {SIGSYS, "SYS"},
      {SIGTERM, "TERM"}, {SIGTRAP, "TRAP"}, {SIGUSR1, "USR1"}, {SIGUSR2, "USR2"}, {SIGXCPU, "XCPU"}, {SIGXFSZ, "XFSZ"}};
  return {128 + signal,
          names.contains(signal) ? "killed by SIG" + names.at(signal) : "killed by signal " + std::to_string(signal)};
}

class PosixChild final : public Child {
 public:
  explicit PosixChild(const ChildSetup& setup) {
    auto [ours, theirs] = open_streams(setup.on_terminal, setup.joins_errors);
    std::vector<std::string> arguments = setup.command;
    std::vector<std::string> environment = engine_environment(setup.folder, setup.on_terminal);
    supervisor_ = start_supervisor({.program = setup.program.c_str(),
                                    .arguments = c_strings(arguments).data(),
                                    .environment = c_strings(environment).data(),
                                    .working_folder = setup.folder.working_folder().c_str(),
                                    .temporary_root = setup.folder.root().c_str(),
                                    .streams = {theirs.input.number(), theirs.output.number(), theirs.errors.number()},
                                    .control = theirs.control.number()});
    if (supervisor_ < 0) fail_to_launch("start a process");
    streams_ = std::move(ours);
    if (!setup.on_terminal) far_end_of_input_ = std::move(theirs.input);
  }

  ~PosixChild() override {
    send(streams_.control.number(), "k", 1, MSG_NOSIGNAL);
    while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
  }

  // If the supervisor was killed there is none, and `otherwise` stands for it.
  [[nodiscard]] SupervisorReport next_report(SupervisorReport otherwise) const {
    read_some(streams_.control.number(), {reinterpret_cast<char*>(&otherwise), sizeof otherwise});
    return otherwise;
  }

  std::size_t write(std::string_view bytes) override {
    const ssize_t written = ::write(streams_.input.number(), bytes.data(), bytes.size());
    if (written >= 0) return written;
    return errno == EAGAIN || errno == EINTR ? 0 : bytes.size();
  }

  void close_input() override { streams_.input.close(); }

  [[nodiscard]] std::size_t unread_input() const override {
    int in_pipe = 0;
    if (far_end_of_input_.is_open()) ioctl(far_end_of_input_.number(), FIONREAD, &in_pipe);
    return in_pipe;
  }

  std::string_view read(Stream stream) override {
    Descriptor& source = stream == Stream::Output ? streams_.output : streams_.errors;
    if (!source.is_open()) return {};
    const ssize_t size = ::read(source.number(), chunk_.data(), chunk_.size());
    if (size > 0) return {chunk_.data(), static_cast<std::size_t>(size)};
    if (size == 0 || (errno != EAGAIN && errno != EINTR)) source.close();
    return {};
  }

  [[nodiscard]] bool is_output_open() const override { return streams_.output.is_open(); }

  Events wait(std::chrono::milliseconds at_most, bool has_input_to_write) override {
    std::array<pollfd, 4> polled{{{streams_.output.number(), POLLIN, 0},
                                  {streams_.errors.number(), POLLIN, 0},
                                  {has_input_to_write ? streams_.input.number() : -1, POLLOUT, 0},
                                  {has_ended_ ? -1 : streams_.control.number(), POLLIN, 0}}};
    if (poll(polled.data(), polled.size(), static_cast<int>(at_most.count())) <= 0) return {};
    Events events{polled[0].revents != 0, polled[1].revents != 0, polled[2].revents != 0};
    if (polled[3].revents != 0) {
      has_ended_ = true;
      const auto [event, value] = next_report({SupervisorReport::Event::Killed, SIGKILL});
      events.exit = event == SupervisorReport::Event::Exited ? ChildExit::with_status(value) : killed_by(value);
    }
    return events;
  }

 private:
  pid_t supervisor_;
  StandardStreams streams_;
  Descriptor far_end_of_input_;  // While we hold it too, writing to a dead engine raises no SIGPIPE.
  bool has_ended_ = false;
  std::array<char, bytes_in_a_read> chunk_{};
};

}  // namespace

std::unique_ptr<Child> start_child(const ChildSetup& setup) {
  auto child = std::make_unique<PosixChild>(setup);
  const SupervisorReport report = child->next_report({SupervisorReport::Event::CouldNotStart, ECHILD});
  if (report.event != SupervisorReport::Event::Started)
    throw cannot_start(setup.command.front(), why_not_started(setup.program, report.value));
  return child;
}

}  // namespace arbiter
