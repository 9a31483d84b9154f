#pragma once

#include <filesystem>
#include <fstream>

#include "tests/adapters/dialects/support.hpp"

namespace arbiter {

// Makes an empty folder the current one. Its name has a space, and letters from more than one code page.
class OnWindows : public testing::Test {
 protected:
  OnWindows() {
    std::filesystem::create_directories(folder);
    std::filesystem::current_path(folder);
  }
  ~OnWindows() override {
    std::error_code ignored;
    std::filesystem::current_path(before_, ignored);
    std::filesystem::remove_all(folder, ignored);
  }

  static void write(const std::filesystem::path& file, std::string_view bytes) {
    std::ofstream(file, std::ios::binary) << bytes;
  }

  const std::filesystem::path folder = std::filesystem::temp_directory_path() / "Réti и 象棋";

 private:
  std::filesystem::path before_ = std::filesystem::current_path();
};

}  // namespace arbiter
