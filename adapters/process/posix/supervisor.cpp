// Everything that runs after the fork uses system calls and the stack alone.
#include "adapters/process/posix/supervisor.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>

#include "adapters/process/posix/linux.hpp"

namespace arbiter {
namespace {

constexpr int control_socket = 3;

// SIGPIPE is blocked, so a parent that has gone does no harm.
void send_report(SupervisorReport::Event event, int value) {
  const SupervisorReport report{event, value};
  [[maybe_unused]] const ssize_t sent = write(control_socket, &report, sizeof report);
}

// Other engines' pipes were inherited too, and would never see their end while we held them.
void keep_only_own_descriptors(const SupervisorSetup& setup) {
  std::array<int, 4> kept{setup.streams[0], setup.streams[1], setup.streams[2], setup.control};
  for (int& descriptor : kept) descriptor = fcntl(descriptor, F_DUPFD, control_socket + 1);
  for (int i = 0; i <= control_socket; ++i) dup2(kept[i], i);
  fcntl(control_socket, F_SETFD, FD_CLOEXEC);
  if (on_linux::close_descriptors_from(control_socket + 1)) return;
  for (int descriptor = control_socket + 1; descriptor < 4096; ++descriptor) close(descriptor);
}

[[noreturn]] void become_engine(const SupervisorSetup& setup) {
  setsid();  // A process group of its own, and no way to the user's terminal.
  on_linux::die_with_parent();
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  if (chdir(setup.working_folder) == 0) execve(setup.program, setup.arguments, setup.environment);
  send_report(SupervisorReport::Event::CouldNotStart, errno);
  _exit(127);
}

// Returns once the engine has been loaded, or has reported that it cannot be.
[[gnu::noinline]] pid_t spawn_engine(const SupervisorSetup& setup) {
#if defined(__linux__) && !defined(ARBITER_POSIX_ONLY)
  // Copies no page tables, and unlike posix_spawn it lets the child call prctl.
  const pid_t engine = vfork();  // NOLINT(bugprone-unsafe-functions)
  if (engine == 0) become_engine(setup);
#else
  std::array<int, 2> closed_by_exec{};
  if (pipe(closed_by_exec.data()) != 0) return -1;
  for (const int end : closed_by_exec) fcntl(end, F_SETFD, FD_CLOEXEC);
  const pid_t engine = fork();
  if (engine == 0) become_engine(setup);
  close(closed_by_exec[1]);
  char nothing = 0;
  [[maybe_unused]] const ssize_t size = read(closed_by_exec[0], &nothing, 1);
#endif
  return engine;
}

// A child's id cannot pass to another process until we reap it, so neither can the id of a group that it leads.
void kill_with_its_group(pid_t child) {
  kill(-child, SIGKILL);
  kill(child, SIGKILL);
}

// Waits until a child ends, the time is up or, if that is wanted, the parent speaks. Returns whether it did.
bool wait_for_news(timespec at_most, bool hears_parent) {
  fd_set readable;
  FD_ZERO(&readable);
  if (hears_parent) FD_SET(control_socket, &readable);
  sigset_t all_but_exits;
  sigfillset(&all_but_exits);
  sigdelset(&all_but_exits, SIGCHLD);
  return pselect(control_socket + 1, &readable, nullptr, nullptr, &at_most, &all_but_exits) > 0;
}

// Leaves the child to be reaped. Its `si_pid` is 0 if none has ended.
siginfo_t ended_child(idtype_t which, pid_t id) {
  siginfo_t info{};
  waitid(which, id, &info, WEXITED | WNOHANG | WNOWAIT);
  return info;
}

class Supervisor {
 public:
  explicit Supervisor(pid_t engine) : engine_(engine) {}

  // Returns whether the parent is still there to clean up.
  bool watch() {
    for (;;) {
      // After a clean exit the children may live on for now: that is how a launcher hands over to an engine.
      if (has_just_failed()) kill_all();
      for (pid_t orphan = 0; (orphan = ended_child(P_ALL, 0).si_pid) != 0 && orphan != engine_;)
        waitpid(orphan, nullptr, 0);
      char order = 0;
      if (wait_for_news({.tv_sec = 1}, true)) return read(control_socket, &order, 1) == 1;
    }
  }

  // Each exit makes us the parent of more orphans. The rounds are bounded, as a process stuck in the kernel cannot die.
  void kill_all() {
    constexpr timespec moment{.tv_nsec = 10'000'000};
    if (engine_ != 0) kill_with_its_group(engine_);
    if (engine_ != 0 && !has_ended_) wait_for_news(moment, false);
    engine_ = 0;
    for (int round = 0; round < 500 && has_children_after_reaping(); ++round) {
      on_linux::for_each_child(kill_with_its_group);
      wait_for_news(moment, false);
    }
  }

 private:
  // Reports the engine's end, once.
  bool has_just_failed() {
    if (has_ended_) return false;
    const siginfo_t end = ended_child(P_PID, engine_);
    if (end.si_pid == 0) return false;
    has_ended_ = true;
    const bool has_exited = end.si_code == CLD_EXITED;
    send_report(has_exited ? SupervisorReport::Event::Exited : SupervisorReport::Event::Killed, end.si_status);
    return !has_exited || end.si_status != 0;
  }

  static bool has_children_after_reaping() {
    pid_t reaped = 0;
    while ((reaped = waitpid(-1, nullptr, WNOHANG)) > 0) continue;
    return reaped == 0;
  }

  pid_t engine_;  // Not reaped until its group has been killed, and 0 from then on.
  bool has_ended_ = false;
};

[[noreturn]] void become_supervisor(const SupervisorSetup& setup) {
  setsid();
  on_linux::name_this_process("engine-parent");
  on_linux::adopt_orphans();
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  struct sigaction ends_a_wait{};
  ends_a_wait.sa_handler = [](int /*number*/) {};
  sigaction(SIGCHLD, &ends_a_wait, nullptr);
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
