// Our end of a pipe to a child. It never blocks, since the system carries out each read or write in the background.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "support/windows/handle.hpp"

namespace arbiter {

class Pipe {
 public:
  enum class Direction : std::uint8_t { ToChild, FromChild };

  // Throws CannotDrive.
  explicit Pipe(Direction direction);
  ~Pipe() { close(); }
  Pipe(const Pipe&) = delete;
  Pipe& operator=(const Pipe&) = delete;

  // The child's end, which can be inherited. This pipe does not see its end until that handle is closed here too.
  Handle take_far_end() { return std::move(far_end_); }

  // As `Child::write`. The pipe holds nothing, so bytes count as taken only once the child has read them.
  std::size_t write(std::string_view bytes);
  // As `Child::read`.
  std::string_view read();
  // Sees to it that `event` will show when there is something to read.
  void expect_bytes();

  [[nodiscard]] bool is_open() const { return pipe_ != nullptr; }
  // Set while the read or write that was begun last is over.
  [[nodiscard]] HANDLE event() const { return event_.get(); }
  void close();

 private:
  void began(BOOL has_succeeded);
  // How many bytes were moved, once the read or write is over. Closes the pipe if it failed.
  DWORD finish();

  Handle pipe_;
  Handle far_end_;
  Handle event_;
  OVERLAPPED operation_{};
  bool is_busy_ = false;  // Until `finish` has the result, `operation_` and `buffer_` belong to the system.
  std::string buffer_;
};

// With the cause that GetLastError gives.
[[noreturn]] void fail_to_launch(const std::string& what);

}  // namespace arbiter
