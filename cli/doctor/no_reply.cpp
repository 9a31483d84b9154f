#include "cli/doctor/no_reply.hpp"

#include <algorithm>

#include "adapters/native/driver.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

bool is_nearly_a_reply(std::string_view line) {
  const std::size_t mark = line.find_first_of("=?");
  return mark != std::string_view::npos && mark < 12 && line.substr(mark).find("==") == std::string_view::npos;
}

// Ending the input makes most programs exit, which sends whatever they held back.
bool replies_once_input_ends(Process& process) {
  process.close_input();
  return listen_for_reply(process, std::chrono::seconds(3)).reply.has_value();
}

}  // namespace

void listen_for_reply(Process& process, std::chrono::milliseconds wait, Heard& heard) {
  const Deadline deadline = deadline_in(wait);
  while (!heard.reply) {
    const LineRead read = process.read_line(deadline);
    heard.status = read.status;
    heard.unfinished_line = read ? "" : read.text.substr(0, 200);
    if (!read) return;
    heard.reply = parse_reply_line(read.text);
    if (!heard.reply && heard.other_lines.size() < 50) heard.other_lines.emplace_back(read.text.substr(0, 200));
  }
}

Heard listen_for_reply(Process& process, std::chrono::milliseconds wait) {
  Heard heard;
  listen_for_reply(process, wait, heard);
  return heard;
}

std::string explain_silence(Process& process, const Heard& heard, std::chrono::milliseconds waited) {
  const std::string what = "No reply: " + process.failure({.status = heard.status}, waited).detail + ".";
  if (heard.status == LineRead::Status::TooLong) return what + " End each line with a newline.";
  if (parse_reply_line(heard.unfinished_line)) {
    return "The reply `" + printable(heard.unfinished_line, 60) + "` has no newline at its end.";
  }
  if (std::ranges::any_of(process.log(), [](const auto& line) { return parse_reply_line(line).has_value(); })) {
    return "The reply went to standard error. Print it on standard output.";
  }
  if (heard.status == LineRead::Status::Ended) return what + " Keep reading requests until the input ends.";

  const bool unread = process.unread_input() > 0;
  if (replies_once_input_ends(process)) {
    return "The reply came only once the input was closed, so a flush is missing: fflush(stdout), std::flush, "
           "print(..., flush=True). Or the shim reads all its input before it answers: read a line at a time.";
  }
  const auto near_miss = std::ranges::find_if(heard.other_lines, is_nearly_a_reply);
  if (!heard.other_lines.empty()) {
    const std::string& line = near_miss != heard.other_lines.end() ? *near_miss : heard.other_lines.back();
    return "It printed `" + printable(line, 60) + "`, which counts as log. A reply starts its line with `=` or `?`, " +
           "and then comes a space or the line's end.";
  }
  if (unread) return "It has not read the request. Read requests from standard input.";
  return "No reply in " + describe_wait(waited) + ". Each request gets one, if only a bare `=`.";
}

Heard await_greeting(Process& process, const std::vector<std::string>& command, std::chrono::milliseconds allowance,
                     std::chrono::milliseconds& waited) {
  const auto started = std::chrono::steady_clock::now();
  const auto elapsed = [&] {
    return std::chrono::duration_cast<std::chrono::milliseconds>(std::chrono::steady_clock::now() - started);
  };
  process.send_line(hello_request);
  Heard heard = listen_for_reply(process, std::min<std::chrono::milliseconds>(allowance, std::chrono::seconds(1)));
  if (heard.status == LineRead::Status::TimedOut) {
    // A younger twin whose input ends at once. When it has answered or gone, this is no slow start.
    Process mirror(command);
    mirror.send_line(hello_request);
    mirror.close_input();
    while (heard.status == LineRead::Status::TimedOut && elapsed() < allowance) {
      const bool twin_is_done = listen_for_reply(mirror, {}).status != LineRead::Status::TimedOut;
      listen_for_reply(process, twin_is_done ? elapsed() : std::chrono::milliseconds(50), heard);
      if (twin_is_done) break;
    }
  }
  waited = elapsed();
  return heard;
}

std::optional<std::string> other_protocol_of(const std::vector<std::string>& command, std::chrono::milliseconds wait) {
  for (const bool uci : {true, false}) {
    Process process(command);
    process.send(uci ? "uci\n" : "xboard\nprotover 2\n");
    const Deadline deadline = deadline_in(wait);
    while (const LineRead line = process.read_line(deadline)) {
      if (line.text.starts_with(uci ? "uciok" : "feature ")) return uci ? "UCI" : "xboard";
    }
  }
  return std::nullopt;
}

}  // namespace arbiter
