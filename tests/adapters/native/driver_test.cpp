#include "adapters/in_process/driver.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sys/mman.h>

#include "adapters/in_process/engine_responder.hpp"
#include "adapters/native/driver.hpp"
#include "adapters/native/request_batch.hpp"
#include "adapters/native/serve.hpp"
#include "model/case_text.hpp"
#include "tests/adapters/native/plain_engine.hpp"
#include "tests/adapters/native/support.hpp"

namespace arbiter {
namespace {

constexpr const char* opening_line = "position rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1";
constexpr const char* line_960 = "position k7/8/8/8/8/7p/7P/6KR w H - 0 1";

Case quiet_case() { return parse_case({opening_line, "play e2e4 e7e5 g1f3", "undo", "moves"}); }
Case en_passant_case() { return parse_case({opening_line, "play e2e4 g8f6 e4e5 d7d5", "check", "moves", "fen"}); }
Case case_960() { return parse_case({"chess960 true", line_960, "moves"}); }

std::unique_ptr<Driver> drive(const std::string& habits, std::chrono::milliseconds timeout = patience) {
  std::unique_ptr<Driver> driver = protocol_drivers(misbehaving(habits), patience)();
  driver->set_timeout(timeout);
  return driver;
}

std::vector<std::string> texts(const Exchange& exchange) {
  std::vector<std::string> all;
  all.reserve(exchange.replies.size());
  for (const Reply& reply : exchange.replies) {
    all.push_back(is<Refused>(reply.answer) ? "?" : is<Unobserved>(reply.answer) ? "unseen" : to_text(reply.answer));
  }
  return all;
}

TEST(RequestBatch, JoinsMovesAndSwitchesVariantOnlyWhenNeeded) {
  const std::vector cases{quiet_case(), case_960(), case_960(), Case{{Step::validate("bad\nquit")}}};
  const RequestBatch script(cases, Variant::Standard);
  EXPECT_THAT(split(script.text(0, script.size()), '\n'),
              ElementsAre(opening_line, "play e2e4 e7e5 g1f3", "undo", "moves", "chess960 true", line_960, "moves",
                          line_960, "moves", "chess960 false", "position bad?quit", ""));
}

TEST(RequestBatch, KeepsTheRequestsOfALongGameShort) {
  std::vector<std::string> lines(101, "play g1f3 g8f6 f3g1 f6g8");
  lines.front() = opening_line;
  const std::vector cases{parse_case(lines)};
  RequestBatch script(cases, Variant::Standard);
  for (; !script.finished(); script.record({})) EXPECT_LT(script.next_line().size(), 255U);
  EXPECT_EQ(script.take_exchanges().front().replies.size(), 401U);
}

TEST(ProtocolDriver, AgreesWithTheInProcessDriverThroughAnyHarmlessHabit) {
  std::vector<Case> cases;
  for (int i = 0; i < 30; ++i) cases.insert(cases.end(), {quiet_case(), en_passant_case(), case_960()});
  const auto direct = in_process_drivers([] { return std::make_unique<PlainEngine>(); })();
  const std::vector<Exchange> expected = direct->run(cases);
  EXPECT_THAT(texts(expected[2]), ElementsAre("", HasSubstr("g1h1")));

  for (const char* habits : {"plain", "crlf", "chatty", "loud", "holds", "forks+ignores-eof"}) {
    SCOPED_TRACE(habits);
    const auto driver = drive(habits);
    EXPECT_EQ(names(driver->info().capabilities), names(direct->info().capabilities));
    for (int batch = 0; batch < 3; ++batch) {
      if (batch == 2) driver->stop();
      const std::vector<Exchange> actual = driver->run(cases);
      ASSERT_EQ(actual.size(), cases.size());
      for (std::size_t i = 0; i < cases.size(); ++i) ASSERT_EQ(texts(actual[i]), texts(expected[i]));
    }
    const Exchange replayed = driver->replay(en_passant_case());
    EXPECT_EQ(texts(replayed), texts(expected[1]));
    EXPECT_EQ(replayed.transcript, to_lines(en_passant_case()));
    EXPECT_EQ(replayed.transcript, direct->replay(en_passant_case()).transcript);
  }
  EXPECT_EQ(tagged_processes(), 0);
}

TEST(ProtocolDriver, HeldRepliesOfASlowEngineAreNoHang) {
  const std::vector<Exchange> exchanges = drive("slow+holds", 2s)->run(std::vector(120, quiet_case()));
  ASSERT_EQ(exchanges.size(), 120U);
  EXPECT_FALSE(exchanges.back().failure);
}

TEST(ProtocolDriver, AllowsForASlowStart) {
  EXPECT_EQ(protocol_drivers(misbehaving("slow-start"), 2s)()->info().protocol, "arbiter");
}

TEST(ProtocolDriver, FindsTheRefusedMoveAmongSeveral) {
  const Exchange exchange = drive("refuses-e5")->replay(quiet_case());
  EXPECT_THAT(texts(exchange), ElementsAre("", "", "?", "unseen", "unseen", "unseen"));
  EXPECT_EQ(exchange.transcript.back(), "play e7e5");
}

TEST(ProtocolDriver, SaysWhyAnEngineCannotBeDriven) {
  EXPECT_THAT(why_it_cannot_drive([] { drive("exits-at-once"); }),
              AllOf(HasSubstr("SIGSEGV"), HasSubstr("ghost pawn"), Not(HasSubstr("\x1b"))));
  EXPECT_THAT(why_it_cannot_drive([] { drive("reply-banner"); }), HasSubstr("banner"));
}

struct Mishap {
  std::string habits;
  EngineFailure::Kind kind;
  std::string detail;
};

class Breakdowns : public testing::TestWithParam<Mishap> {};

TEST_P(Breakdowns, AreBlamedOnTheirRequestAndTheDriverGoesOn) {
  const Mishap& mishap = GetParam();
  const auto driver = drive(mishap.habits);
  const auto timeout = mishap.kind == EngineFailure::Kind::Hang ? 1s : patience;
  const std::vector cases{quiet_case(), en_passant_case(), quiet_case()};
  const std::vector<std::string> right = texts(driver->run({cases.data(), 1}).front());
  driver->set_timeout(timeout);

  const std::vector<Exchange> exchanges = driver->run(cases);
  ASSERT_EQ(exchanges.size(), 2U);
  EXPECT_EQ(texts(exchanges.front()), right);
  const Exchange replayed = driver->replay(cases[1]);
  for (const Exchange& exchange : {exchanges.back(), replayed}) {
    ASSERT_TRUE(exchange.failure);
    EXPECT_EQ(exchange.failure->kind, mishap.kind);
    EXPECT_EQ(exchange.failure->detail, mishap.detail);
    EXPECT_EQ(exchange.replies.size(), 6U);
    EXPECT_LE(join(exchange.log, "").size(), 8000U);
  }
  EXPECT_EQ(replayed.transcript.back(), "moves");
  EXPECT_EQ(tagged_processes(), 0);

  driver->set_timeout(patience);
  EXPECT_EQ(texts(driver->run({cases.data(), 1}).front()), right);
}

INSTANTIATE_TEST_SUITE_P(
    Unruly, Breakdowns,
    testing::Values(Mishap{"crashes+forks", EngineFailure::Kind::Crash, "killed by SIGSEGV"},
                    Mishap{"exits+forks", EngineFailure::Kind::Crash, "exited with status 0"},
                    Mishap{"hangs+forks", EngineFailure::Kind::Hang, "no reply in 1 s"},
                    Mishap{"skips-reply", EngineFailure::Kind::Hang, "no reply in 1 s"},
                    Mishap{"floods-output", EngineFailure::Kind::Hang, "no reply in 1 s"},
                    Mishap{"floods-errors", EngineFailure::Kind::Hang, "no reply in 1 s"},
                    Mishap{"endless-line", EngineFailure::Kind::Garbage, "a line of over 1 MB"},
                    Mishap{"long-reply", EngineFailure::Kind::Garbage, "a reply of over 8 kB"},
                    Mishap{"replies-twice", EngineFailure::Kind::Garbage, "two replies to one request"},
                    Mishap{"floods-replies", EngineFailure::Kind::Garbage, "two replies to one request"}),
    [](const auto& test) { return join(split(split(test.param.habits, '+')[0], '-'), "_"); });

std::vector<std::string> served(const std::string& requests) {
  const int input = memfd_create("requests", 0);
  const int output = memfd_create("replies", 0);
  EXPECT_EQ(pwrite(input, requests.data(), requests.size(), 0), static_cast<ssize_t>(requests.size()));
  PlainEngine engine;
  EngineResponder responder(engine);
  serve(responder, input, output);
  std::vector<std::string> replies = split(file_text("/proc/self/fd/" + std::to_string(output)), '\n');
  replies.pop_back();
  close(input);
  close(output);
  return replies;
}

TEST(Serve, NamesWhatTheEngineImplements) {
  EXPECT_THAT(served("\xEF\xBB\xBFhello 1\r\n  play  e2e4\te7e5 \nhello 1\nfen"),
              ElementsAre("= chess960 play undo fen check", "=", "= chess960 play undo fen check",
                          "= rnbqkbnr/pppp1ppp/8/4p3/4P3/8/PPPP1PPP/RNBQKBNR w KQkq e6 0 2"));
}

TEST(Serve, RefusesWhatIsMalformedAndCarriesOn) {
  for (const std::string& request : std::vector<std::string>{"",
                                                             "hello",
                                                             "hello 2",
                                                             "uci",
                                                             "position",
                                                             "position 8/8 w",
                                                             "play",
                                                             "play e2e5",
                                                             "play e9e4",
                                                             "undo",
                                                             "moves now",
                                                             "perft -1",
                                                             "perft 99999999999999999999",
                                                             "perft 1",
                                                             "canmate red",
                                                             "touch z9",
                                                             "chess960 1",
                                                             "examine",
                                                             "validate x",
                                                             "\x1b\xff",
                                                             std::string(3'000'000, 'x')}) {
    EXPECT_THAT(served(request + "\ncheck\n"), ElementsAre(testing::StartsWith("? "), "= false"))
        << printable(request, 40);
  }
}

RC_GTEST_PROP(Serve, GivesExactlyOneReplyToAnyLine, ()) {
  const auto word = rc::gen::oneOf(rc::gen::element<std::string>("position", "play", "undo", "moves", "fen", "e2e4",
                                                                 "e7e5", "\n", "\n", opening_line),
                                   rc::gen::arbitrary<std::string>());
  const std::string requests = join(*rc::gen::container<std::vector<std::string>>(word), " ") + "\n";
  const std::vector<std::string> replies = served(requests);
  RC_ASSERT(std::ssize(replies) == std::ranges::count(requests, '\n'));
  for (const std::string& reply : replies) RC_ASSERT(parse_reply_line(reply).has_value());
}

TEST(InProcess, AnExceptionIsARefusal) {
  struct Throwing : PlainEngine {
    bool check() override { throw std::out_of_range("no king"); }
  };
  const Exchange exchange =
      in_process_drivers([] { return std::make_unique<Throwing>(); })()->replay(en_passant_case());
  EXPECT_EQ(exchange.replies.at(5).answer, Answer(Refused{"no king"}));
  EXPECT_THAT(to_text(exchange.replies.at(6).answer), HasSubstr("e5d6"));
  EXPECT_THAT(why_it_cannot_drive([] { in_process_drivers([] { return nullptr; }); }), HasSubstr("nothing"));
}

}  // namespace
}  // namespace arbiter
