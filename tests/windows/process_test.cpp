#include "support/quoting.hpp"
#include "support/windows/handle.hpp"
#include "tests/adapters/process/next_line.hpp"
#include "tests/windows/support.hpp"

namespace arbiter {
namespace {

using namespace std::chrono_literals;

Texts lines_from(const Texts& command, const std::string& input = "") {
  Process process(command);
  process.send(input);
  process.close_input();
  Texts lines;
  while (const LineRead line = process.read_line(real_clock.deadline_in(60s))) lines.emplace_back(line.text);
  return lines;
}

Handle process_named_by(Process& parent) {
  return owned(OpenProcess(SYNCHRONIZE, FALSE, static_cast<DWORD>(std::stoul(next_line(parent)))));
}

const Texts awkward_words{"two words", "",     "say \"no\" & go", "C:\\my folder\\", "a\\\"b", "{[%clk 0:01]}",
                          "^|<>(!)",   "$1;=,"};

void expect_awkward_words(const Texts& lines) {
  for (const std::string& word : awkward_words) EXPECT_THAT(lines, testing::Contains(EndsWith('<' + word + '>')));
}

TEST_F(OnWindows, ArgumentsArriveUnchanged) {
  expect_awkward_words(lines_from(with_arguments({HELPER, "echo"}, awkward_words)));
  EXPECT_THAT(lines_from({HELPER, "echo", "Réti и 象棋"}), ElementsAre("<Réti и 象棋>"));
}

TEST_F(OnWindows, ACommandCanBeTypedIntoTheCommandPrompt) {
  std::filesystem::copy_file(HELPER, "my helper.exe");
  const std::string command = shell_words(with_arguments({".\\my helper.exe", "echo"}, awkward_words));
  expect_awkward_words(lines_from({"cmd", "/d"}, command + "\r\nexit\r\n"));
}

TEST_F(OnWindows, AProgramIsFoundWithoutItsExtension) {
  std::filesystem::copy_file(HELPER, std::filesystem::path("шах мат.exe"));
  for (const std::string word : {"шах мат", "./шах мат", ".\\шах мат.EXE"})
    EXPECT_THAT(lines_from({word, "echo", "x"}), ElementsAre("<x>"));
  EXPECT_THAT(lines_from({(folder / "шах мат").string(), "echo", "x"}), ElementsAre("<x>"));
}

TEST_F(OnWindows, ABatchFileGetsItsArgumentsAsText) {
  std::filesystem::copy_file(HELPER, "helper.exe");
  write("my engine.bat", "@helper.exe echo %*\r\n");
  EXPECT_THAT(lines_from({"my engine", "a & echo b", "c|d"}), ElementsAre("<a & echo b>", "<c|d>"));
  EXPECT_THAT(message_of<CannotDrive>([] { Process({"my engine", "\"& echo b"}, {}); }), HasSubstr("a batch file"));
}

TEST_F(OnWindows, SaysWhyAProgramWillNotStart) {
  write("shim.py", "print()\r\n");
  std::filesystem::create_directory("tables");
  const auto why = [](const std::string& word) { return message_of<CannotDrive>([&] { Process({word}, {}); }); };
  EXPECT_THAT(why(".\\absent"), HasSubstr("no such file"));
  EXPECT_THAT(why("shim.py"), HasSubstr("interpreter first"));
  EXPECT_THAT(why(".\\shim.py"), HasSubstr("interpreter first"));
  EXPECT_THAT(why(".\\tables"), HasSubstr("folder"));
}

TEST_F(OnWindows, NamesACrash) {
  Process process({HELPER, "crash"}, {.log_output = false});
  while (process.read_line(real_clock.deadline_in(60s))) continue;
  EXPECT_EQ(next_line(process), "no line: ended by exception 0xC0000005 (access violation)");
}

TEST_F(OnWindows, ALauncherMayHandOverToItsChild) {
  Process process({HELPER, "hand-over"});
  while (!process.exit_status()) EXPECT_FALSE(process.read_line(real_clock.deadline_in(50ms)));
  process.send_line("still here");
  EXPECT_EQ(next_line(process), "still here");
}

TEST_F(OnWindows, NoDescendantOutlivesTheProcess) {
  std::optional<Process> process(std::in_place, Texts{HELPER, "leave-a-child"});
  const Handle grandchild = process_named_by(*process);
  EXPECT_EQ(WaitForSingleObject(grandchild.get(), 0), WAIT_TIMEOUT);
  process.reset();
  EXPECT_EQ(WaitForSingleObject(grandchild.get(), 1'000), WAIT_OBJECT_0);
}

TEST_F(OnWindows, NoDescendantOutlivesUsWhenWeAreKilled) {
  Process us({HELPER, "supervise"});
  const Handle grandchild = process_named_by(us);
  EXPECT_EQ(WaitForSingleObject(grandchild.get(), 0), WAIT_TIMEOUT);
  us.close_input();
  EXPECT_EQ(WaitForSingleObject(grandchild.get(), 30'000), WAIT_OBJECT_0);
}

// The helper has a console of its own, so the event reaches nothing else.
TEST_F(OnWindows, ControlCOnlyAsksUsToStop) {
  EXPECT_THAT(lines_from({HELPER, "control-c"}), ElementsAre("interrupted"));
}

}  // namespace
}  // namespace arbiter
