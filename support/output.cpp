#include "support/output.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <iostream>
#include <string>
#include <system_error>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using std::filesystem::path;

[[noreturn]] void cannot_write(const path& file, const std::string& cause) {
  throw BadInput("cannot write '" + printable(file.string()) + "': " + cause);
}

[[noreturn]] void cannot_write(const path& file, int error) {
  cannot_write(file, error == ENOENT ? "no such folder" : std::generic_category().message(error));
}

bool is_open_as(const path& file, int descriptor) {
  struct stat named{};
  struct stat opened{};
  return ::stat(file.c_str(), &named) == 0 && ::fstat(descriptor, &opened) == 0 && named.st_dev == opened.st_dev &&
         named.st_ino == opened.st_ino;
}

struct Destination {
  path file;               // With links followed.
  bool is_stream = false;  // It cannot be replaced, only written to.
};

Destination destination_of(const path& given) {
  if (given.empty()) cannot_write(given, "the name is empty");
  struct stat info{};
  if (::stat(given.c_str(), &info) == 0) {
    if (S_ISDIR(info.st_mode)) cannot_write(given, "it is a folder");
    if (!S_ISREG(info.st_mode)) return {given, true};
  } else if (errno != ENOENT) {
    cannot_write(given, errno);
  }
  if (!given.has_filename()) cannot_write(given, "it names a folder");

  // Link by link, since the last may dangle. `stat` has ruled out a loop.
  std::error_code error;
  path file = given;
  while (std::filesystem::is_symlink(file, error)) {
    if (file.parent_path() == "/dev/fd" || file.parent_path() == "/proc/self/fd") return {given, true};
    const path target = std::filesystem::read_symlink(file, error);
    if (error) cannot_write(given, error.value());
    file = file.parent_path() / target;
  }
  return {file, false};
}

// Returns 0, or the error.
int write_whole(int descriptor, std::string_view content) {
  while (!content.empty()) {
    const ssize_t written = ::write(descriptor, content.data(), content.size());
    if (written < 0 && errno != EINTR) return errno;
    if (written > 0) content.remove_prefix(static_cast<std::size_t>(written));
  }
  return 0;
}

// A new file in the given folder, removed again unless it takes another's place.
class TempFile {
 public:
  TempFile(const path& folder, path blamed) : blamed_(std::move(blamed)) {
    static std::atomic<unsigned> drafts = 0;
    do {
      file_ = folder / (".arbiter-" + std::to_string(::getpid()) + "-" + std::to_string(drafts++) + ".tmp");
      descriptor_ = ::open(file_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    } while (descriptor_ < 0 && errno == EEXIST);
    if (descriptor_ < 0) cannot_write(blamed_, errno);
  }
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;
  ~TempFile() {
    ::close(descriptor_);
    if (!file_.empty()) ::unlink(file_.c_str());
  }

  void replace(const path& file, std::string_view content) {
    if (struct stat old{}; ::stat(file.c_str(), &old) == 0) ::fchmod(descriptor_, old.st_mode & 0777U);
    if (const int error = write_whole(descriptor_, content)) cannot_write(blamed_, error);
    if (::fsync(descriptor_) != 0 && errno != EINVAL) cannot_write(blamed_, errno);
    if (std::rename(file_.c_str(), file.c_str()) != 0) cannot_write(blamed_, errno);
    file_.clear();
  }

 private:
  path blamed_;
  path file_;
  int descriptor_ = -1;
};

// Renaming would get round a file's own permissions.
void check_permission(const path& file) {
  if (::access(file.c_str(), W_OK) != 0 && errno != ENOENT) cannot_write(file, errno);
}

int standard_stream_of(const path& file) {
  if (file == "-" || is_open_as(file, STDOUT_FILENO)) return STDOUT_FILENO;
  return is_open_as(file, STDERR_FILENO) ? STDERR_FILENO : -1;
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view content) {
  if (const int stream = standard_stream_of(path); stream >= 0) {
    std::cout.flush();
    if (const int error = write_whole(stream, content)) cannot_write(path, error);
    return;
  }
  const Destination destination = destination_of(path);
  check_permission(path);
  if (!destination.is_stream) {
    TempFile(destination.file.parent_path(), path).replace(destination.file, content);
    return;
  }
  const int descriptor = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
  if (descriptor < 0) cannot_write(path, errno);
  const int error = write_whole(descriptor, content);
  ::close(descriptor);
  if (error != 0) cannot_write(path, error);
}

void check_writable(const std::filesystem::path& path) {
  if (standard_stream_of(path) >= 0) return;
  const Destination destination = destination_of(path);
  check_permission(path);
  if (!destination.is_stream) const TempFile trial(destination.file.parent_path(), path);
}

void make_writable_folder(const std::filesystem::path& folder) {
  if (folder.empty()) cannot_write(folder, "the name is empty");
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) cannot_write(folder, error.message());
  const TempFile trial(folder, folder);
}

bool would_replace_a_file(const std::filesystem::path& path) {
  std::error_code ignored;
  return standard_stream_of(path) < 0 && std::filesystem::is_regular_file(path, ignored) &&
         !destination_of(path).is_stream;
}

bool is_standard_output(const std::filesystem::path& path) {
  return path != "/dev/null" && standard_stream_of(path) == STDOUT_FILENO;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  if (a == "/dev/null" || b == "/dev/null") return false;
  if (is_standard_output(a) && is_standard_output(b)) return true;
  const auto real = [](const path& file) {
    std::error_code error;
    path named = std::filesystem::absolute(file, error);
    // A link may point at a file that is yet to be written.
    for (int hops = 0; hops < 40 && std::filesystem::is_symlink(named, error); ++hops)
      named = named.parent_path() / std::filesystem::read_symlink(named, error);
    const path resolved = std::filesystem::weakly_canonical(named, error);
    return error ? named : resolved;
  };
  return real(a) == real(b);
}

}  // namespace arbiter
