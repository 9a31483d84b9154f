#include "adapters/process/posix/linux.hpp"

#if defined(__linux__) && !defined(ARBITER_POSIX_ONLY)

#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <csignal>
#include <string_view>

namespace arbiter::on_linux {
namespace {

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

}  // namespace

void enlarge_pipe(int descriptor, int bytes) { fcntl(descriptor, F_SETPIPE_SZ, bytes); }

bool close_descriptors_from([[maybe_unused]] int first) {
#ifdef SYS_close_range
  return syscall(SYS_close_range, first, ~0U, 0) == 0;
#else
  return false;
#endif
}

void name_this_process(const char* name) { prctl(PR_SET_NAME, name); }
void die_with_parent() { prctl(PR_SET_PDEATHSIG, SIGKILL); }
void adopt_orphans() { prctl(PR_SET_CHILD_SUBREAPER, 1); }

void for_each_child(void (*action)(int pid)) {
  const int proc = open("/proc", O_RDONLY | O_DIRECTORY);
  const pid_t self = getpid();
  alignas(dirent64) std::array<char, 8192> entries{};
  for (long size = 0; (size = syscall(SYS_getdents64, proc, entries.data(), entries.size() - sizeof(dirent64))) > 0;) {
    for (long at = 0; at < size;) {
      const auto* entry = reinterpret_cast<const dirent64*>(entries.data() + at);
      const pid_t pid = leading_pid(entry->d_name);
      if (pid > 0 && parent_of(proc, entry->d_name) == self) action(pid);
      at += entry->d_reclen;
    }
  }
  close(proc);
}

}  // namespace arbiter::on_linux

#else

namespace arbiter::on_linux {

void enlarge_pipe(int /*descriptor*/, int /*bytes*/) {}
bool close_descriptors_from(int /*first*/) { return false; }
void name_this_process(const char* /*name*/) {}
void die_with_parent() {}
void adopt_orphans() {}
void for_each_child(void (* /*action*/)(int pid)) {}

}  // namespace arbiter::on_linux

#endif
