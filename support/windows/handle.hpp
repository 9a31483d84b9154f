// A handle of the Windows API, closed with this object.
#pragma once

#include <windows.h>

#include <memory>

namespace arbiter {

struct HandleCloser {
  void operator()(HANDLE handle) const { CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, HandleCloser>;

// Empty if the call that made the handle failed. Some say so with null, and others with INVALID_HANDLE_VALUE.
inline Handle owned(HANDLE handle) { return Handle(handle == INVALID_HANDLE_VALUE ? nullptr : handle); }

}  // namespace arbiter
