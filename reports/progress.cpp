#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "games/prose.hpp"
#include "reports/terminal.hpp"
#include "support/system.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

constexpr std::chrono::seconds time_between_lines{20};

std::string_view environment_value(const char* variable) {
  const char* value = std::getenv(variable);
  return value == nullptr ? "" : value;
}

bool locale_is_utf8() {
  for (const char* variable : {"LC_ALL", "LC_CTYPE", "LANG"})
    if (const std::string locale = lower_case(environment_value(variable)); !locale.empty())
      return locale.ends_with("utf-8") || locale.ends_with("utf8");
  return false;
}

}  // namespace

TerminalStyle terminal_style(int descriptor) {
  if (!is_terminal(descriptor)) return {};
  const std::size_t columns = terminal_columns(descriptor);
  const bool colour = environment_value("NO_COLOR").empty() && environment_value("TERM") != "dumb";
  return {.colour = colour,
          .figurines = colour && locale_is_utf8(),
          .width = columns > 0 ? std::min<std::size_t>(columns, 110) : 80};
}

ProgressLine::ProgressLine(int descriptor, const Clock& clock)
    : descriptor_(descriptor),
      width_(environment_value("TERM") == "dumb" ? 0 : terminal_style(descriptor).width),
      clock_(clock),
      started_(clock.now()),
      next_draw_(width_ == 0 ? started_ + time_between_lines : started_) {}

void ProgressLine::update(const Progress& progress) {
  const std::scoped_lock lock(mutex_);
  const Deadline now = clock_.now();
  if (now < next_draw_) return;
  next_draw_ = now + (width_ == 0 ? time_between_lines : std::chrono::milliseconds(100));

  std::string line;
  if (progress.fraction >= 0) {
    const auto percent = static_cast<std::size_t>(100 * std::min(progress.fraction, 1.0));
    line = fmt::format("[{:.<20}] {:3}%  ", std::string(percent / 5, '#'), percent);
  }
  line += printable(progress.stage);
  if (progress.done > 0) line += ": " + with_commas(progress.done);
  if (progress.findings > 0) line += ", " + counted(progress.findings, "symptom");
  if (width_ > 0) return draw(line.substr(0, width_ - 1));
  const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(now - started_);
  line = fmt::format("arbiter: after {} s, {}\n", seconds.count(), line);
  if (!write_all(descriptor_, line)) next_draw_ = Deadline::max();
}

void ProgressLine::clear() {
  const std::scoped_lock lock(mutex_);
  if (drawn_ > 0) draw({});
}

// Spaces wipe the old line, so that NO_COLOR leaves no escape code at all.
void ProgressLine::draw(std::string line) {
  const std::size_t length = line.size();
  line = fmt::format("\r{:{}}\r", line, std::max(length, drawn_));
  drawn_ = write_all(descriptor_, line) ? length : 0;
}

}  // namespace arbiter
