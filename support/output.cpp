#include "support/output.hpp"

#include <atomic>
#include <cerrno>
#include <iostream>
#include <string>
#include <system_error>

#include "support/descriptor.hpp"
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

struct Destination {
  path file;               // With links followed.
  bool is_stream = false;  // It cannot be replaced, only written to.
};

Destination destination_of(const path& given) {
  if (given.empty()) cannot_write(given, "the name is empty");
  if (is_null_device(given)) return {given, true};
  std::error_code error;
  const std::filesystem::file_status status = std::filesystem::status(given, error);
  if (error && error != std::errc::no_such_file_or_directory) cannot_write(given, error.value());
  if (std::filesystem::is_directory(status)) cannot_write(given, "it is a folder");
  if (std::filesystem::is_other(status)) return {given, true};
  if (!given.has_filename()) cannot_write(given, "it names a folder");

  // Link by link, since the last may dangle. `status` has ruled out a loop.
  path file = given;
  while (std::filesystem::is_symlink(file, error)) {
    if (file.parent_path() == "/dev/fd" || file.parent_path() == "/proc/self/fd") return {given, true};
    const path target = std::filesystem::read_symlink(file, error);
    if (error) cannot_write(given, error.value());
    file = file.parent_path() / target;
  }
  return {file, false};
}

// A new file in the given folder, removed again unless it takes another's place.
class TempFile {
 public:
  TempFile(const path& folder, path blamed) : blamed_(std::move(blamed)) {
    static std::atomic<unsigned> drafts = 0;
    do {
      file_ = folder / (".arbiter-" + std::to_string(drafts++) + ".tmp");
      descriptor_ = Descriptor(create_new_file(file_));
    } while (!descriptor_.is_open() && errno == EEXIST);
    if (!descriptor_.is_open()) cannot_write(blamed_, errno);
  }
  TempFile(const TempFile&) = delete;
  TempFile& operator=(const TempFile&) = delete;
  ~TempFile() {
    descriptor_.close();
    std::error_code ignored;
    if (!file_.empty()) std::filesystem::remove(file_, ignored);
  }

  void replace(const path& file, std::string_view content) {
    std::error_code error;
    if (const std::filesystem::file_status old = std::filesystem::status(file, error); !error)
      std::filesystem::permissions(file_, old.permissions() & std::filesystem::perms::all, error);
    if (!write_all(descriptor_.number(), content) || !flush_to_disk(descriptor_.number())) cannot_write(blamed_, errno);
    descriptor_.close();  // Windows does not rename an open file.
    std::filesystem::rename(file_, file, error);
    if (error) cannot_write(blamed_, error.message());
    file_.clear();
  }

 private:
  path blamed_;
  path file_;
  Descriptor descriptor_;
};

// Renaming would get round a file's own permissions.
void check_permission(const path& file) {
  if (!may_write(file) && errno != ENOENT) cannot_write(file, errno);
}

int standard_stream_of(const path& file) {
  if (file == "-" || is_open_as(file, standard_output)) return standard_output;
  return is_open_as(file, standard_error) ? standard_error : -1;
}

}  // namespace

void write_file(const std::filesystem::path& path, std::string_view content) {
  if (const int stream = standard_stream_of(path); stream >= 0) {
    std::cout.flush();
    if (!write_all(stream, content)) cannot_write(path, errno);
    return;
  }
  const Destination destination = destination_of(path);
  check_permission(path);
  if (!destination.is_stream) {
    TempFile(destination.file.parent_path(), path).replace(destination.file, content);
    return;
  }
  const Descriptor stream(open_to_append(path));
  if (!stream.is_open() || !write_all(stream.number(), content)) cannot_write(path, errno);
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
  return !is_null_device(path) && standard_stream_of(path) == standard_output;
}

bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b) {
  if (is_null_device(a) || is_null_device(b)) return false;
  if (is_standard_output(a) && is_standard_output(b)) return true;
  // Windows and macOS ignore case, so two spellings may be one file. Hard links are replaced one by one.
  std::error_code unequal;
  if (std::filesystem::equivalent(a, b, unequal) && std::filesystem::hard_link_count(a, unequal) == 1) return true;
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
