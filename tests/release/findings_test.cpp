// Users commit the ids of findings, so each fault of the zoo keeps the id, article and area that the release gave it.
#include <gmock/gmock.h>

#include <fstream>

#include "model/case_text.hpp"
#include "support/text.hpp"
#include "tests/runner/zoo_run.hpp"

namespace arbiter {
namespace {

struct FrozenRow {
  std::string fault;
  std::string steps;
  std::string findings_of_case;
  std::string findings_of_run;
};

std::vector<FrozenRow> frozen_rows() {
  std::vector<FrozenRow> rows;
  std::ifstream file(ARBITER_SOURCE_DIR "/tests/release/zoo-findings.tsv");
  for (std::string line; std::getline(file, line);) {
    const std::vector<std::string> columns = split(line, '\t');
    rows.push_back({columns.at(0), columns.at(1), columns.at(2), columns.at(3)});
  }
  return rows;
}

std::string findings_on(const std::string& fault, const Plan& plan) {
  std::vector<std::string> findings;
  for (const Finding& finding : certify_zoo({.faults = {fault}}, plan).findings)
    findings.push_back(join({finding.id, finding.article, std::string(name(finding.area))}, " "));
  return findings.empty() ? "none" : join(findings, "; ");
}

TEST(ReleasedFindings, TheCaseOfEachFaultKeepsItsFinding) {
  const std::vector<FrozenRow> rows = frozen_rows();
  ASSERT_EQ(rows.size(), 543U);
  for (const FrozenRow& row : rows) {
    Plan plan = plan_of(0);
    plan.given_cases = {parse_case(split(row.steps, ';'))};
    EXPECT_EQ(findings_on(row.fault, plan), row.findings_of_case) << row.fault;
  }
}

TEST(SlowReleasedFindings, ARunOnEachFaultKeepsItsFindings) {
  for (const FrozenRow& row : frozen_rows())
    EXPECT_EQ(findings_on(row.fault, plan_of(1'000, true)), row.findings_of_run) << row.fault;
}

}  // namespace
}  // namespace arbiter
