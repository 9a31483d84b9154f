#include "cli/outputs.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <iostream>

#include "cli/error_list.hpp"
#include "games/prose.hpp"
#include "reports/known.hpp"
#include "reports/terminal.hpp"
#include "search/can_mate.hpp"
#include "specs/loader/writer.hpp"
#include "support/output.hpp"
#include "support/quoting.hpp"
#include "support/system.hpp"
#include "support/text.hpp"
#include "support/yaml.hpp"

namespace arbiter {
namespace {

// Of the entries that the run was given, only those that now pass are dropped. Returns a line for the user.
std::string write_known_file(const std::filesystem::path& path, const Result& result,
                             std::vector<KnownFinding> entries) {
  const std::string file = printable(path.string());
  if (result.cut_short == "interrupted") return "The run was interrupted, so " + file + " was not written.\n";
  std::erase_if(entries,
                [&](const KnownFinding& entry) { return std::ranges::count(result.stale_known, entry.id) > 0; });
  for (const KnownFinding& entry : findings_to_accept(result))
    if (std::ranges::count(entries, entry.id, &KnownFinding::id) == 0) entries.push_back(entry);
  write_file(path, to_known_file({entries, result.baseline}));
  return "Wrote " + counted(entries.size(), "known finding") + " to " + file + ".\n";
}

// Another version may have quoted the same values differently.
bool holds_yaml(const std::filesystem::path& path, const std::string& text) try {
  return std::filesystem::is_regular_file(path) && read_yaml_file(path).has_same_content(parse_yaml(text, ""));
} catch (const BadInput&) {
  return false;
}

// Never replaces a file, since the user may have edited it. Returns lines for the user.
std::string save_scenarios(const std::filesystem::path& folder, const Result& result) {
  std::string remarks;
  for (const Finding& finding : result.findings) {
    // A finding that comes from a scenario in this folder is saved already.
    if (finding.source == "found/" + finding.id && std::filesystem::exists(folder / scenario_file_name(finding)))
      continue;
    if (finding.test_case.holds(Request::Unreachable)) {
      remarks += "Not saved: " + printable(finding.id) + ", since the Laws give a scenario nothing to expect there.\n";
      continue;
    }
    Finding numbered = finding;
    for (int copy = 2; true; numbered.id = finding.id + "-" + std::to_string(copy++)) {
      const std::filesystem::path path = folder / scenario_file_name(numbered);
      const std::string text = to_scenario_file(numbered, mate_test(mate_budget::quick));
      if (holds_yaml(path, text)) break;
      if (std::filesystem::exists(path)) continue;
      write_file(path, text);
      remarks += "Saved " + printable(path.string()) + ".\n";
      break;
    }
  }
  return remarks.empty() ? "No new scenario to save.\n" : remarks;
}

// The options have not been checked yet, so the file may be one that the user named by mistake.
bool holds_report_like(const std::filesystem::path& path, const std::string& report) {
  std::string start(1'000, '\0');
  std::ifstream(path).read(start.data(), std::ssize(start));
  return start.starts_with(report.substr(0, 10)) && (contains(start, "arbiter") || contains(start, "FIDE Laws"));
}

void refuse_same_file(std::string_view option, const std::string& path,
                      const std::vector<std::filesystem::path>& others, std::string_view cause) {
  if (std::ranges::any_of(others, [&](const auto& other) { return is_same_file(path, other); }))
    throw BadInput(fmt::format("{} {}: {}", option, shell_quote(printable(path)), cause));
}

}  // namespace

void ReportOptions::add_to(CLI::App& command) {
  for (std::size_t i = 0; i < paths.size(); ++i)
    command
        .add_option_function<std::string>(
            std::string(report_formats[i].option), [this, i](const std::string& path) { paths[i] = path; },
            std::string(report_formats[i].description))
        ->type_name("FILE")
        ->group("Reports (- is standard output)");
}

void check_outputs(const OutputOptions& options, std::vector<std::filesystem::path> inputs,
                   const std::optional<std::string>& known) {
  std::vector<std::filesystem::path> outputs;
  if (options.write_known) {
    refuse_same_file("--write-known", *options.write_known, inputs, "it would replace a file that this command reads");
    check_writable(outputs.emplace_back(*options.write_known));
  }
  if (known) inputs.emplace_back(*known);
  if (options.log) {
    if (options.log->starts_with("--")) throw BadInput("--log needs a file name, not " + printable(*options.log));
    refuse_same_file("--log", *options.log, inputs, "the log would replace a file that this command reads");
    refuse_same_file("--log", *options.log, outputs, "another option writes to the same file");
    outputs.emplace_back(*options.log);
  }
  for (std::size_t i = 0; i < report_formats.size(); ++i) {
    const std::optional<std::string>& path = options.reports.paths[i];
    const std::string_view option = report_formats[i].option;
    if (!path) continue;
    // `--json --html x` would otherwise make a file called "--html".
    if (path->starts_with("--")) throw BadInput(fmt::format("{} needs a file name, not {}", option, printable(*path)));
    check_writable(*path);
    refuse_same_file(option, *path, inputs, "the report would replace a file that this command reads");
    refuse_same_file(option, *path, outputs, "another option writes to the same file");
    outputs.emplace_back(*path);
  }
}

void withdraw_earlier_reports(const OutputOptions& options, const std::vector<std::string>& inputs) {
  Result unfinished;
  unfinished.version = ARBITER_VERSION;
  unfinished.cut_short = unfinished_run;
  for (std::size_t i = 0; i < report_formats.size(); ++i) {
    const std::optional<std::string>& path = options.reports.paths[i];
    if (!path || std::ranges::any_of(inputs, [&](const std::string& input) { return is_same_file(*path, input); }))
      continue;
    if (!would_replace_a_file(*path)) continue;
    if (const std::string text = report_formats[i].render(unfinished); holds_report_like(*path, text))
      write_file(*path, text);
  }
}

void publish(const OutputOptions& options, const Result& result, const std::vector<KnownFinding>& known) {
  ErrorList errors;
  std::string remarks;
  if (options.write_known) errors.attempt([&] { remarks += write_known_file(*options.write_known, result, known); });
  if (options.save_specs) errors.attempt([&] { remarks += save_scenarios(*options.save_specs, result); });
  // The files come first: they must not be lost to a closed pipe on standard output.
  bool takes_standard_output = false;
  for (const bool is_printed : {false, true}) {
    for (std::size_t i = 0; i < report_formats.size(); ++i) {
      const std::optional<std::string>& path = options.reports.paths[i];
      if (!path || is_standard_output(*path) != is_printed) continue;
      takes_standard_output = is_printed;
      errors.attempt([&] { write_file(*path, report_formats[i].render(result)); });
    }
  }
  (takes_standard_output ? std::cerr : std::cout)
      << to_terminal(result, terminal_style(takes_standard_output ? standard_error : standard_output)) << std::flush;
  std::cerr << remarks;
  errors.throw_if_any();
}

}  // namespace arbiter
