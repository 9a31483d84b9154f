// Runs `certify` as a user would, and reads its JSON report.
#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "tests/program.hpp"
#include "tests/support/support.hpp"

namespace arbiter {

class Certify : public InScratchFolder {
 protected:
  // The engine comes after "--".
  nlohmann::json report(int status, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(),
                     {"certify", "--jobs", "1", "--timeout", "60s", "--json", folder / "report.json"});
    last_run = run_arbiter(arguments);
    EXPECT_EQ(last_run.status, status) << last_run.output;
    return nlohmann::json::parse(contents_of(folder / "report.json"), nullptr, false);
  }

  nlohmann::json only_finding(const std::string& steps, const std::vector<std::string>& engine) {
    std::vector<std::string> arguments{"--case", steps, "--"};
    arguments.insert(arguments.end(), engine.begin(), engine.end());
    const nlohmann::json findings = report(1, arguments).at("findings");
    EXPECT_EQ(findings.size(), 1U) << last_run.output;
    return findings.at(0);
  }

  ProgramRun last_run;
};

}  // namespace arbiter
