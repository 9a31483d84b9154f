#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "reports/formats.hpp"
#include "reports/terminal.hpp"
#include "reports/wording.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// The report fails exactly where the run does. Whatever neither passed whole nor fails the run is skipped.
enum class JUnitOutcome : std::uint8_t { Passed, Failure, Error, Skipped };

struct JUnitCase {
  std::string name;
  JUnitOutcome outcome = JUnitOutcome::Passed;
  std::string message;
  std::string details;
};

JUnitOutcome junit_outcome(Status status, bool fails_the_run) {
  if (fails_the_run) return JUnitOutcome::Failure;
  return status == Status::Pass ? JUnitOutcome::Passed : JUnitOutcome::Skipped;
}

std::vector<JUnitCase> area_cases(const Result& result) {
  std::vector<JUnitCase> cases;
  for (const Area area : areas) {
    const bool failed = std::ranges::any_of(
        result.findings, [&](const Finding& finding) { return finding.area == area && fails(result, finding); });
    const Status outcome = status(result, area);
    cases.push_back({std::string(name(area)), junit_outcome(outcome, failed),
                     std::string(name(outcome)) + ": " + area_remark(result, area)});
  }
  if (verdict(result) == Status::Untested || !result.cut_short.empty())
    cases.push_back({"run", JUnitOutcome::Error, verdict_remark(result)});
  return cases;
}

std::vector<JUnitCase> finding_cases(const Result& result) {
  std::vector<JUnitCase> cases;
  cases.reserve(result.findings.size() + result.stale_known.size());
  for (const Finding& finding : result.findings)
    cases.push_back({printable(finding.id), junit_outcome(Status::Fail, fails(result, finding)),
                     finding_label(finding) + ", " + cited(finding.article) + ": " + printable(finding.explanation),
                     to_text(finding)});
  for (const std::string& id : result.stale_known)
    cases.push_back({printable(id) + " (fixed)", JUnitOutcome::Failure, stale_remark(id)});
  return cases;
}

std::vector<JUnitCase> scenario_cases(const Result& result) {
  const bool news = std::ranges::any_of(result.findings, [&](const Finding& found) { return fails(result, found); });
  std::vector<JUnitCase> cases;
  for (const SpecOutcome& spec : result.specs) {
    const bool failed = spec.status == Status::Fail;
    const char* remark = failed ? (news ? "failed: see the findings" : "failed on a known finding")
                         : spec.status == Status::Partial ? "tested only in part"
                                                          : "untested";
    cases.push_back(
        {printable(spec.id), junit_outcome(spec.status, failed && news), cited(spec.article) + ": " + remark});
  }
  std::ranges::stable_sort(cases, {}, &JUnitCase::name);
  return cases;
}

void add_to_count(pugi::xml_node node, const char* attribute) {
  node.attribute(attribute) = node.attribute(attribute).as_ullong() + 1;
}

pugi::xml_node add_counted_node(pugi::xml_node parent, const char* tag, const std::string& title) {
  pugi::xml_node node = parent.append_child(tag);
  node.append_attribute("name") = title.c_str();
  for (const char* attribute : {"tests", "failures", "errors"}) node.append_attribute(attribute) = 0;
  return node;
}

pugi::xml_node add_suite(pugi::xml_node root, const std::string& title, const std::vector<JUnitCase>& cases) {
  if (cases.empty()) return {};
  pugi::xml_node suite = add_counted_node(root, "testsuite", title);
  suite.append_attribute("skipped") = 0;
  for (const JUnitCase& test : cases) {
    pugi::xml_node node = suite.append_child("testcase");
    node.append_attribute("classname") = title.c_str();
    node.append_attribute("name") = test.name.c_str();
    node.append_attribute("time") = 0;
    for (const pugi::xml_node counter : {root, suite}) add_to_count(counter, "tests");
    if (test.outcome == JUnitOutcome::Passed) continue;

    const bool skipped = test.outcome == JUnitOutcome::Skipped;
    const bool error = test.outcome == JUnitOutcome::Error;
    pugi::xml_node outcome = node.append_child(skipped ? "skipped" : error ? "error" : "failure");
    outcome.append_attribute("message") = test.message.c_str();
    if (!test.details.empty()) outcome.text() = test.details.c_str();
    add_to_count(suite, skipped ? "skipped" : error ? "errors" : "failures");
    if (!skipped) add_to_count(root, error ? "errors" : "failures");
  }
  return suite;
}

void add_properties(pugi::xml_node suite, const Result& result) {
  pugi::xml_node properties = suite.prepend_child("properties");
  for (const Fact& fact : {Fact{"engine", engine_name(result)}, Fact{"sha256", printable(result.engine.sha256)},
                           Fact{"arbiter", printable(result.version)}, Fact{"seed", std::to_string(result.seed)},
                           Fact{"cases", std::to_string(result.cases)}}) {
    pugi::xml_node property = properties.append_child("property");
    property.append_attribute("name") = fact.label.c_str();
    property.append_attribute("value") = fact.text.c_str();
  }
}

}  // namespace

std::string to_junit(const Result& result) {
  pugi::xml_document document;
  pugi::xml_node declaration = document.append_child(pugi::node_declaration);
  declaration.append_attribute("version") = "1.0";
  declaration.append_attribute("encoding") = "UTF-8";

  const std::string seconds = fmt::format("{:.3f}", result.seconds);
  pugi::xml_node root = add_counted_node(document, "testsuites", "arbiter: " + engine_name(result));
  root.append_attribute("time") = seconds.c_str();
  pugi::xml_node first = add_suite(root, "arbiter.areas", area_cases(result));
  first.append_attribute("time") = seconds.c_str();
  add_properties(first, result);
  add_suite(root, "arbiter.findings", finding_cases(result));
  add_suite(root, "arbiter.scenarios", scenario_cases(result));

  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace arbiter
