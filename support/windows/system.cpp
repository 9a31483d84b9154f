#include "support/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>

#include <algorithm>
#include <cstdlib>
#include <optional>
#include <tuple>

#include "support/text.hpp"
#include "support/windows/handle.hpp"

namespace arbiter {
namespace {

HANDLE handle_of(int descriptor) { return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)); }

// The volume, and the file's number on it.
std::optional<std::tuple<DWORD, DWORD, DWORD>> identity_of(HANDLE file) {
  BY_HANDLE_FILE_INFORMATION info{};
  if (GetFileType(file) != FILE_TYPE_DISK || GetFileInformationByHandle(file, &info) == 0) return std::nullopt;
  return std::tuple(info.dwVolumeSerialNumber, info.nFileIndexHigh, info.nFileIndexLow);
}

}  // namespace

void prepare_standard_streams() {
  for (const int stream : {standard_input, standard_output, standard_error}) _setmode(stream, _O_BINARY);
  for (const int stream : {standard_output, standard_error})
    if (DWORD mode = 0; GetConsoleMode(handle_of(stream), &mode) != 0)
      SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
  // The code page belongs to the console, which outlives us.
  static const UINT users_code_page = GetConsoleOutputCP();
  if (SetConsoleOutputCP(CP_UTF8) != 0) std::atexit([] { SetConsoleOutputCP(users_code_page); });
}

// `_isatty` would take NUL for one.
bool is_terminal(int descriptor) {
  DWORD mode = 0;
  return GetConsoleMode(handle_of(descriptor), &mode) != 0;
}

std::size_t terminal_columns(int descriptor) {
  CONSOLE_SCREEN_BUFFER_INFO info{};
  if (GetConsoleScreenBufferInfo(handle_of(descriptor), &info) == 0) return 0;
  return info.srWindow.Right - info.srWindow.Left + 1;
}

std::optional<std::filesystem::path> running_program() {
  constexpr DWORD longest_path = 32'768;
  std::wstring name(longest_path, L'\0');
  name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
  if (name.empty()) return std::nullopt;
  return name;
}

int create_new_file(const std::filesystem::path& file) {
  return _wopen(file.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE);
}

int open_to_append(const std::filesystem::path& file) {
  return _wopen(file.c_str(), _O_WRONLY | _O_APPEND | _O_BINARY | _O_NOINHERIT);
}

void close_descriptor(int descriptor) { _close(descriptor); }

std::string_view read_some(int descriptor, std::span<char> buffer) {
  const int size = _read(descriptor, buffer.data(), static_cast<unsigned>(buffer.size()));
  return {buffer.data(), static_cast<std::size_t>(std::max(size, 0))};
}

bool write_all(int descriptor, std::string_view bytes) {
  constexpr std::size_t most_at_once = std::size_t{1} << 20U;
  while (!bytes.empty()) {
    const int written = _write(descriptor, bytes.data(), static_cast<unsigned>(std::min(bytes.size(), most_at_once)));
    if (written <= 0) return false;
    bytes.remove_prefix(written);
  }
  return true;
}

bool flush_to_disk(int descriptor) { return _commit(descriptor) == 0; }

bool may_write(const std::filesystem::path& file) { return is_null_device(file) || _waccess(file.c_str(), W_OK) == 0; }

bool may_execute(const std::filesystem::path& file) {
  return std::ranges::count(program_extensions, lower_case(file.extension().string())) > 0;
}

bool is_open_as(const std::filesystem::path& file, int descriptor) {
  const auto opened = identity_of(handle_of(descriptor));
  if (!opened) return false;
  constexpr DWORD shared = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;
  const Handle named = owned(CreateFileW(file.c_str(), 0, shared, nullptr, OPEN_EXISTING, 0, nullptr));
  return named && identity_of(named.get()) == opened;
}

bool is_null_device(const std::filesystem::path& file) { return lower_case(file.string()) == "nul"; }

}  // namespace arbiter
