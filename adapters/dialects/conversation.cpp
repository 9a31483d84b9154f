#include "adapters/dialects/conversation.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace arbiter {
namespace {

std::string strip_colours(std::string_view line) {
  std::string plain;
  for (std::size_t at = line.find("\x1b["); at != std::string_view::npos; at = line.find("\x1b[")) {
    plain += line.substr(0, at);
    const std::size_t last = line.find_first_not_of("0123456789;?", at + 2);
    line.remove_prefix(last == std::string_view::npos ? line.size() : last + 1);
  }
  return plain += line;
}

}  // namespace

void Conversation::start() {
  process_.reset();
  unsent_.clear();
  transcript_.clear();
  process_ = std::make_unique<Process>(invocation_.command, ProcessOptions{.terminal = invocation_.terminal});
}

void Conversation::send(std::string_view line) {
  send_unlogged(line);
  if (invocation_.replay) transcript_.emplace_back(line);
}

void Conversation::send_unlogged(std::string_view line) { unsent_.append(line).push_back('\n'); }

LineRead Conversation::read_line(Deadline deadline) {
  if (!unsent_.empty()) {
    process_->send(unsent_);
    unsent_.clear();
  }
  LineRead line = process_->read_line(deadline);
  if (line && line.text.find('\x1b') != std::string_view::npos) {
    without_colours_ = strip_colours(line.text);
    line.text = without_colours_;
  }
  return line;
}

std::string_view Conversation::read(Deadline deadline) {
  const LineRead line = read_line(deadline);
  if (!line) throw EngineFailed(process_->failure(line, invocation_.timeout));
  return line.text;
}

std::optional<std::string_view> Conversation::try_read(Deadline deadline) {
  const LineRead line = read_line(deadline);
  if (line.status == LineRead::Status::TimedOut) return std::nullopt;
  if (!line) throw EngineFailed(process_->failure(line, invocation_.timeout));
  return line.text;
}

std::string quote_log(const std::vector<std::string>& log, std::size_t most_lines) {
  std::vector<std::string> lines;
  for (const std::string& line : log) {
    if (!trim(line).empty()) lines.push_back(line);
  }
  if (lines.empty()) return "\n    It printed nothing.";
  std::string text = lines.size() > most_lines ? "\n    The end of what it printed:" : "\n    It printed:";
  for (std::size_t i = lines.size() - std::min(lines.size(), most_lines); i < lines.size(); ++i) {
    text += "\n      " + printable(lines[i], 200);
  }
  return text;
}

}  // namespace arbiter
