#include "adapters/process/windows/pipe.hpp"

#include <atomic>
#include <system_error>
#include <utility>

#include "adapters/process/child.hpp"

namespace arbiter {

void fail_to_launch(const std::string& what) {
  const auto error = static_cast<int>(GetLastError());
  throw CannotDrive("cannot " + what + " for the engine: " + std::system_category().message(error));
}

// A pipe with no name cannot work in the background.
Pipe::Pipe(Direction direction) : event_(owned(CreateEventW(nullptr, TRUE, TRUE, nullptr))) {
  static std::atomic<unsigned> count = 0;
  const std::string name =
      R"(\\.\pipe\arbiter-)" + std::to_string(GetCurrentProcessId()) + "-" + std::to_string(++count);
  const bool we_write = direction == Direction::ToChild;
  const DWORD room = we_write ? 0 : bytes_in_a_pipe;
  pipe_ = owned(CreateNamedPipeA(
      name.c_str(),
      (we_write ? PIPE_ACCESS_OUTBOUND : PIPE_ACCESS_INBOUND) | FILE_FLAG_OVERLAPPED | FILE_FLAG_FIRST_PIPE_INSTANCE,
      PIPE_TYPE_BYTE | PIPE_REJECT_REMOTE_CLIENTS, 1, room, room, 0, nullptr));
  if (!event_ || !pipe_) fail_to_launch("open a pipe");
  // Runtimes such as that of Node.js ask about their pipes and set their modes, which takes the rights to attributes.
  const DWORD rights = we_write ? GENERIC_READ | FILE_WRITE_ATTRIBUTES : GENERIC_WRITE | FILE_READ_ATTRIBUTES;
  SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
  far_end_ = owned(CreateFileA(name.c_str(), rights, 0, &inherited, OPEN_EXISTING, 0, nullptr));
  if (!far_end_) fail_to_launch("open a pipe");
  operation_.hEvent = event_.get();
}

std::size_t Pipe::write(std::string_view bytes) {
  if (is_open() && !is_busy_) {
    buffer_ = bytes.substr(0, bytes_in_a_pipe);
    began(WriteFile(pipe_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &operation_));
  }
  const DWORD written = finish();
  return is_open() ? written : bytes.size();
}

void Pipe::expect_bytes() {
  if (!is_open() || is_busy_) return;
  buffer_.resize(bytes_in_a_read);
  began(ReadFile(pipe_.get(), buffer_.data(), static_cast<DWORD>(buffer_.size()), nullptr, &operation_));
}

std::string_view Pipe::read() {
  expect_bytes();
  return {buffer_.data(), finish()};
}

void Pipe::began(BOOL has_succeeded) {
  is_busy_ = has_succeeded != 0 || GetLastError() == ERROR_IO_PENDING;
  if (!is_busy_) close();
}

DWORD Pipe::finish() {
  if (!is_busy_) return 0;
  DWORD moved = 0;
  const bool has_succeeded = GetOverlappedResult(pipe_.get(), &operation_, &moved, FALSE) != 0;
  if (!has_succeeded && GetLastError() == ERROR_IO_INCOMPLETE) return 0;
  is_busy_ = false;
  if (!has_succeeded) close();
  return has_succeeded ? moved : 0;
}

void Pipe::close() {
  if (std::exchange(is_busy_, false)) {
    CancelIoEx(pipe_.get(), &operation_);
    DWORD moved = 0;
    GetOverlappedResult(pipe_.get(), &operation_, &moved, TRUE);
  }
  pipe_.reset();
}

}  // namespace arbiter
