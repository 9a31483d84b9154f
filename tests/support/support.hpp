// The messages of bad input, and a folder to write in.
#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {

using testing::HasSubstr;

struct BadText {
  std::string text;
  int line;
  std::string cause;
};

// `complain` reads a text as the file "f.yaml", and returns the message.
inline void expect_complaints(const std::vector<BadText>& table, std::string (*complain)(const std::string&)) {
  for (const auto& [text, line, cause] : table) {
    EXPECT_THAT(complain(text),
                testing::AllOf(testing::StartsWith("f.yaml:" + std::to_string(line) + ": "), HasSubstr(cause)))
        << printable(text, 300);
  }
}

template <typename Action>
std::string complaint_of(Action action) {
  try {
    action();
  } catch (const BadInput& error) {
    return error.what();
  }
  return "(no complaint)";
}

inline std::string contents_of(const std::filesystem::path& path) {
  std::ostringstream text;
  text << std::ifstream(path, std::ios::binary).rdbuf();
  return text.str();
}

class InScratchFolder : public testing::Test {
 protected:
  void SetUp() override { std::filesystem::create_directories(folder); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  std::ptrdiff_t file_count() const { return std::distance(std::filesystem::directory_iterator(folder), {}); }

  const std::filesystem::path folder =
      std::filesystem::temp_directory_path() / ("arbiter-tests-" + std::to_string(::getpid()));
};

}  // namespace arbiter
