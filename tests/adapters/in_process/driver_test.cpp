#include "adapters/in_process/driver.hpp"

#include "model/case_text.hpp"
#include "tests/adapters/plain_engine.hpp"
#include "tests/adapters/support.hpp"

namespace arbiter {
namespace {

TEST(InProcess, AnExceptionIsARefusal) {
  struct Throwing : PlainEngine {
    bool check() override { throw std::out_of_range("no king"); }
  };
  const Case game =
      parse_case({"position " + to_fen(initial_position()), "play e2e4 g8f6 e4e5 d7d5", "check", "moves"});
  const Exchange exchange = in_process_drivers([] { return std::make_unique<Throwing>(); })()->replay(game);
  EXPECT_EQ(exchange.replies.at(5).answer, Answer(Refused{"no king"}));
  EXPECT_THAT(to_text(exchange.replies.at(6).answer), HasSubstr("e5d6"));
  EXPECT_THAT(why_it_cannot_drive([] { in_process_drivers([] { return nullptr; }); }), HasSubstr("nothing"));
}

}  // namespace
}  // namespace arbiter
