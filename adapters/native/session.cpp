#include "adapters/native/session.hpp"

#include "adapters/native/driver.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// A batch keeps all its replies, so their length must be bounded. The longest move list is under 1,400 bytes.
constexpr std::size_t longest_answer = 8192;
constexpr std::size_t longest_reason = 500;

}  // namespace

std::optional<ReplyLine> parse_reply_line(std::string_view line) {
  if (line.empty() || (line[0] != '=' && line[0] != '?')) return std::nullopt;
  if (line.size() > 1 && line[1] != ' ' && line[1] != '\t') return std::nullopt;
  const std::string_view text = trim(line.substr(1));
  if (line[0] == '?') return ReplyLine::refusal(std::string(text.substr(0, longest_reason)));
  if (text.size() > longest_answer && text.starts_with("true ")) return ReplyLine{"true"};  // A long mating line.
  return ReplyLine{std::string(text)};
}

std::string describe_log(const std::vector<std::string>& log) {
  return log.empty() ? "" : "\nIt printed:\n  " + join(log, "\n  ");
}

ProtocolSession::ProtocolSession(const std::vector<std::string>& command, std::chrono::milliseconds timeout)
    : process_(command, {.log_output = false}) {
  const std::optional<ReplyLine> reply = ask(hello_request, start_allowance(timeout));
  if (!reply) {
    throw CannotDrive("the engine did not answer `hello 1`: " + breakdown_.detail +
                      ". `arbiter doctor -- ENGINE` looks for the cause." + describe_log(process_.log()));
  }
  if (reply->refused) {
    const std::string reason = reply->text.empty() ? "it gave no reason" : printable(reply->text);
    throw CannotDrive("the engine refused `hello 1`: " + reason + describe_log(process_.log()));
  }
  greeting_ = reply->text;
}

std::optional<ReplyLine> ProtocolSession::receive(std::chrono::milliseconds timeout) {
  const Deadline deadline = deadline_in(timeout);
  for (;;) {
    const LineRead read = process_.read_line(deadline);
    if (!read) {
      breakdown_ = process_.failure(read, timeout);
      return std::nullopt;
    }
    std::optional<ReplyLine> reply = parse_reply_line(read.text);
    if (reply && reply->text.size() <= longest_answer) return reply;
    process_.note(read.text);
    if (reply) {
      breakdown_ = {EngineFailure::Kind::Garbage, "a reply of over 8 kB"};
      return std::nullopt;
    }
  }
}

std::optional<ReplyLine> ProtocolSession::ask(std::string_view request, std::chrono::milliseconds timeout) {
  process_.send_line(request);
  return receive(timeout);
}

}  // namespace arbiter
