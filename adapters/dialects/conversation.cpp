#include "adapters/dialects/conversation.hpp"

namespace arbiter {

void Conversation::start(bool on_terminal) {
  unsent_.clear();
  transcript_.clear();
  last_request_end_ = 0;
  process_.emplace(spec.command, ProcessOptions{.terminal = on_terminal, .clock = spec.clock});
}

void Conversation::send(std::string_view line) {
  send_sync(line);
  last_request_end_ = transcript_.size();
}

void Conversation::send_sync(std::string_view line) {
  unsent_.append(line).push_back('\n');
  if (is_replay) transcript_.emplace_back(line);
}

std::vector<std::string> Conversation::transcript(bool has_failed) const {
  return {transcript_.begin(), has_failed ? transcript_.end() : transcript_.begin() + last_request_end_};
}

std::optional<std::string_view> Conversation::try_read(Deadline deadline) {
  if (!unsent_.empty()) process_->send(unsent_);
  unsent_.clear();
  const LineRead read = process_->read_line(deadline);
  if (read.status == LineRead::Status::TimedOut) return std::nullopt;
  if (!read) throw EngineFailed(process_->failure(read, spec.timeout));

  std::string_view line = read.text;
  if (line.find('\x1b') == std::string_view::npos) return line;
  without_colours_.clear();
  for (std::size_t at = line.find("\x1b["); at != std::string_view::npos; at = line.find("\x1b[")) {
    without_colours_ += line.substr(0, at);
    const std::size_t last = line.find_first_not_of("0123456789;?", at + 2);
    line.remove_prefix(last == std::string_view::npos ? line.size() : last + 1);
  }
  return without_colours_ += line;
}

std::string_view Conversation::read(Deadline deadline) {
  if (const std::optional<std::string_view> line = try_read(deadline)) return *line;
  throw EngineFailed(process_->failure({.status = LineRead::Status::TimedOut}, spec.timeout));
}

}  // namespace arbiter
