// Everything that runs after the fork uses system calls and the stack alone.
#include "adapters/process/supervisor.hpp"

#include <dirent.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <string_view>

namespace arbiter {
namespace {

constexpr int control_socket = 3;

void send_report(SupervisorReport::Event event, int value) {
  const SupervisorReport report{event, value};
  send(control_socket, &report, sizeof report, MSG_NOSIGNAL);
}

// Other engines' pipes were inherited too, and would never see their end while we held them.
void keep_only_own_descriptors(const SupervisorSetup& setup) {
  std::array<int, 4> kept{setup.streams[0], setup.streams[1], setup.streams[2], setup.control};
  for (int& descriptor : kept) descriptor = fcntl(descriptor, F_DUPFD, control_socket + 1);
  for (int i = 0; i <= control_socket; ++i) dup2(kept[i], i);
  fcntl(control_socket, F_SETFD, FD_CLOEXEC);
#ifdef SYS_close_range
  if (syscall(SYS_close_range, control_socket + 1, ~0U, 0) == 0) return;
#endif
  for (int descriptor = control_socket + 1; descriptor < 4096; ++descriptor) close(descriptor);
}

[[noreturn]] void become_engine(const SupervisorSetup& setup) {
  setsid();  // A process group of its own, and no way to the user's terminal.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (chdir(setup.working_folder) == 0) execve(setup.program, setup.arguments, setup.environment);
  send_report(SupervisorReport::Event::CouldNotStart, errno);
  _exit(127);
}

[[gnu::noinline]] pid_t spawn_engine(const SupervisorSetup& setup) {
  // Copies no page tables, and unlike posix_spawn it lets the child call prctl.
  const pid_t engine = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (engine == 0) become_engine(setup);
  return engine;
}

pid_t leading_pid(std::string_view text) {
  pid_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

// /proc/PID/stat starts "PID (NAME) STATE PARENT", and NAME may hold anything.
pid_t parent_of(int proc, const char* pid) {
  const int folder = openat(proc, pid, O_RDONLY | O_DIRECTORY);
  const int file = openat(folder, "stat", O_RDONLY);
  std::array<char, 128> bytes{};
  const ssize_t size = read(file, bytes.data(), bytes.size());
  close(file);
  close(folder);
  const std::string_view text(bytes.data(), std::max<ssize_t>(size, 0));
  const std::size_t name_end = text.rfind(')');
  return name_end == std::string_view::npos || name_end + 4 > text.size() ? 0 : leading_pid(text.substr(name_end + 4));
}

// A child's id cannot pass to another process until we reap it, so neither can the id of a group that it leads.
void kill_with_its_group(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
}

void kill_own_children() {
  const int proc = open("/proc", O_RDONLY | O_DIRECTORY);
  const pid_t self = getpid();
  alignas(dirent64) std::array<char, 8192> entries{};
  for (ssize_t size = 0; (size = getdents64(proc, entries.data(), entries.size() - sizeof(dirent64))) > 0;) {
    for (ssize_t at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      const pid_t pid = leading_pid(entry->d_name);
      if (pid > 0 && parent_of(proc, entry->d_name) == self) kill_with_its_group(pid);
      at += entry->d_reclen;
    }
  }
  close(proc);
}

class Supervisor {
 public:
  explicit Supervisor(pid_t engine) : engine_(engine) {
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGCHLD);
    child_signals_ = signalfd(-1, &watched, SFD_NONBLOCK | SFD_CLOEXEC);
  }

  // Returns whether the parent is still there to clean up.
  bool watch() {
    for (;;) {
      std::array<pollfd, 2> events{{{control_socket, POLLIN, 0}, {child_signals_, POLLIN, 0}}};
      poll(events.data(), events.size(), 1000);
      reap();
      // After a clean exit the children may live on for now: that is how a launcher hands over to an engine.
      if (engine_failed_) kill_all();
      char order = 0;
      if (events[0].revents != 0) return read(control_socket, &order, 1) == 1;
    }
  }

  // Each exit makes us the parent of more orphans. The rounds are bounded, as a process stuck in the kernel cannot die.
  void kill_all() {
    if (engine_ != 0) {
      kill_with_its_group(engine_);
      wait_for_an_exit();
    }
    for (int round = 0; round < 500 && reap(); ++round) {
      kill_own_children();
      wait_for_an_exit();
    }
  }

 private:
  void wait_for_an_exit() const {
    pollfd event{child_signals_, POLLIN, 0};
    poll(&event, 1, 10);
  }

  // Returns whether any child is left.
  bool reap() {
    signalfd_siginfo ignored{};
    while (read(child_signals_, &ignored, sizeof ignored) > 0) continue;
    for (;;) {
      int status = 0;
      const pid_t pid = waitpid(-1, &status, WNOHANG);
      if (pid <= 0) return pid == 0;
      if (pid != engine_) continue;
      send_report(SupervisorReport::Event::Ended, status);
      engine_ = 0;
      engine_failed_ = status != 0;
    }
  }

  pid_t engine_;
  int child_signals_ = -1;
  bool engine_failed_ = false;
};

[[noreturn]] void become_supervisor(const SupervisorSetup& setup) {
  setsid();
  prctl(PR_SET_NAME, "engine-parent");
  prctl(PR_SET_CHILD_SUBREAPER, 1);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  const rlimit no_core_dumps{0, 0};
  setrlimit(RLIMIT_CORE, &no_core_dumps);
  keep_only_own_descriptors(setup);

  const pid_t engine = spawn_engine(setup);
  if (engine < 0) {
    send_report(SupervisorReport::Event::CouldNotStart, errno);
    _exit(1);
  }
  send_report(SupervisorReport::Event::Started, 0);
  for (int stream = 0; stream < control_socket; ++stream) close(stream);

  Supervisor supervisor(engine);
  const bool parent_lives = supervisor.watch();
  supervisor.kill_all();
  if (!parent_lives) execl("/bin/rm", "rm", "-rf", "--", setup.temporary_root, nullptr);
  _exit(0);
}

}  // namespace

pid_t start_supervisor(const SupervisorSetup& setup) {
  // The supervisor starts with all signals blocked, and stays so: Ctrl-C must not end it before it has cleaned up.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  const pid_t supervisor = fork();
  if (supervisor == 0) become_supervisor(setup);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
  return supervisor;
}

}  // namespace arbiter
