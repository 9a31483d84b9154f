#include "tests/windows/support.hpp"

namespace arbiter {
namespace {

TEST_F(OnWindows, EachProtocolIsDetectedAndDriven) {
  const std::filesystem::path fake = folder / "мой engine.exe";
  std::filesystem::copy_file(FAKE_ENGINE, fake);
  const std::vector<std::pair<Texts, std::string>> engines{{{HELPER, "serve"}, "arbiter"},
                                                           {{fake.string(), "uci,go-perft"}, "uci"},
                                                           {{fake.string(), "perftree"}, "perftree"}};
  for (const auto& [command, protocol] : engines) {
    const auto driver = connect({.command = command})();
    EXPECT_EQ(driver->info().protocol, protocol);
    EXPECT_THAT(answers(*driver, {en_passant_position, "moves", mated_position, "moves"}), ElementsAre(its_moves, ""));
  }
  const auto xboard = connect({.command = {fake.string(), "xboard,usermove"}})();
  EXPECT_EQ(xboard->info().protocol, "xboard");
  EXPECT_THAT(answers(*xboard, {en_passant_position, "legal e5d6", "legal e5f6"}), ElementsAre("true", "false"));
}

TEST_F(OnWindows, AFaultACrashAndAHangAreEachSeen) {
  EXPECT_THAT(answers(*fake_driver("uci,go-perft,no-en-passant"), {en_passant_position, "moves"}),
              ElementsAre("a1a2 a1b1 a1b2 e5e6"));
  const Case promotion = parse_case({promotion_position, "moves"});
  const auto crashing = fake_driver("uci,go-perft,crashes-on-promotion");
  EXPECT_EQ(crashing->replay(promotion).failure.value().kind, EngineFailure::Kind::Crash);
  EXPECT_THAT(answers(*crashing, {en_passant_position, "moves"}), ElementsAre(its_moves));

  const auto hanging = fake_driver("perftree,hangs-on-promotion");
  hanging->set_timeout(std::chrono::milliseconds(200));
  EXPECT_EQ(hanging->replay(promotion).failure.value().kind, EngineFailure::Kind::Hang);
}

}  // namespace
}  // namespace arbiter
