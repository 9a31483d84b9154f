#include "adapters/native/serve.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>
#include <sys/mman.h>

#include "adapters/in_process/engine_responder.hpp"
#include "tests/adapters/plain_engine.hpp"
#include "tests/adapters/support.hpp"

namespace arbiter {
namespace {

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
  const auto word =
      rc::gen::oneOf(rc::gen::element<std::string>("position", "play", "undo", "moves", "fen", "e2e4", "e7e5", "\n",
                                                   "\n", "position " + to_fen(initial_position())),
                     rc::gen::arbitrary<std::string>());
  const std::string requests = join(*rc::gen::container<std::vector<std::string>>(word), " ") + "\n";
  const std::vector<std::string> replies = served(requests);
  RC_ASSERT(std::ssize(replies) == std::ranges::count(requests, '\n'));
  for (const std::string& reply : replies) RC_ASSERT(parse_reply_line(reply).has_value());
}

}  // namespace
}  // namespace arbiter
