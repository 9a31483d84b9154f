#include "support/system.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace arbiter {
namespace {

bool should_try_again(int descriptor, short readiness) {
  pollfd event{descriptor, readiness, 0};
  return errno == EINTR || (errno == EAGAIN && (poll(&event, 1, -1) > 0 || errno == EINTR));
}

}  // namespace

void prepare_standard_streams() {}

bool is_terminal(int descriptor) { return isatty(descriptor) != 0; }

std::size_t terminal_columns(int descriptor) {
  winsize size{};
  return ioctl(descriptor, TIOCGWINSZ, &size) == 0 ? size.ws_col : 0;
}

std::optional<std::filesystem::path> running_program() {
  // Left as a link, which leads to the running build even after a newer one has taken its name.
  const char* const link = "/proc/self/exe";
  if (access(link, F_OK) != 0) return std::nullopt;
  return link;
}

int create_new_file(const std::filesystem::path& file) {
  return open(file.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
}

int open_to_append(const std::filesystem::path& file) { return open(file.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC); }

void close_descriptor(int descriptor) { close(descriptor); }

std::string_view read_some(int descriptor, std::span<char> buffer) {
  ssize_t size = 0;
  while ((size = read(descriptor, buffer.data(), buffer.size())) < 0)
    if (!should_try_again(descriptor, POLLIN)) return {};
  return {buffer.data(), static_cast<std::size_t>(size)};
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && !should_try_again(descriptor, POLLOUT)) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return true;
}

// EINVAL means that this file system has nothing to flush.
bool flush_to_disk(int descriptor) { return fsync(descriptor) == 0 || errno == EINVAL; }

bool may_write(const std::filesystem::path& file) { return access(file.c_str(), W_OK) == 0; }

bool may_execute(const std::filesystem::path& file) { return access(file.c_str(), X_OK) == 0; }

bool is_open_as(const std::filesystem::path& file, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return stat(file.c_str(), &named) == 0 && fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev &&
         named.st_ino == opened.st_ino;
}

bool is_null_device(const std::filesystem::path& file) { return file == "/dev/null"; }

}  // namespace arbiter
