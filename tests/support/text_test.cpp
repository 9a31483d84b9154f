#include "support/text.hpp"

#include <gtest/gtest.h>

namespace arbiter {
namespace {

TEST(Text, IsMadeSafeToPrint) {
  EXPECT_EQ(printable("R\xc3\xa9ti \xe2\x99\x94"), "R\xc3\xa9ti \xe2\x99\x94");
  EXPECT_EQ(printable("a\x1b[0m\n\t\x7f"), "a\\x1b[0m\\x0a \\x7f");
  // Cut short, overlong, a surrogate, a C1 control and a change of writing direction.
  for (const char* bytes : {"\xc3", "\xc0\x80", "\xed\xa0\x80", "\xc2\x9b", "\xe2\x80\xae\xe2\x80\xac"})
    EXPECT_EQ(printable(bytes).size(), 4 * std::string_view(bytes).size());
  EXPECT_EQ(printable("a\xc3\xa9z", 2), "a\xc3\xa9...");
}

TEST(Text, CountsAreDigitsAlone) {
  EXPECT_EQ(parse_count("010"), 10);
  for (const char* text : {"", "-1", "+1", " 1", "1.0", "0x1", "18446744073709551616"}) EXPECT_FALSE(parse_count(text));
  EXPECT_EQ(with_commas(999) + ' ' + with_commas(1000) + ' ' + with_commas(1234567), "999 1,000 1,234,567");
}

TEST(Text, IsQuotedForAShell) {
  EXPECT_EQ(shell_quote("./engine"), "./engine");
  EXPECT_EQ(shell_quote(""), "''");
  EXPECT_EQ(shell_quote("it's $x"), "'it'\\''s $x'");
}

TEST(Text, IsReplacedOnceFromLeftToRight) {
  EXPECT_EQ(replace_all("aaa", "aa", "a"), "aa");
  EXPECT_EQ(replace_all("a-a", "a", "aa"), "aa-aa");
  EXPECT_EQ(replace_all("a", "", "b"), "a");
}

}  // namespace
}  // namespace arbiter
