#include "adapters/native/serve.hpp"

#include <array>

#include "adapters/process/process.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool may_take_long(std::string_view request) {
  return request.starts_with("canmate") ||
         (request.starts_with("perft") && request != "perft 1" && request != "perft 2");
}

}  // namespace

void serve(Responder& responder, int input, int output) {
  responder.greeting();  // Now, since finding out what an engine can do changes its position.
  std::string request;
  std::string replies;
  const auto flush = [&] { return write_all(output, std::exchange(replies, {})); };
  const auto answer = [&] {
    // Replies are held to save system calls, but not so long that the other side sits idle.
    if (replies.size() > 16384 || may_take_long(request)) flush();
    if (request.starts_with("\xEF\xBB\xBF")) request.erase(0, 3);  // A file of requests may start with a BOM.
    ReplyLine reply =
        request.size() > longest_line ? ReplyLine::refusal("a line of over 1 MB") : responder.respond(request);
    if (reply.refused || contains(reply.text, "\n")) reply.text = printable(reply.text);
    (replies += reply.line()) += '\n';
    request.clear();
  };

  std::array<char, 65536> chunk{};
  for (std::string_view bytes; !bytes.empty() || (flush() && !(bytes = read_some(input, chunk)).empty());) {
    const std::size_t end = bytes.find('\n');
    if (request.size() <= longest_line) request += bytes.substr(0, end);
    if (end != std::string_view::npos) answer();
    bytes.remove_prefix(end == std::string_view::npos ? bytes.size() : end + 1);
  }
  if (!request.empty()) answer();
  flush();
}

}  // namespace arbiter
