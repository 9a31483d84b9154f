#pragma once

#include <gmock/gmock.h>
#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <string>

#include "search/can_mate.hpp"
#include "specs/loader/cases.hpp"
#include "specs/loader/check.hpp"
#include "specs/loader/loader.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"
#include "tests/support/support.hpp"

namespace arbiter {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::StartsWith;

// A file of one scenario, whose further keys start on line 7.
inline std::string file_with(const std::string& keys, const std::string& id = "a/b") {
  std::string text = "format: 1\nscenarios:\n  - id: " + id + "\n    title: T\n    article: 3.1\n    why: W\n";
  for (const std::string& line : split(keys, '\n')) text += "    " + line + '\n';
  return text;
}

inline Scenario scenario_with(const std::string& keys) { return parse_scenarios(file_with(keys), "f.yaml").at(0); }

inline std::filesystem::path sample_file(const std::string& file) {
  return std::filesystem::path(ARBITER_SOURCE_DIR) / "tests/specs" / file;
}

// What the oracle denies or leaves open, in the scenario and its mirror images.
inline std::string objections_to(const Scenario& scenario) {
  const ScenarioCheck check = check_scenario(scenario, mate_test());
  return join(check.denied, "\n") + join(check.undecided, "\n");
}

class WithScenarioFolder : public testing::Test {
 protected:
  ~WithScenarioFolder() override {
    std::error_code ignored;
    std::filesystem::remove_all(folder, ignored);
  }

  std::string save(const std::string& file, const std::string& text) const {
    std::filesystem::create_directories((folder / file).parent_path());
    std::ofstream(folder / file, std::ios::binary) << text;
    return folder / file;
  }

  std::filesystem::path folder = std::filesystem::temp_directory_path() / ("my specs " + std::to_string(getpid()));
};

}  // namespace arbiter
