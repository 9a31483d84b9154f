#include "adapters/process/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace arbiter {
namespace {

bool should_try_again(int descriptor, short readiness) {
  pollfd event{descriptor, readiness, 0};
  return errno == EINTR || (errno == EAGAIN && (poll(&event, 1, -1) > 0 || errno == EINTR));
}

}  // namespace

void Descriptor::close() {
  if (is_open()) ::close(std::exchange(number_, -1));
}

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

}  // namespace arbiter
