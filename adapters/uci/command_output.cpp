#include "adapters/uci/command_output.hpp"

#include "adapters/dialects/output_parsing.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

void keep_line(std::vector<std::string>& lines, std::string_view line) {
  constexpr std::size_t most_lines = 1000;
  if (!trim(line).empty() && lines.size() < most_lines) lines.emplace_back(line.substr(0, longest_readable_line));
}

}  // namespace

std::vector<std::string> output_until_ready(UciLink& link) {
  std::vector<std::string> lines;
  link.read_until_ready([&](std::string_view line) {
    keep_line(lines, line);
    return false;
  });
  return lines;
}

std::vector<std::string> output_of_trial(UciLink& link, Conversation& conversation, const std::string& command) {
  std::vector<std::string> lines;
  bool is_searching = false;
  const UciLink::Reader keep = [&](std::string_view line) {
    keep_line(lines, line);
    return is_searching = is_searching || contains(line, " pv ") || line.starts_with("bestmove");
  };
  link.read_until_ready(keep);
  if (command.empty()) return lines;
  // `readyok` may overtake the output of a command that runs in the background.
  const bool is_go = command.starts_with("go");
  if (!is_searching) link.read_until_quiet(keep, 30ms);
  const bool may_be_unfinished = lines.empty() ? is_go : read_divide_line(lines.back()).has_value();
  if (!is_searching && may_be_unfinished) link.read_until_quiet(keep, 300ms);
  // UCI has engines skip the words that they do not know, so `go perft` may be a search with no end.
  if (is_searching || (is_go && lines.empty())) conversation.fail_as_hang();
  return lines;
}

}  // namespace arbiter
