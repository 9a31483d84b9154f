// The engines that Debian packages, started with no flags.
#include <ostream>

#include "model/case_text.hpp"
#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

struct Packaged {
  std::string program;
  std::string protocol;
  std::string shows;                 // "~" marks what is seen only in part.
  std::string shows_probed = shows;  // The same without its profile.

  friend std::ostream& operator<<(std::ostream& out, const Packaged& engine) { return out << engine.program; }
};

const std::string all_of_uci = "play moves fen perft check checkmate stalemate chess960";
const std::string all_results = "checkmate stalemate ~insufficient threefold fifty drawn";

const std::vector<Packaged> packaged_engines{
    {"stockfish", "uci", all_of_uci},
    {"fairy-stockfish", "uci", all_of_uci},
    {"ethereal-chess", "uci", "play moves fen perft chess960"},
    {"glaurung", "uci", "play moves fen chess960"},
    {"toga2", "uci", "play ~moves"},
    {"gnuchess", "xboard", "play undo fen legal " + all_results, "play undo legal " + all_results},
    {"hoichess", "xboard", "play undo moves fen " + all_results, "play undo fen legal " + all_results},
    {"sjaakii", "xboard", "play undo moves fen legal perft " + all_results + " chess960",
     "play undo fen legal perft " + all_results + " chess960"},
    {"phalanx", "xboard", "play undo fen legal " + all_results},
    {"sjeng", "xboard", "play undo legal perft checkmate stalemate ~threefold ~fifty drawn"},
    {"fairymax", "xboard", "play undo ~legal checkmate stalemate drawn"},
};

std::string what_it_shows(const Capabilities& capabilities) {
  Texts words;
  for (std::size_t i = 1; i < request_count; ++i) {
    const auto request = static_cast<Request>(i);
    if (capabilities.has(request) && request != Request::Search && request != Request::Hash)
      words.push_back((capabilities.is_partly_observable(request) ? "~" : "") + std::string(name(request)));
  }
  if (capabilities.chess960) words.emplace_back("chess960");
  return join(words, " ");
}

// Puts each declared question where its answer is plain, after a load and after a move.
void expect_true_answers(Driver& driver) {
  const Capabilities& can = driver.info().capabilities;
  const auto expect = [&](Request request, const Texts& lines, const auto& matcher) {
    if (!can.has(request)) return;
    const Case test_case = parse_case(lines);
    const Exchange exchange = driver.replay(test_case);
    ASSERT_FALSE(exchange.failure) << lines.back() << ": " << exchange.failure->detail;
    EXPECT_THAT(shown(exchange.replies.back(), request), matcher) << join(exchange.transcript, "\n");
  };
  const std::string pawns = "position 7k/3p4/8/4P3/8/8/8/K7 b - - 0 30";
  const std::string all_moves = "a1a2 a1b1 a1b2 e5d6 e5e6";
  if (can.is_partly_observable(Request::Moves)) {
    expect(Request::Moves, {pawns, "play d7d5", "moves"}, testing::ContainsRegex("^(a1|e5)"));
  } else {
    expect(Request::Moves, {pawns, "play d7d5", "moves"}, all_moves);
  }
  expect(Request::Legal, {pawns, "play d7d5", "legal e5d6"}, "true");
  expect(Request::Legal, {pawns, "play d7d5", "legal e5f6"}, "false");
  expect(Request::Perft, {pawns, "play d7d5", "perft 2"}, "19");
  expect(Request::Fen, {pawns, "play d7d5", "fen"}, testing::StartsWith("7k/8/8/3pP3/8/8/8/K7 w - d6"));
  expect(Request::Check, {"position 7k/8/8/8/8/8/8/K6r w - - 0 30", "check"}, "true");
  expect(Request::Checkmate, {"position 7k/8/6K1/8/8/8/8/R7 w - - 0 60", "play a1a8", "checkmate"}, "true");
  expect(Request::Stalemate, {"position 7k/8/6K1/8/8/8/8/5Q2 w - - 0 60", "play f1f7", "stalemate"}, "true");
  expect(Request::Fifty, {"position 7k/8/8/8/8/8/8/KR6 w - - 0 90", "play b1b2", "fifty"},
         testing::AnyOf("false", "unseen"));
}

std::string test_name(const testing::TestParamInfo<Packaged>& test) {
  std::string text = test.param.program;
  std::ranges::replace(text, '-', '_');
  return text;
}

class PackagedEngine : public testing::TestWithParam<Packaged> {};
using SlowPackagedEngine = PackagedEngine;

TEST_P(PackagedEngine, ShowsWhatItsProfileDeclares) {
  SKIP_WITHOUT(GetParam().program);
  const auto driver = connect({.command = {GetParam().program}})();
  EXPECT_EQ(driver->info().protocol, GetParam().protocol);
  EXPECT_EQ(what_it_shows(driver->info().capabilities), GetParam().shows);
  expect_true_answers(*driver);
}

TEST_P(SlowPackagedEngine, IsLearnedByProbing) {
  SKIP_WITHOUT(GetParam().program);
  const auto driver = connect({.command = {GetParam().program}, .profile = no_profile})();
  EXPECT_EQ(what_it_shows(driver->info().capabilities), GetParam().shows_probed);
  expect_true_answers(*driver);
}

INSTANTIATE_TEST_SUITE_P(Debian, PackagedEngine, testing::ValuesIn(packaged_engines), test_name);
INSTANTIATE_TEST_SUITE_P(Debian, SlowPackagedEngine, testing::ValuesIn(packaged_engines), test_name);

}  // namespace
}  // namespace arbiter
