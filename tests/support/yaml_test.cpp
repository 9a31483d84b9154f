// YAML is read strictly, and every refusal names the file, the line and the cause.
#include "support/yaml.hpp"

#include "support/yaml_writer.hpp"
#include "tests/support/support.hpp"

namespace arbiter {
namespace {

using testing::ElementsAre;

std::string about_yaml(const std::string& text) {
  return complaint_of([&] { parse_yaml(text, "f.yaml"); });
}

TEST(Yaml, KeepsScalarsAsWritten) {
  for (const std::string text : {"Qh7#", "O-O", "e8=Q+", "1-0", "1/2-1/2", "3.10", "no", "010", "8/8 w - - 0 1"})
    EXPECT_EQ(parse_yaml("a: " + text, "f.yaml").required("a").text(), text);
}

TEST(Yaml, GuessesNoTypes) {
  const YamlNode root = parse_yaml("a: no\nb: 010\nc:\n\n\nd: TRUE\ne: -1\nf: 18446744073709551616\n", "f.yaml");
  EXPECT_EQ(complaint_of([&] { return root.required("a").boolean(); }),
            "f.yaml:1: expected true or false for 'a', but found 'no'");
  EXPECT_EQ(root.required("b").count(), 10);
  EXPECT_EQ(complaint_of([&] { return root.required("c").text(); }),
            "f.yaml:3: expected a single value for 'c', but found nothing");
  EXPECT_TRUE(root.required("d").boolean());
  for (const char* key : {"e", "f"})
    EXPECT_THAT(complaint_of([&] { return root.required(key).count(); }), HasSubstr("expected a whole number"));
}

TEST(Yaml, ExplainsSyntaxErrors) {
  expect_complaints({{"```yaml\na: 1\n```\n", 1, "a Markdown code fence"},
                     {"a: 1\nresult: *\n", 2, "put '*' in double quotes"},
                     {"a: 1\ntitle: *a\n", 2, "put '*' in double quotes"},
                     {"a: 1\ntitle: @a\n", 2, "starts with '@'"},
                     {"a: 1\ntitle: \"C:\\users\"\n", 2, "use single quotes"},
                     {"\"a: 1\nb: 2\n", 1, "quote that opens here is not closed"},
                     {"a: 1\ncastling: -\n", 2, "put '-' in double quotes"},
                     {"a: 1\nmoves: [e4?]\n", 2, "needs quotes"},
                     {"a: 1\ntitle: a: b\n", 2, "put a value that holds ': ' in double quotes"},
                     {"a:\n\tb: 1\n", 2, "a tab in the indentation"},
                     {"a: [1, 2\nb: 3\n", 1, "bracket that opens here"},
                     {"a: \"x\" y\n", 1, "text follows the closing quote"},
                     {"a:\n    b: 1\n  c: 2\n", 3, "check the indentation"}},
                    about_yaml);
}

TEST(Yaml, DropsNothingSilently) {
  expect_complaints({{"a: 1\nb: 2\na: 3\n", 3, "repeated key 'a' (first on line 1)"},
                     {"a: {b: 1, b: 2}\n", 1, "repeated key 'b'"},
                     {"a: 1\n---\nb: 2\n", 2, "a second document"},
                     {"[1]\nmore\n", 2, "outside the document"},
                     {"  a: 1\nb: 2\n", 2, "outside the document"},
                     {"a: 1\nb: \"open\nc: 2\n", 2, "quote that opens here is not closed"},
                     {"a: 1\nb: \"open\n", 2, "quote that opens here is not closed"},
                     {"a: 1\nb: \"open\nc: 2", 2, "quote that opens here is not closed"},
                     {"a: \"open\nb: \"shut\"\n", 1, "quote that opens here is not closed"},
                     {"- 'it''s open\n- b\n", 1, "quote that opens here is not closed"},
                     {"a: 1\n'b: 2\nc: 3\n", 2, "quote that opens here is not closed"},
                     {"a: 'open\nb: 2\nc: shut'\n", 1, "quote that opens here is not closed"},
                     {"a: 1\n\x04"
                      "b: 2\n",
                      2, "control character"},
                     {"a: !!binary x\n", 1, "tags"},
                     {"[a]: 1\n", 1, "a key must be"}},
                    about_yaml);
}

TEST(Yaml, ReadsAQuotedValueOfSeveralLines) {
  const YamlNode root = parse_yaml("a: \"one \\\"\n\n  two\" # it's\nb: 'three\n'\n\"c\": 'four'\n", "f.yaml");
  EXPECT_EQ(root.required("a").text(), "one \"\ntwo");
  EXPECT_EQ(root.required("b").text(), "three ");
  EXPECT_EQ(root.required("c").text(), "four");
}

TEST(Yaml, RefusesWhatWouldNeverEnd) {
  expect_complaints({{",", 1, ""},
                     {"a: &x [*x]\n", 1, "aliases"},
                     {"a: &x {k: 1}\nb:\n  <<: *x\n", 1, "aliases"},
                     {std::string(500, '[') + std::string(500, ']'), 1, "nested more than 32 deep"},
                     {std::string(200'000, '['), 1, "nested more than 32 deep"}},
                    about_yaml);
  EXPECT_THAT(about_yaml(std::string(max_yaml_bytes + 1, ' ')), HasSubstr("larger than the limit of 16 MB"));
}

TEST(Yaml, ReadsEveryEncodingAlike) {
  using namespace std::string_literals;
  for (const std::string& bytes : {"a: R\xc3\xa9ti"s, "\xef\xbb\xbf\x61: R\xc3\xa9ti\r\n"s, "a: R\xe9ti\n"s,
                                   "\xff\xfe\x61\0:\0 \0R\0\xe9\0t\0i\0"s, "\xfe\xff\0a\0:\0 \0R\0\xe9\0t\0i"s,
                                   "a:\u00a0R\xc3\xa9ti"s, "---\na: R\xc3\xa9ti\n...\n"s})
    EXPECT_EQ(parse_yaml(bytes, "f.yaml").required("a").text(), "R\xc3\xa9ti") << printable(bytes);
}

TEST(Yaml, ReadsBackWhatItQuotes) {
  for (const std::string text : {"", "null", "no", "3.10", "a: b", "a #b", " x ", "*", "-", "[", "a, b", "e4?", "\"'\\",
                                 "two\nlines", "no\u00a0gap", "\x1b[31m", "R\xc3\xa9ti", "Qh7#"}) {
    YAML::Emitter out;
    out << YAML::BeginMap << YamlString{text} << YAML::Flow << YAML::BeginSeq << YamlString{text} << YAML::EndSeq
        << YAML::EndMap;
    EXPECT_THAT(parse_yaml(out.c_str(), "f.yaml").required(text).texts(), ElementsAre(text));
  }
}

TEST(Yaml, QuotesWhatOtherReadersWouldNotTakeForAString) {
  YAML::Emitter out;
  out << YAML::Flow << YAML::BeginSeq;
  for (const char* text : {"3.10", "no", "True", "null", "1-0", "play e2e4"}) out << YamlString{text};
  out << YAML::EndSeq;
  EXPECT_STREQ(out.c_str(), R"(["3.10", "no", "True", "null", "1-0", play e2e4])");
}

}  // namespace
}  // namespace arbiter
