// What holds on every system. tests/windows builds this file too.
#include <gmock/gmock.h>

#include "tests/adapters/process/next_line.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

#ifdef _WIN32
const std::vector<std::string> echoing_child{HELPER, "cat"};
const std::vector<std::string> deaf_child{HELPER, "linger"};
const std::vector<std::string> failing_child{HELPER, "fail"};
#else
const std::vector<std::string> echoing_child{"cat"};
const std::vector<std::string> deaf_child{"sleep", "100"};
const std::vector<std::string> failing_child{"sh", "-c", R"(printf 'a\r\nb'; echo why >&2; exit 7)"};
#endif

TEST(Pipes, MoveMoreThanTheyHoldBothWaysAtOnce) {
  Process process(echoing_child);
  const std::string line(999, 'x');
  for (int i = 0; i < 3000; ++i) process.send_line(line);
  process.close_input();
  int echoed = 0;
  while (next_line(process) == line) ++echoed;
  EXPECT_EQ(echoed, 3000);
  EXPECT_EQ(process.exit_status(), 0);
}

TEST(Pipes, NeverBlockOnAProcessThatDoesNotRead) {
  Process process(deaf_child);
  process.send_line("hello");
  process.send(std::string(2'000'000, 'x'));
  EXPECT_EQ(process.read_line(real_clock.deadline_in(20ms)).status, LineRead::Status::TimedOut);
  EXPECT_EQ(process.unread_input(), 2'000'006U);
}

TEST(Pipes, SurviveWritingToADeadProcess) {
  Process process(failing_child);
  EXPECT_EQ(next_line(process), "a");
  EXPECT_EQ(process.read_line(real_clock.deadline_in(60s)).text, "b");
  process.send_line("anyone there?");
  EXPECT_EQ(next_line(process), "no line: exited with status 7");
  EXPECT_THAT(process.log(), testing::UnorderedElementsAre("a", "b", "why"));
}

TEST(Pipes, AreNotInheritedByAnotherEngine) {
  Process first(echoing_child);
  const Process second(echoing_child);
  first.close_input();
  EXPECT_EQ(next_line(first), "no line: exited with status 0");
}

}  // namespace
}  // namespace arbiter
