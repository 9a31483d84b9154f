#include "adapters/process/posix/streams.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <termios.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdlib>
#include <mutex>
#include <system_error>

#include "adapters/process/child.hpp"
#include "adapters/process/posix/linux.hpp"

namespace arbiter {
namespace {

Descriptor not_inherited(int number) {
  if (number >= 0) fcntl(number, F_SETFD, FD_CLOEXEC);
  return Descriptor(number);
}

Descriptor copy_of(const Descriptor& original) { return Descriptor(fcntl(original.number(), F_DUPFD_CLOEXEC, 0)); }

void open_pipe(Descriptor& reading, Descriptor& writing) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) fail_to_launch("open a pipe");
  reading = not_inherited(ends[0]);
  writing = not_inherited(ends[1]);
  on_linux::enlarge_pipe(ends[0], bytes_in_a_pipe);
}

void open_terminal(Descriptor& ours, Descriptor& theirs) {
  static std::mutex guards_ptsname;
  const std::scoped_lock lock(guards_ptsname);
  ours = not_inherited(posix_openpt(O_RDWR | O_NOCTTY));
  const bool is_unlocked = ours.is_open() && grantpt(ours.number()) == 0 && unlockpt(ours.number()) == 0;
  if (const char* const path = is_unlocked ? ptsname(ours.number()) : nullptr)
    theirs = not_inherited(open(path, O_RDWR | O_NOCTTY));
  termios mode{};
  if (!theirs.is_open() || tcgetattr(theirs.number(), &mode) != 0) fail_to_launch("open a pseudo-terminal");
  cfmakeraw(&mode);
  tcsetattr(theirs.number(), TCSANOW, &mode);
  const winsize too_wide_to_wrap{.ws_row = 1000, .ws_col = 10000};
  ioctl(theirs.number(), TIOCSWINSZ, &too_wide_to_wrap);
}

}  // namespace

void fail_to_launch(const std::string& what) {
  throw CannotDrive("cannot " + what + " for the engine: " + std::generic_category().message(errno));
}

Connection open_streams(bool on_terminal, bool joins_errors) {
  StandardStreams ours;
  StandardStreams theirs;
  if (on_terminal) {
    open_terminal(ours.input, theirs.input);
    ours.output = copy_of(ours.input);
    theirs.output = copy_of(theirs.input);
  } else {
    open_pipe(theirs.input, ours.input);
    open_pipe(ours.output, theirs.output);
  }
  open_pipe(ours.errors, theirs.errors);
  if (joins_errors) theirs.errors = copy_of(theirs.output);
  for (const Descriptor* stream : {&ours.input, &ours.output, &ours.errors})
    fcntl(stream->number(), F_SETFL, O_NONBLOCK);

  std::array<int, 2> sockets{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, sockets.data()) != 0) fail_to_launch("open a socket");
  ours.control = not_inherited(sockets[0]);
  theirs.control = not_inherited(sockets[1]);
  return {std::move(ours), std::move(theirs)};
}

}  // namespace arbiter
