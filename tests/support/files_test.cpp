// Atomic output and checksums.
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include <csignal>

#include "support/output.hpp"
#include "support/sha256.hpp"
#include "support/system.hpp"
#include "tests/support/support.hpp"

namespace arbiter {
namespace {

using Output = InScratchFolder;
using Sha256 = InScratchFolder;

TEST_F(Output, ReplacesAFileAndKeepsItsPermissions) {
  write_file(folder / "a", "a longer old text");
  std::filesystem::permissions(folder / "a", std::filesystem::perms(0640));
  std::ifstream reader(folder / "a");
  write_file(folder / "a", "new");
  EXPECT_EQ(contents_of(folder / "a"), "new");
  EXPECT_EQ(std::filesystem::status(folder / "a").permissions(), std::filesystem::perms(0640));
  EXPECT_EQ(file_count(), 1);
  std::string seen;
  std::getline(reader, seen);
  EXPECT_EQ(seen, "a longer old text");
}

TEST_F(Output, KeepsTheOldFileWhenAWriteFailsHalfway) {
  write_file(folder / "a", "old");
  rlimit usual{};
  ::getrlimit(RLIMIT_FSIZE, &usual);
  const rlimit small{100, usual.rlim_max};
  const auto handler = std::signal(SIGXFSZ, SIG_IGN);
  ::setrlimit(RLIMIT_FSIZE, &small);
  const std::string complaint = complaint_of([&] { write_file(folder / "a", std::string(1000, 'x')); });
  ::setrlimit(RLIMIT_FSIZE, &usual);
  std::signal(SIGXFSZ, handler);
  EXPECT_THAT(complaint, HasSubstr("too large"));
  EXPECT_EQ(contents_of(folder / "a"), "old");
  EXPECT_EQ(file_count(), 1);
}

TEST_F(Output, WritesThroughLinksEvenIfTheyDangle) {
  std::filesystem::create_symlink("second", folder / "first");
  std::filesystem::create_symlink("target", folder / "second");
  EXPECT_TRUE(is_same_file(folder / "first", folder / "." / "target"));
  write_file(folder / "first", "text");
  EXPECT_TRUE(std::filesystem::is_symlink(folder / "first"));
  EXPECT_EQ(contents_of(folder / "target"), "text");
  EXPECT_FALSE(is_same_file(folder / "first", folder / "other"));
}

TEST_F(Output, WritesIntoAPipeAndAnOpenDescriptor) {
  ASSERT_EQ(::mkfifo((folder / "pipe").c_str(), 0600), 0);
  check_writable(folder / "pipe");
  const int reader = ::open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
  write_file(folder / "pipe", "text");
  std::string seen(4, ' ');
  EXPECT_EQ(::read(reader, seen.data(), seen.size()), 4);
  EXPECT_EQ(seen, "text");
  ::close(reader);

  write_file(folder / "log", "before ");
  const int log = ::open((folder / "log").c_str(), O_WRONLY | O_APPEND);
  write_file("/dev/fd/" + std::to_string(log), "after");
  ::close(log);
  EXPECT_EQ(contents_of(folder / "log"), "before after");
}

TEST_F(Output, RefusesBadPathsBeforehandAndLeavesNothing) {
  check_writable(folder / "new");
  EXPECT_EQ(file_count(), 0);
  write_file(folder / "file", "");
  std::filesystem::create_symlink("loop", folder / "loop");
  const auto refusal = [](const std::filesystem::path& path) { return complaint_of([&] { check_writable(path); }); };
  EXPECT_THAT(refusal(folder / "none" / "a"), HasSubstr("none/a': no such folder"));
  EXPECT_THAT(refusal(folder), HasSubstr("it is a folder"));
  EXPECT_THAT(refusal(folder / "new" / ""), HasSubstr("it names a folder"));
  EXPECT_THAT(refusal(folder / "file" / "a"), HasSubstr("Not a directory"));
  EXPECT_THAT(refusal(folder / "loop"), HasSubstr("symbolic links"));
  EXPECT_THAT(refusal(folder / std::string(300, 'a')), HasSubstr("too long"));
  EXPECT_THAT(refusal(""), HasSubstr("empty"));
  EXPECT_THAT(complaint_of([&] { make_writable_folder(folder / "file"); }), HasSubstr("cannot write"));
}

// The digests are the examples of FIPS 180-2.
TEST_F(Sha256, MatchesThePublishedExamples) {
  write_file(folder / "a", "abc");
  EXPECT_EQ(sha256_of_file(folder / "a"), "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
  write_file(folder / "a", "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq");
  EXPECT_EQ(sha256_of_file(folder / "a"), "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1");
}

TEST_F(Sha256, SumsAFileAndNothingElse) {
  write_file(folder / "a", std::string(1'000'000, 'a'));
  EXPECT_EQ(sha256_of_file(folder / "a"), "cdc76e5c9914fb9281a1c7e284d73e67f1809a48a497200e046d39ccc7112cd0");
  EXPECT_EQ(sha256_of_file(folder), "");
  EXPECT_EQ(sha256_of_file(folder / "none"), "");
}

TEST(RunningProgram, IsThisTest) {
  EXPECT_EQ(std::filesystem::canonical(running_program().value()).filename(), "support_tests");
}

}  // namespace
}  // namespace arbiter
