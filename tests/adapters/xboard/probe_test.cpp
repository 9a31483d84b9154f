// xboard engines that we have never seen, played by the fake.
#include "tests/adapters/dialects/support.hpp"

namespace arbiter {
namespace {

TEST(UnknownXboard, AFaultyUndoSpoilsNoProbeButShowsOnItsOwnRoute) {
  const auto driver = fake_driver("xboard,usermove,undo-loses-castling");
  EXPECT_THAT(answers(*driver, {castling_position, "legal h1h2", "legal e1g1", "play h1h2", "undo", "legal e1g1"}),
              ElementsAre("true", "true", "false"));
  const Exchange exchange = driver->replay(parse_case({castling_position, "legal h1h2", "legal e1g1"}));
  EXPECT_THAT(exchange.transcript, Not(testing::Contains("undo")));
  EXPECT_EQ(exchange.transcript.back(), "usermove e1g1");
}

TEST(UnknownXboard, AnAcceptedIllegalMoveSpoilsNoOtherProbe) {
  EXPECT_THAT(
      answers(*fake_driver("xboard,no-undo,castles-through-check"),
              {"position 4kr2/8/8/8/8/8/8/4K2R w K - 0 30", "legal h1h2", "legal e1g1", "legal e8e7", "legal e1d1"}),
      ElementsAre("true", "true", "false", "true"));
}

TEST(UnknownXboard, AnEngineOlderThanPingAndSetboardIsSetUpByEdit) {
  const auto driver = connect({.command = fake_command("xboard,version-1")})();
  EXPECT_THAT(
      answers(*driver, {en_passant_position, "legal e5d6", "legal e5f6", "position 7k/8/8/8/8/8/8/K5R1 b - - 0 9",
                        "legal h8h7", "position 4k3/8/8/8/8/8/8/4K2R w - - 0 30", "legal e1g1",
                        "position 7k/8/8/8/8/8/8/KR6 w - - 99 90", "play b1b2", "fifty"}),
      ElementsAre("true", "false", "true", "unseen", "unseen"));
}

TEST(UnknownXboard, SilenceIsNotAcceptanceFromAnEngineThatNeverRefuses) {
  const auto driver = fake_driver("xboard,drops-illegal-moves");
  EXPECT_FALSE(driver->info().capabilities.has(Request::Legal));
  EXPECT_THAT(answers(*driver, {"position 7k/8/8/8/8/8/r7/6rK w - - 0 30", "moves"}), ElementsAre("h1g1 ..."));
}

TEST(UnknownXboard, OnlyTheDrawsThatItAnnouncesAreCapabilities) {
  const Capabilities modest = fake_driver("xboard,announces-no-draws")->info().capabilities;
  EXPECT_TRUE(modest.has(Request::Stalemate));
  EXPECT_FALSE(modest.has(Request::Threefold) || modest.has(Request::Fifty) || modest.has(Request::Insufficient));
}

TEST(UnknownXboard, DrawsAnnouncedEarlyOrLateAreSeen) {
  EXPECT_THAT(answers(*fake_driver("xboard,draws-at-second-occurrence,draws-at-101"),
                      {"position " + to_fen(initial_position()), "play g1f3 g8f6 f3g1 f6g8", "threefold",
                       "position 7k/8/8/8/8/8/8/KR6 w - - 99 90", "fifty", "play b1b2", "fifty"}),
              ElementsAre("true", "unseen", "false"));
}

TEST(UnknownXboard, AReplayWaitsForAResultThatTrailsThePong) {
  const auto driver = fake_driver("xboard,results-trail-pong");
  ASSERT_TRUE(driver->info().capabilities.has(Request::Checkmate));
  const Case mate = parse_case({"position 7k/8/6K1/8/8/8/8/R7 w - - 0 60", "play a1a8", "checkmate"});
  EXPECT_EQ(driver->replay(mate).replies.back().answer, Answer(true));
}

}  // namespace
}  // namespace arbiter
