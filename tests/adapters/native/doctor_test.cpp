#include "cli/doctor/doctor.hpp"

#include "tests/adapters/native/support.hpp"

namespace arbiter {
namespace {

Finished doctor(const std::vector<std::string>& command, std::chrono::milliseconds timeout = patience) {
  std::ostringstream out;
  const int status = run_doctor(command, timeout, out);
  return {status, out.str()};
}

// The oracle, with a slip on the way in or out.
Finished doctor_with_slip(const std::string& on_requests, const std::string& on_replies) {
  return doctor({"sh", "-c", R"(sed -u "$1" | "$0" serve | sed -u "$2")", ARBITER_PROGRAM, on_requests, on_replies});
}

TEST(DoctorCommand, FindsNothingWrongWithTheOracle) {
  const Finished run = run_to_end({ARBITER_PROGRAM, "doctor", "--timeout", "1m", "--", ARBITER_PROGRAM, "serve"});
  EXPECT_EQ(run.status, 0) << run.output;
  EXPECT_THAT(run.output, AllOf(HasSubstr("ok    touch"), Not(HasSubstr("Not named"))));
  EXPECT_EQ(run_to_end({ARBITER_PROGRAM, "doctor"}).status, exit_code::bad_input);
}

TEST(DoctorCommand, TakesNeitherASlowStartNorALogForAFault) {
  const Finished run = doctor(misbehaving("slow-start+chatty+crlf"));
  EXPECT_EQ(run.status, 0) << run.output;
  EXPECT_THAT(run.output, HasSubstr("left untested: name legal perft"));
}

TEST(DoctorCommand, SaysWhyHelloGetsNoReply) {
  const auto answering = [](const std::string& action) {
    return std::vector<std::string>{"sh", "-c", "while read -r line; do " + action + "; done"};
  };
  const std::vector<std::pair<std::vector<std::string>, std::string>> ailments{
      {misbehaving("no-flush"), "a flush is missing"},
      {misbehaving("exits-at-once"), "killed by SIGSEGV"},
      {answering("printf =; exit"), "no newline"},
      {answering("echo = >&2; exit"), "standard error"},
      {answering("echo =play"), "`=play`, which counts as log"},
      {answering("echo '? what'"), "refused `hello 1`"},
  };
  for (const auto& [command, advice] : ailments) {
    const Finished run = doctor(command, 1s);
    EXPECT_EQ(run.status, exit_code::cannot_drive) << advice;
    EXPECT_THAT(run.output, AllOf(HasSubstr(advice), Not(HasSubstr("\x1b"))));
  }
  EXPECT_THAT(doctor(answering(R"([ "$line" = uci ] || exit; sleep 0.2; echo uciok)")).output, HasSubstr("speaks UCI"));
}

TEST(DoctorCommand, NamesEachSlipInTranslation) {
  const Finished run = doctor_with_slip(R"(s/^\(play e1e2 a1a8\) .*/\1/)",
                                        "s/^= true$/= True/; s/a7a8q/a7a8Q/; s/e1g1/e1h1/; s/ fen / fen perf /");
  EXPECT_EQ(run.status, exit_code::findings);
  for (const char* advice : {"`perf` is not a capability", "in lower case", "`a7a8Q` is not a move",
                             "Missing: e1g1. Not legal: e1h1.", "may hold several moves", "ok    moves in check"}) {
    EXPECT_THAT(run.output, HasSubstr(advice));
  }
}

TEST(DoctorCommand, GoesOnAfterAnEngineMisbehaves) {
  const std::vector<std::pair<std::string, std::string>> ailments{{"crashes", "ghost pawn"},
                                                                  {"replies-twice", "Two replies"},
                                                                  {"skips-reply", "Each request gets one"},
                                                                  {"ignores-eof", "went on running"}};
  for (const auto& [habit, advice] : ailments) {
    const Finished run = doctor(misbehaving(habit), 2s);
    EXPECT_EQ(run.status, exit_code::findings);
    EXPECT_THAT(run.output, AllOf(HasSubstr(advice), HasSubstr("1 check failed")));
  }
  EXPECT_EQ(tagged_processes(), 0);
}

}  // namespace
}  // namespace arbiter
