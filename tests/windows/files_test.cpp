#include "support/output.hpp"
#include "support/sha256.hpp"
#include "support/system.hpp"
#include "support/text_file.hpp"
#include "tests/windows/support.hpp"

namespace arbiter {
namespace {

TEST_F(OnWindows, AFileIsReplacedWholeAndByteForByte) {
  const std::filesystem::path file = "отчёт 1.json";
  write(file, "old");
  write_file(file, "a\nb\r\n\x1a");
  EXPECT_EQ(sha256_of_file(file), sha256_of_text("a\nb\r\n\x1a"));
  EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder), {}), 1);
  EXPECT_TRUE(is_same_file(file, folder / "ОТЧЁТ 1.JSON"));
  EXPECT_FALSE(is_same_file(file, "отчёт 2.json"));
  EXPECT_THAT(message_of<BadInput>([] { write_file("absent\\report.json", ""); }), HasSubstr("no such folder"));
  EXPECT_THAT(message_of<BadInput>([&] { write_file(folder, ""); }), HasSubstr("it is a folder"));
}

TEST_F(OnWindows, NulIsNoFile) {
  write_file("NUL", "dropped");
  EXPECT_FALSE(would_replace_a_file("nul"));
  EXPECT_TRUE(std::filesystem::is_empty(folder));
}

TEST_F(OnWindows, TheRunningProgramIsThisTest) {
  EXPECT_TRUE(std::filesystem::is_regular_file(running_program().value()));
  EXPECT_EQ(running_program().value().filename(), "windows_tests.exe");
}

TEST_F(OnWindows, ReadsWhatItsEditorsSave) {
  using namespace std::string_view_literals;
  for (const std::string_view bytes :
       {"R\xe9ti\r\n"sv, "\xEF\xBB\xBFRéti\r\n"sv, "\xFF\xFER\0\xe9\0t\0i\0\r\0\n\0"sv}) {
    write("партия.pgn", bytes);
    EXPECT_EQ(read_text_file("партия.pgn"), "Réti\n");
  }
}

}  // namespace
}  // namespace arbiter
