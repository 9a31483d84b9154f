#include "adapters/native/serve.hpp"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "adapters/process/process.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// We may have been handed a descriptor that does not block.
bool should_try_again(int descriptor, short readiness) {
  if (errno == EINTR) return true;
  pollfd event{descriptor, readiness, 0};
  return errno == EAGAIN && (poll(&event, 1, -1) > 0 || errno == EINTR);
}

bool may_take_long(std::string_view request) {
  return request.starts_with("canmate") ||
         (request.starts_with("perft") && request != "perft 1" && request != "perft 2");
}

class Server {
 public:
  Server(Responder& responder, int output) : responder_(responder), output_(output) {
    // Now, since finding out what an engine can do changes its position.
    responder_.greeting();
  }

  void run(int input) {
    std::array<char, 65536> chunk{};
    while (flush()) {
      const ssize_t size = read(input, chunk.data(), chunk.size());
      if (size > 0) {
        take({chunk.data(), static_cast<std::size_t>(size)});
      } else if (size == 0 || !should_try_again(input, POLLIN)) {
        break;
      }
    }
    if (!request_.empty()) answer();
    flush();
  }

 private:
  void take(std::string_view bytes) {
    for (;;) {
      const std::size_t end = bytes.find('\n');
      if (request_.size() <= longest_line) request_ += bytes.substr(0, end);
      if (end == std::string_view::npos) return;
      answer();
      bytes.remove_prefix(end + 1);
    }
  }

  void answer() {
    // Replies are held to save system calls, but not so long that the other side sits idle.
    if (replies_.size() > 16384 || may_take_long(request_)) flush();
    if (request_.starts_with("\xEF\xBB\xBF")) request_.erase(0, 3);  // A file of requests may start with a BOM.
    ReplyLine reply =
        request_.size() > longest_line ? ReplyLine::refusal("a line of over 1 MB") : responder_.respond(request_);
    request_.clear();

    if (reply.refused || reply.text.find('\n') != std::string::npos) {
      reply.text = printable(reply.text);
    }
    replies_ += reply.refused ? '?' : '=';
    if (!reply.text.empty()) (replies_ += ' ') += reply.text;
    replies_ += '\n';
  }

  // Returns whether the output is still open.
  bool flush() {
    for (std::string_view rest = replies_; output_open_ && !rest.empty();) {
      const ssize_t written = write(output_, rest.data(), rest.size());
      if (written >= 0) {
        rest.remove_prefix(written);
      } else {
        output_open_ = should_try_again(output_, POLLOUT);
      }
    }
    replies_.clear();
    return output_open_;
  }

  Responder& responder_;
  int output_;
  bool output_open_ = true;
  std::string request_;
  std::string replies_;
};

}  // namespace

void serve(Responder& responder, int input, int output) { Server(responder, output).run(input); }

}  // namespace arbiter
