#include "adapters/process/process.hpp"

#include "tests/adapters/process/next_line.hpp"
#include "tests/adapters/support.hpp"
#include "tests/manual_clock.hpp"

namespace arbiter {
namespace {

std::vector<std::string> shell(const std::string& script) { return {"sh", "-c", script, process_tag()}; }

// Without the shell of `run_to_end`, which would interpret the command's first word itself.
std::string output_of(const std::vector<std::string>& command) {
  Process process(command);
  std::string output;
  while (const LineRead line = process.read_line(real_clock.deadline_in(patience))) (output += line.text) += '\n';
  return output;
}

using Transport = InUserFolder;

TEST_F(Transport, PassesArgumentsWithoutAShell) { EXPECT_EQ(output_of({"echo", "$HOME; `id` *"}), "$HOME; `id` *\n"); }

TEST_F(Transport, KeepsOnlyTheEndOfTheLogAndMakesItSafe) {
  Process process(shell(R"(seq 100000 >&2; printf '\033[2J\377\n' >&2)"));
  EXPECT_EQ(next_line(process), "no line: exited with status 0");
  const std::vector<std::string> log = process.log();
  ASSERT_EQ(log.size(), 20U);
  EXPECT_EQ(log[18], "100000");
  EXPECT_EQ(log[19], "\\x1b[2J\\xff");
}

TEST_F(Transport, SaysWhyAProgramWillNotStart) {
  write("no-shebang", "echo hello\n");
  write("crlf", "#!/bin/sh\r\necho hello\r\n");
  std::ofstream("plain") << "#!/bin/sh\n";
  const auto why = [](const std::string& program) { return why_it_cannot_drive([&] { Process({program}, {}); }); };
  EXPECT_THAT(why("./absent"), HasSubstr("no such file"));
  EXPECT_THAT(why("crlf"), HasSubstr("write ./crlf"));
  EXPECT_THAT(why("python3 shim.py"), HasSubstr("separate words"));
  EXPECT_THAT(why("./no-shebang"), HasSubstr("#! line"));
  EXPECT_THAT(why("./crlf"), HasSubstr("CRLF"));
  EXPECT_THAT(why("./plain"), HasSubstr("chmod +x"));
  EXPECT_THAT(why("/tmp"), HasSubstr("folder"));
}

TEST_F(Transport, RelativePathsLeadWhereTheUserExpects) {
  write("here.txt", "here\n");
  write("../above.txt", "above\n");
  write("bin/beside.txt", "beside\n");
  write("bin/run", "#!/bin/sh\ncat here.txt ../above.txt \"$(dirname \"$0\")/beside.txt\"\n");
  write("../../far/run", "#!/bin/sh\ncat here.txt\n");
  EXPECT_EQ(output_of({"bin/run"}), "here\nabove\nbeside\n");
  EXPECT_EQ(output_of({"sh", "./bin/run"}), "here\nabove\nbeside\n");
  EXPECT_EQ(output_of({"../my engine/bin/run"}), "here\nabove\nbeside\n");
  EXPECT_EQ(output_of({"../../far/run"}), "here\n");
  EXPECT_EQ(output_of(shell("exec ../../far/run")), "here\n");
}

TEST_F(Transport, FindsTheCommandInAFolderTooLargeToLink) {
  for (int i = 0; i < 2500; ++i) std::ofstream(std::to_string(i)) << i << '\n';
  std::vector<std::string> command{"cat"};
  for (int i = 0; i < 2500; i += 25) command.push_back(std::to_string(i));
  EXPECT_EQ(run_to_end(command).status, 0);
}

TEST_F(Transport, DroppedFilesVanishAndTheUsersStay) {
  write("data/keep.txt", "mine");
  fs::path scratch;
  {
    Process process(shell("mkdir logs; touch game.log logs/1 ../stray; echo done"));
    EXPECT_EQ(next_line(process), "done");
    scratch = process.working_folder();
    EXPECT_TRUE(fs::exists(scratch / "game.log"));
  }
  EXPECT_FALSE(fs::exists(scratch.parent_path()));
  EXPECT_FALSE(fs::exists("game.log") || fs::exists("logs") || fs::exists("../stray"));
  EXPECT_EQ(file_text("data/keep.txt"), "mine");
}

TEST_F(Transport, OffersATerminalThatDoesNotEcho) {
  Process process(shell("read -r word; [ -t 0 ] && [ -t 1 ] && echo \"terminal $word\""), {.terminal = true});
  process.send_line("ping");
  EXPECT_EQ(next_line(process), "terminal ping");
  EXPECT_EQ(next_line(process), "no line: exited with status 0");
}

TEST_F(Transport, ALauncherMayHandOverToItsChild) {
  Process process(shell("exec 3<&0; cat <&3 & exit 0"));
  EXPECT_FALSE(process.read_line(real_clock.deadline_in(100ms)));
  process.send_line("still here");
  EXPECT_EQ(next_line(process), "still here");
}

TEST_F(Transport, NoMemberOfItsGroupOutlivesTheProcess) {
  for (const std::string ending : {"wait", "exit 0", "exit 1"}) {
    {
      Process process(shell(R"(sh -c 'trap "" TERM HUP; echo started; sleep 100; :' "$0" & read -r word; )" + ending));
      EXPECT_EQ(next_line(process), "started");
      EXPECT_GE(tagged_processes(), 2);
      process.let_exit(ending == "wait" ? 0s : patience);
    }
    EXPECT_TRUE(eventually([] { return tagged_processes() == 0; })) << ending;
  }
}

// POSIX gives no way to find a process that has left its group.
#ifndef ARBITER_POSIX_ONLY
TEST_F(Transport, NoDescendantOutlivesTheProcess) {
  {
    Process process(misbehaving("forks+ignores-eof"));
    EXPECT_TRUE(eventually([] { return tagged_processes() == 3; }));
  }
  EXPECT_EQ(tagged_processes(), 0);
}
#endif

TEST_F(Transport, AWaitEndsWhenWeAreToldToStop) {
  Process process({"sleep", "100"});
  {
    ManualClock clock;
    const ScopedDeadline limit(clock, clock.deadline_in(1h));
    const std::jthread time_passes([&] { clock.advance(1h); });
    EXPECT_THROW(process.read_line(real_clock.deadline_in(patience)), OutOfTime);
  }
  const std::jthread control_c([] { set_interrupted(true); });
  EXPECT_THROW(process.read_line(real_clock.deadline_in(patience)), Interrupted);
  set_interrupted(false);
}

}  // namespace
}  // namespace arbiter
