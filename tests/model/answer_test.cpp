#include "model/answer.hpp"

#include <gmock/gmock.h>

#include "model/case_text.hpp"
#include "model/oracle_answer.hpp"

namespace arbiter {
namespace {

TEST(Answers, OfTheOracleReadBackFromTheirText) {
  const Case asked = parse_case({"position 4k3/8/8/8/8/8/8/4K2R w K - 0 1", "legal e1g1", "perft 2", "san e1g1",
                                 "parse O-O", "touch h1", "canmate black", "from e1", "describe e1g1",
                                 "givescheck e1g1", "attackers f1 white", "lenient 0-0", "readpgn 1. O-O *"});
  std::vector<Step> steps = asked.steps;
  for (const RequestInfo& row : request_table)
    if (row.takes == ArgumentType::Nothing && row.gives != AnswerType::Nothing && row.request != Request::Hash)
      steps.push_back(Step::ask(row.request));
  const Game game = *game_after(asked);
  for (const Step& step : steps) {
    const Answer answer = oracle_answer(game.history(), step);
    EXPECT_EQ(parse_answer(step.request, to_text(answer)), answer) << to_line(step);
  }
}

TEST(Answers, OfTheWrongFormAreUnreadable) {
  for (const auto& [request, text] :
       std::initializer_list<std::pair<Request, const char*>>{{Request::Check, "True"},
                                                              {Request::Check, "unknown"},
                                                              {Request::Check, "true e2e4"},
                                                              {Request::Perft, "-1"},
                                                              {Request::Moves, "e2e4 Nf3"},
                                                              {Request::Parse, ""},
                                                              {Request::Hash, ""},
                                                              {Request::Outcome, "draw none"},
                                                              {Request::Attackers, "e9"},
                                                              {Request::Fen, "8/8 w - - 0"},
                                                              {Request::Fen, "8/8 \r \r w"},
                                                              {Request::Fen, "8/8 w - - 0 1 x"}})
    EXPECT_EQ(parse_answer(request, text), Answer(Unreadable{text}));
}

TEST(Answers, ToCanMateMayBeUnknownOrGiveALine) {
  EXPECT_EQ(parse_answer(Request::CanMate, "unknown"), Answer(Unobserved{}));
  EXPECT_EQ(parse_answer(Request::CanMate, "true h1h8"), Answer(true));
}

}  // namespace
}  // namespace arbiter
