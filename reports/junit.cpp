#include <fmt/format.h>

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "reports/formats.hpp"
#include "reports/terminal.hpp"
#include "reports/wording.hpp"
#include "support/errors.hpp"
#include "support/text.hpp"

namespace arbiter {
namespace {

// A test that has not passed gets a child element with one of these tags. The file has a failure or an error exactly
// if the run fails. Whatever else did not pass in full is skipped.
const char* junit_tag(Status status, bool fails_the_run) {
  return fails_the_run ? "failure" : status == Status::Pass ? nullptr : "skipped";
}

void set_attributes(pugi::xml_node node, std::initializer_list<std::pair<const char*, std::string>> attributes) {
  for (const auto& [key, value] : attributes) node.append_attribute(key) = value.c_str();
}

void add_test(pugi::xml_node suite, const std::string& title, const char* tag, const std::string& message,
              const std::string& details = "") {
  pugi::xml_node test = suite.append_child("testcase");
  set_attributes(test, {{"classname", suite.attribute("name").value()}, {"name", printable(title)}, {"time", "0"}});
  if (tag == nullptr) return;
  set_attributes(test.append_child(tag), {{"message", message}});
  // Some CI systems show only the attribute, and others only the text.
  test.child(tag).text() = (details.empty() ? message : message + "\n\n" + details).c_str();
}

void add_areas(pugi::xml_node suite, const Result& result) {
  pugi::xml_node properties = suite.append_child("properties");
  for (const Fact& fact : {Fact{"engine", engine_name(result)}, Fact{"sha256", printable(result.engine.sha256)},
                           Fact{"arbiter", printable(result.version)}, Fact{"seed", std::to_string(result.seed)},
                           Fact{"cases", std::to_string(result.cases)}})
    set_attributes(properties.append_child("property"), {{"name", fact.label}, {"value", fact.text}});
  for (const Area area : areas) {
    const bool failed = std::ranges::any_of(
        result.findings, [&](const Finding& finding) { return finding.area == area && fails_run(result, finding); });
    const Status outcome = status(result, area);
    add_test(suite, std::string(name(area)), junit_tag(outcome, failed),
             fmt::format("{}: {}", name(outcome), area_remark(result, area)));
  }
  const bool is_error =
      !result.cut_short.empty() || !result.unmet.empty() || exit_code_of(result) == exit_code::cannot_drive;
  if (is_error || verdict(result) == Status::Untested || verdict(result) == Status::Partial)
    add_test(suite, "run", is_error ? "error" : "skipped", verdict_remark(result));
  if (!result.left_out.empty()) add_test(suite, "selection", "skipped", left_out_remark(result));
  for (const auto& [kind, count] : result.dropped)
    add_test(suite, "dropped " + kind, "skipped", dropped_remark(kind, count));
}

void add_findings(pugi::xml_node suite, const Result& result) {
  for (const Finding& finding : result.findings)
    add_test(suite, finding.id + (finding.is_regression ? " (new)" : ""),
             junit_tag(Status::Fail, fails_run(result, finding)),
             finding_label(finding) + ", " + cited(finding.article) + ": " + printable(finding.explanation),
             to_text(finding));
  for (const std::string& id : result.stale_known) add_test(suite, id + " (fixed)", "failure", stale_remark(id));
}

void add_scenarios(pugi::xml_node suite, const Result& result) {
  const bool has_new =
      std::ranges::any_of(result.findings, [&](const Finding& found) { return fails_run(result, found); });
  std::vector<ScenarioOutcome> specs = result.scenarios;
  std::ranges::stable_sort(specs, {}, &ScenarioOutcome::id);
  for (const ScenarioOutcome& spec : specs) {
    const bool failed = spec.status == Status::Fail;
    const char* remark = failed ? (has_new ? "failed: see the findings" : "failed on a known finding")
                         : spec.status == Status::Partial ? "tested only in part"
                                                          : "untested";
    add_test(suite, spec.id, junit_tag(spec.status, failed && has_new), cited(spec.article) + ": " + remark);
  }
}

void add_totals(pugi::xml_node node, bool with_skipped) {
  const auto count = [&](const char* path) { return std::to_string(node.select_nodes(path).size()); };
  set_attributes(node,
                 {{"tests", count(".//testcase")}, {"failures", count(".//failure")}, {"errors", count(".//error")}});
  if (with_skipped) set_attributes(node, {{"skipped", count(".//skipped")}});
}

}  // namespace

std::string to_junit(const Result& result) {
  pugi::xml_document document;
  set_attributes(document.append_child(pugi::node_declaration), {{"version", "1.0"}, {"encoding", "UTF-8"}});
  pugi::xml_node root = document.append_child("testsuites");
  set_attributes(root, {{"name", "arbiter: " + engine_name(result)}});
  for (const auto& [title, add_tests] : {std::pair{"arbiter.areas", &add_areas},
                                         {"arbiter.findings", &add_findings},
                                         {"arbiter.scenarios", &add_scenarios}}) {
    pugi::xml_node suite = root.append_child("testsuite");
    suite.append_attribute("name") = title;
    add_tests(suite, result);
    add_totals(suite, true);
    // The time is not measured test by test, so the first suite has all of it.
    set_attributes(suite, {{"time", fmt::format("{:.3f}", suite == root.first_child() ? result.seconds : 0)}});
    if (!suite.first_child()) root.remove_child(suite);
  }
  add_totals(root, false);
  set_attributes(root, {{"time", fmt::format("{:.3f}", result.seconds)}});

  std::ostringstream text;
  document.save(text, "  ");
  return text.str();
}

}  // namespace arbiter
